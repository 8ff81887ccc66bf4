package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"

	"parlor/internal/backup"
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
	if err := s.take(ctx); err != nil {
		b.Close()
		return nil, err
	}
	return s, nil
}

// take locks the tables before the query that fixes the moment, since a table that a migration
// rewrote in between would seem empty. So it takes an earlier transaction to name them.
func (s *Snapshot) take(ctx context.Context) error {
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
	if _, err := s.conn.Exec(ctx, `ROLLBACK`); err != nil {
		return err
	}
	if err := s.begin(ctx, mode); err != nil {
		return err
	}
	if _, err := s.conn.Exec(ctx, `LOCK TABLE `+before.names()+` IN ACCESS SHARE MODE`); err != nil {
		return err
	}
	if s.layout, err = readLayout(ctx, s.conn); err == nil && s.layout.version != before.version {
		return errors.New("the database is being migrated: try again when that is done")
	}
	return err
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
