package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/wake"
	"parlor/migrations"
)

// nodeWatch is how long it takes to be sure that no node runs. Each polls for changed players once a second.
const nodeWatch = 2 * time.Second

var errInUse = errors.New("the database is in use: stop every node that runs on it, and start them after the restore")

// worthKeeping picks the rows that count as data, where not all do. An admin command that only
// looked, perhaps to see that the database was empty, leaves it so.
var worthKeeping = map[string]string{migrations.VersionTable: `false`, "audit": `changes`, "push_keys": `false`}

// vacate makes room for a restore, by dropping Parlor's tables if they hold no data. It leaves other people's alone.
func vacate(ctx context.Context, conn *pgx.Conn) error {
	l, err := readLayout(ctx, conn)
	if err != nil {
		return err
	}
	if err := checkMayCreate(ctx, conn, l); err != nil || len(l.tables) == 0 {
		return err
	}
	// The first look takes no lock that would stop play, in case this is the live database.
	for _, step := range []func(context.Context, *pgx.Conn, layout) error{checkEmpty, excludeNodes, checkEmpty} {
		if err := step(ctx, conn, l); err != nil {
			return err
		}
	}
	if _, err := conn.Exec(ctx, `DROP TABLE `+l.names()); err != nil {
		return fmt.Errorf("cannot replace the database's empty tables (%w): restore into a new one", err)
	}
	return nil
}

// checkMayCreate finds out what goose would hide, by trying again in a transaction that has failed.
func checkMayCreate(ctx context.Context, conn *pgx.Conn, l layout) error {
	var may, taken bool
	err := conn.QueryRow(ctx, `SELECT has_schema_privilege($1::text, 'CREATE') AND current_setting('transaction_read_only') = 'off', to_regclass($2) IS NOT NULL`,
		l.namespace, l.name(migrations.VersionTable)).Scan(&may, &taken)
	switch {
	case err != nil:
		return err
	case !may:
		return fmt.Errorf("this user may not create tables in the schema %q: restore into a writable database that it owns", l.namespace)
	case taken && len(l.tables) == 0:
		return fmt.Errorf("the database has a %s that is not Parlor's: restore into an empty one", migrations.VersionTable)
	}
	return nil
}

func checkEmpty(ctx context.Context, conn *pgx.Conn, l layout) error {
	for _, table := range l.tables {
		var filled bool
		if err := conn.QueryRow(ctx, `SELECT EXISTS (SELECT 1 FROM `+l.name(table.Name)+` WHERE `+cmp.Or(worthKeeping[table.Name], `true`)+`)`).Scan(&filled); err != nil {
			return err
		} else if filled {
			return fmt.Errorf("the database already holds data, in its table %q: restore into an empty database or a new --data-dir", table.Name)
		}
	}
	return nil
}

// excludeNodes locks the tables, and refuses if anyone comes for them. That finds a node of any
// release, and behind a pooler. One that ran on would take the backup's deadlines for missed ones.
func excludeNodes(ctx context.Context, conn *pgx.Conn, l layout) error {
	err := execAll(ctx, conn, fmt.Sprint(`SET LOCAL lock_timeout = `, nodeWatch.Milliseconds()), `LOCK TABLE `+l.names(), `SET LOCAL lock_timeout = 0`)
	if state := sqlState(err); state == lockTimeout || state == deadlock {
		return errInUse
	} else if err != nil {
		return err
	}
	for until := time.Now().Add(nodeWatch); time.Now().Before(until); wake.Sleep(ctx, nodeWatch/40) {
		var wanted bool
		err := conn.QueryRow(ctx, `SELECT EXISTS (
			SELECT FROM pg_locks WHERE locktype = 'relation' AND NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid)))`).Scan(&wanted)
		if err != nil {
			return err
		} else if wanted {
			return errInUse
		}
	}
	return nil
}
