package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"parlor/internal/backup"
	"parlor/migrations"
)

// layout is what a database has of Parlor's.
type layout struct {
	namespace string // the first schema of the search path, where migrations make their tables
	version   int64
	tables    []backup.Table // none if it has never been migrated
}

// tablesSQL lists the tables of the current schema, with the columns that COPY takes.
const tablesSQL = `
	SELECT relname::text, array_agg(attname::text ORDER BY attnum)
	FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = c.oid
	WHERE nspname = current_schema() AND relkind = 'r' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
	GROUP BY relname`

// readLayout refuses a schema that is newer than this program, whose tables it cannot know.
func readLayout(ctx context.Context, conn *pgx.Conn) (l layout, err error) {
	if err := conn.QueryRow(ctx, `SELECT coalesce(current_schema(), '')`).Scan(&l.namespace); err != nil {
		return l, err
	} else if l.namespace == "" {
		return l, errors.New("the database has no schema of its search_path that this user may use: create one, or correct the database URL")
	}
	rows, _ := conn.Query(ctx, tablesSQL) // CollectRows reports the error
	listed, err := pgx.CollectRows(rows, pgx.RowToStructByPos[backup.Table])
	byName := map[string]backup.Table{}
	for _, t := range listed {
		byName[t.Name] = t
	}
	if err != nil || !slices.Contains(byName[migrations.VersionTable].Columns, "version_id") {
		return l, err
	}
	if l.version, err = readVersion(ctx, conn, l); err != nil {
		return l, err
	}
	if l.version > migrations.Latest() {
		return l, fmt.Errorf("the database's schema is version %d, and this parlor knows only up to %d: run a newer parlor", l.version, migrations.Latest())
	}
	for _, name := range migrations.Tables(l.version) {
		table, ok := byName[name]
		if !ok {
			return l, fmt.Errorf("the database is not Parlor's, since it has %s but no table %q: correct the database URL", migrations.VersionTable, name)
		}
		l.tables = append(l.tables, table)
	}
	return l, nil
}

func readVersion(ctx context.Context, conn *pgx.Conn, l layout) (version int64, err error) {
	if err := conn.QueryRow(ctx, `SELECT coalesce(max(version_id), 0) FROM `+l.name(migrations.VersionTable)).Scan(&version); err != nil {
		return 0, fmt.Errorf("cannot read the schema's version (%w): connect as the user that Parlor runs as", err)
	}
	return version, nil
}

func (l layout) errNotParlors() error {
	return fmt.Errorf("the database has no tables of Parlor's in its schema %q: check --data-dir and --database-url", l.namespace)
}

// name is a table's full name in SQL.
func (l layout) name(table string) string { return pgx.Identifier{l.namespace, table}.Sanitize() }

// names lists all the tables in SQL.
func (l layout) names() string {
	names := make([]string, len(l.tables))
	for i, table := range l.tables {
		names[i] = l.name(table.Name)
	}
	return strings.Join(names, ", ")
}

// copySQL begins the statement that copies a table's rows.
func (l layout) copySQL(table backup.Table) string {
	return `COPY ` + pgx.Identifier{l.namespace}.Sanitize() + `.` + table.SQL()
}
