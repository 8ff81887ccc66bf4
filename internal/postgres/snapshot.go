package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/backup"
	"parlor/internal/platform/wake"
)

// Snapshot is a database as it stood at one moment. It holds up no write, but does a migration.
type Snapshot struct {
	bulk
	layout layout
	taken  time.Time

	// On Citus, a connection that sees the present, and where the shards lay.
	beside     *bulk
	placements string
}

// OpenSnapshot takes the database as it is, and does not migrate it. The caller must Close it.
func OpenSnapshot(ctx context.Context, url string) (*Snapshot, error) {
	b, err := openBulk(ctx, url, toRead)
	if err != nil {
		return nil, err
	}
	s := &Snapshot{bulk: b}
	if err := s.take(ctx, url); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// momentSQL dates a standby by the last commit that has reached it, since it may lag.
const momentSQL = `SELECT pg_is_in_recovery(), coalesce(CASE WHEN pg_is_in_recovery() THEN pg_last_xact_replay_timestamp() END, now())`

// take locks the tables before the query that fixes the moment, since a table that a migration
// rewrote in between would seem empty. So it takes an earlier transaction to name them.
func (s *Snapshot) take(ctx context.Context, url string) error {
	const mode = `REPEATABLE READ, READ ONLY`
	if err := s.beginAt(ctx, mode); err != nil {
		return err
	}
	before, err := readLayout(ctx, s.conn)
	if err != nil {
		return err
	} else if before.version == 0 {
		return before.errNotParlors()
	}
	shards, err := countShards(ctx, s.conn)
	if err != nil {
		return err
	}
	var standby bool
	if err := s.conn.QueryRow(ctx, momentSQL).Scan(&standby, &s.taken); err != nil {
		return err
	} else if standby && shards > 0 {
		return errors.New("a standby of Citus cannot fix one moment across the workers: name the coordinator in the database URL")
	}
	if _, err := s.conn.Exec(ctx, `ROLLBACK`); err != nil {
		return err
	}
	if err := s.beginAt(ctx, mode); err != nil {
		return err
	}
	if lock := `LOCK TABLE ` + before.names() + ` IN ACCESS SHARE MODE`; shards > 0 {
		err = s.takeShards(ctx, url, lock)
	} else {
		err = execAll(ctx, s.conn, lock)
	}
	if err != nil {
		return err
	}
	if s.layout, err = readLayout(ctx, s.conn); err == nil && s.layout.version != before.version {
		return errors.New("the database is being migrated: try again when that is done")
	}
	return err
}

// takeShards fixes each server's moment while the gate is shut, so that no commit is seen on one and missed on another.
func (s *Snapshot) takeShards(ctx context.Context, url, lock string) (err error) {
	beside, err := openBulk(ctx, url, toRead)
	if err != nil {
		return err
	}
	s.beside = &beside
	if s.placements, err = readPlacements(ctx, beside.conn); err != nil {
		return err
	}
	// Writes queue behind this lock, so it waits only briefly for a long transaction, and comes again.
	for {
		err = execAll(ctx, beside.conn, `BEGIN`, `SET LOCAL lock_timeout = 500`, `LOCK TABLE commit_gate IN EXCLUSIVE MODE`)
		if sqlState(err) != lockTimeout || execAll(ctx, beside.conn, `ROLLBACK`) != nil || !wake.Sleep(ctx, time.Second) {
			break
		}
	}
	if err == nil {
		err = execAll(ctx, s.conn, lock, `SELECT FROM events WHERE ctid < '(0,0)'`, `SELECT FROM invite_codes WHERE ctid < '(0,0)'`)
	}
	return cmp.Or(err, execAll(ctx, beside.conn, `ROLLBACK`))
}

func readPlacements(ctx context.Context, conn *pgx.Conn) (placements string, err error) {
	err = conn.QueryRow(ctx, `SELECT string_agg(placementid || '@' || groupid, ' ' ORDER BY placementid) FROM pg_dist_placement`).Scan(&placements)
	return placements, err
}

// checkUnmoved fails if a shard has moved, since it would seem empty as of the moment. No lock prevents that and lets play go on.
func (s *Snapshot) checkUnmoved(ctx context.Context) error {
	if s.beside == nil {
		return nil
	}
	placements, err := readPlacements(ctx, s.beside.conn)
	if err == nil && placements != s.placements {
		return errors.New("a shard has moved meanwhile: back up again once the rebalancing is done")
	}
	return err
}

// Close ends the snapshot.
func (s *Snapshot) Close() {
	s.bulk.Close()
	if s.beside != nil {
		s.beside.Close()
	}
}

// Schema gives the schema's version, and Parlor's tables.
func (s *Snapshot) Schema() (int64, []backup.Table) { return s.layout.version, s.layout.tables }

// Taken is a time just before the moment.
func (s *Snapshot) Taken() time.Time { return s.taken }

// Copy writes a table's rows in COPY's text format.
func (s *Snapshot) Copy(ctx context.Context, table backup.Table, rows io.Writer) error {
	switch _, err := s.conn.PgConn().CopyTo(ctx, rows, s.layout.copySQL(table)+` TO STDOUT`); {
	case sqlState(err) == notSerializable:
		return fmt.Errorf("the standby ended the backup to catch up (%w): turn its hot_standby_feedback on, or back up the primary", err)
	case err != nil:
		return fmt.Errorf("copy the table %q: %w", table.Name, err)
	}
	return s.checkUnmoved(ctx)
}
