package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"

	"parlor/internal/backup"
	"parlor/migrations"
)

// Snapshot is a database as it stood at one moment. It holds up no write, but does a migration.
type Snapshot struct {
	bulk
	layout layout
}

// OpenSnapshot takes the database as it is, and does not migrate it. The caller must Close it.
func OpenSnapshot(ctx context.Context, url string) (*Snapshot, error) {
	b, err := openBulk(ctx, url)
	if err != nil {
		return nil, err
	}
	s := &Snapshot{bulk: b}
	if err := s.take(ctx, url); err != nil {
		b.Close()
		return nil, err
	}
	return s, nil
}

// take locks the tables before the query that fixes the moment, since a table that a migration
// rewrote in between would seem empty. So it takes an earlier transaction to name them.
func (s *Snapshot) take(ctx context.Context, url string) error {
	const mode = `REPEATABLE READ, READ ONLY`
	if err := s.begin(ctx, mode); err != nil {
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
	if _, err := s.conn.Exec(ctx, `ROLLBACK`); err != nil {
		return err
	}
	if err := s.begin(ctx, mode); err != nil {
		return err
	}
	if shards > 0 {
		err = s.takeShards(ctx, url, before)
	} else {
		_, err = s.conn.Exec(ctx, `LOCK TABLE `+before.names()+` IN ACCESS SHARE MODE`)
	}
	if err != nil {
		return err
	}
	if s.layout, err = readLayout(ctx, s.conn); err == nil && s.layout.version != before.version {
		return errors.New("the database is being migrated: try again when that is done")
	}
	return err
}

// takeShards fixes each server's moment while the gate is shut, so that no commit is seen on one and
// missed on another. Its stronger lock keeps the shards from moving.
func (s *Snapshot) takeShards(ctx context.Context, url string, l layout) error {
	gate, err := openBulk(ctx, url)
	if err != nil {
		return err
	}
	defer gate.Close()
	if err := execAll(ctx, gate.conn, `BEGIN`, `LOCK TABLE commit_gate IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	for _, table := range l.tables {
		name := l.name(table.Name)
		mode := `ACCESS SHARE`
		if migrations.ShardKeys[table.Name] != "" {
			mode = `SHARE UPDATE EXCLUSIVE`
		}
		if _, err := s.conn.Exec(ctx, `LOCK TABLE `+name+` IN `+mode+` MODE`); err != nil {
			return err
		}
	}
	return execAll(ctx, s.conn, `SELECT FROM events WHERE ctid < '(0,0)'`, `SELECT FROM invite_codes WHERE ctid < '(0,0)'`)
}

// Schema gives the schema's version, and Parlor's tables.
func (s *Snapshot) Schema() (int64, []backup.Table) { return s.layout.version, s.layout.tables }

// Copy writes a table's rows in COPY's text format.
func (s *Snapshot) Copy(ctx context.Context, table backup.Table, rows io.Writer) error {
	if _, err := s.conn.PgConn().CopyTo(ctx, rows, s.layout.copySQL(table)+` TO STDOUT`); err != nil {
		return fmt.Errorf("copy the table %q: %w", table.Name, err)
	}
	return nil
}
