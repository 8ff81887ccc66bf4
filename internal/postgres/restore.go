package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"parlor/internal/admin"
	"parlor/internal/backup"
	"parlor/migrations"
)

const duplicateTable = "42P07"

// ErrRestoreInDoubt is wrapped by the error of a restore that may have been committed all the same.
var ErrRestoreInDoubt = errors.New("cannot confirm that the restore is durable")

// Restore fills an empty database in one transaction, from its first migration to its last.
type Restore struct {
	*migrator
	layout   layout
	reseeder *admin.Reseeder
}

// OpenRestore connects to a database, and does not migrate it. With no reseeder, the rows stay as
// they are in the backup. The caller must Close it.
func OpenRestore(ctx context.Context, url string, reseeder *admin.Reseeder) (*Restore, error) {
	m, err := openMigrator(ctx, url)
	return &Restore{migrator: m, reseeder: reseeder}, err
}

// Prepare refuses a database that is not empty, and gives any other the schema of that version.
// The shards come before the rows if that version allows, so that the coordinator need not hold them all.
func (r *Restore) Prepare(ctx context.Context, version int64) (err error) {
	if err := r.begin(ctx); err != nil {
		return err
	}
	if err := vacate(ctx, r.conn); err != nil {
		return err
	}
	if _, err := r.upTo(ctx, version); err != nil {
		return explainMigration(err)
	}
	if r.layout, err = readLayout(ctx, r.conn); err != nil {
		return err
	}
	_, err = r.conn.Exec(ctx, `TRUNCATE `+r.layout.names()) // the backup has the rows that migrations write, too
	return err
}

func explainMigration(err error) error {
	if sqlState(err) == duplicateTable {
		return fmt.Errorf("the database has something else under a name of Parlor's (%w): restore into an empty one", err)
	}
	return fmt.Errorf("cannot migrate the database: %w", err)
}

// Load reads a table's rows in COPY's text format. Its names reach SQL only if the catalog has them.
func (r *Restore) Load(ctx context.Context, table backup.Table, rows io.Reader) error {
	if !slices.ContainsFunc(r.layout.tables, func(t backup.Table) bool {
		return t.Name == table.Name && slices.Equal(slices.Sorted(slices.Values(t.Columns)), slices.Sorted(slices.Values(table.Columns)))
	}) {
		return fmt.Errorf("its table %q has the columns %q, which are not those of schema version %d: back up a database whose tables only Parlor has altered",
			table.Name, table.Columns, r.layout.version)
	}
	lent := &lentReader{rows: rows}
	defer lent.takeBack()
	// FREEZE spares a later vacuum from writing every page again.
	if _, err := r.conn.PgConn().CopyFrom(ctx, lent, r.layout.copySQL(table)+` FROM STDIN (FREEZE)`); err != nil {
		return fmt.Errorf("load the table %q: %w", table.Name, err)
	}
	return nil
}

// lentReader is for CopyFrom, which leaves a goroutine reading when its connection fails.
type lentReader struct {
	mu   sync.Mutex
	rows io.Reader
}

func (l *lentReader) Read(into []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.rows == nil {
		return 0, io.ErrClosedPipe
	}
	return l.rows.Read(into)
}

// takeBack waits for a read that is under way, and refuses any later one.
func (l *lentReader) takeBack() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rows = nil
}

// LastEvent is the time of the latest event that was loaded, or zero.
func (r *Restore) LastEvent(ctx context.Context) (time.Time, error) {
	var at zeronull.Timestamptz
	err := r.conn.QueryRow(ctx, `SELECT max(at) FROM events`).Scan(&at)
	return time.Time(at), err
}

// Commit runs the remaining migrations, gathers statistics, reseeds the tables, and returns once it is all durable.
func (r *Restore) Commit(ctx context.Context) error {
	if err := r.finish(ctx); err != nil {
		return err
	}
	if err := r.commit(ctx); err != nil {
		return fmt.Errorf("%w (%w): once PostgreSQL and its synchronous standby answer, restore again; "+
			"if the data is there by then, parlor migrate confirms it", ErrRestoreInDoubt, err)
	}
	return nil
}

func (r *Restore) finish(ctx context.Context) error {
	if loaded, err := readVersion(ctx, r.conn, r.layout); err != nil {
		return err
	} else if loaded != r.layout.version {
		return fmt.Errorf("it says that its schema is version %d, and its rows say %d: use another backup", r.layout.version, loaded)
	}
	if err := r.execWritten(ctx, sequencesSQL, migrations.Tables(r.layout.version)); err != nil {
		return err
	}
	if _, err := r.upTo(ctx, migrations.Latest()); err != nil {
		return explainMigration(err)
	}
	final, err := readLayout(ctx, r.conn)
	if err == nil {
		// Citus cannot analyse the gate in a transaction that has used it.
		final.tables = slices.DeleteFunc(final.tables, func(t backup.Table) bool { return t.Name == "commit_gate" })
		_, err = r.conn.Exec(ctx, `ANALYZE `+final.names())
	}
	if err == nil && r.reseeder != nil {
		_, err = r.reseed(ctx, *r.reseeder)
	}
	return err
}

// sequencesSQL writes, for each column that counts by itself, a statement that moves it past its rows.
const sequencesSQL = `
	SELECT format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, attrelid::regclass)
	FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) sequence
	WHERE attrelid = ANY ($1::text[]::regclass[]) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL`
