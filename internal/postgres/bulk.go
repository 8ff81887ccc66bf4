package postgres

import (
	"cmp"
	"context"
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// bulkSettings make a row's text mean the same on every server, whatever it or the role is set to,
// and let the work take as long as it needs. They are SETs because a query would fix the snapshot.
// On Citus they reach the workers, over one connection to each, which so has one snapshot.
const bulkSettings = `
	SET LOCAL citus.propagate_set_commands = local;
	SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
	SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TIME ZONE 0;
	SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex; SET LOCAL array_nulls = on;
	SET LOCAL row_security = off; SET LOCAL synchronize_seqscans = off;
	SET LOCAL citus.multi_shard_modify_mode = sequential`

// bulkCommitWait leaves a standby time to catch up with a whole database.
const bulkCommitWait = time.Minute

// bulk is a connection of its own for one long transaction. Nothing outlasts that transaction, so a
// pooler makes no difference.
type bulk struct {
	conn   *pgx.Conn
	driver *stdlib.Conn // the same connection, as database/sql takes it
}

func openBulk(ctx context.Context, url string, purpose intent) (bulk, error) {
	pool, err := parseURL(url, purpose)
	if err != nil {
		return bulk{}, err
	}
	return connect(ctx, pool.ConnConfig)
}

func (b bulk) beginAt(ctx context.Context, mode string) error {
	sql := `BEGIN ISOLATION LEVEL ` + mode + `;` + bulkSettings
	var major int
	_, _ = fmt.Sscanf(b.conn.PgConn().ParameterStatus("server_version"), "%d", &major)
	if major >= 17 {
		sql += `; SET LOCAL transaction_timeout = 0`
	}
	return execAll(ctx, b.conn, strings.Split(sql, ";")...) // Citus passes on the whole text that a SET came in
}

// beginExclusive waits for any other such transaction, and makes a node that starts meanwhile wait.
func (b bulk) beginExclusive(ctx context.Context) error {
	if err := b.beginAt(ctx, `READ COMMITTED`); err != nil {
		return err
	}
	if _, err := b.conn.Exec(ctx, settingsSQL, "0", "0"); err != nil {
		return err
	}
	_, err := b.conn.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock))
	return err
}

// execWritten runs the statements that a query writes.
func (b bulk) execWritten(ctx context.Context, sql string, args ...any) error {
	rows, _ := b.conn.Query(ctx, sql, args...) // CollectRows reports the error
	statements, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	return execAll(ctx, b.conn, statements...)
}

// commit returns once the transaction is durable.
func (b bulk) commit(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, bulkCommitWait)
	defer cancel()
	_ = checkConfirmed(b.conn.PgConn()) // only what the commit says counts
	_, err := b.conn.Exec(ctx, `COMMIT`)
	return cmp.Or(err, checkConfirmed(b.conn.PgConn()))
}

// Close ends the connection, and with it whatever was not committed.
func (b bulk) Close() { _ = b.driver.Close() }

// lent lends database/sql, and so goose, a connection in the middle of its transaction.
type lent struct{ *stdlib.Conn }

func (l lent) Connect(context.Context) (driver.Conn, error) { return l, nil }
func (lent) Driver() driver.Driver                          { return stdlib.GetDefaultDriver() }
func (lent) ResetSession(context.Context) error             { return nil }
func (lent) Close() error                                   { return nil }
