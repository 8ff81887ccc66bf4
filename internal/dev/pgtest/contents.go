package pgtest

import (
	"testing"

	"github.com/jackc/pgx/v5"
)

const (
	plainText = `SET statement_timeout = 0; SET DateStyle = ISO; SET TIME ZONE 0; SET extra_float_digits = 3; SET bytea_output = hex`

	shapeSQL = `
		SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default)
		FROM information_schema.columns WHERE table_schema = current_schema() AND table_name !~ '^citus_'
		UNION ALL SELECT replace(indexdef, quote_ident(schemaname) || '.', '') FROM pg_indexes WHERE schemaname = current_schema()`

	// readersSQL writes a query for each table. It leaves out when each migration ran.
	readersSQL = `
		SELECT format('SELECT %L || %s::text FROM %I r', tablename || ' ',
			CASE tablename WHEN 'schema_versions' THEN $$(to_jsonb(r) - 'tstamp')$$ ELSE 'r' END, tablename)
		FROM pg_tables WHERE schemaname = current_schema()`
)

// Contents lists the columns, indexes and rows of a database's current schema, in an order and a
// form that depend on no setting.
func Contents(t testing.TB, url string) []string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url+"&client_encoding=UTF8")
	if err == nil {
		defer conn.Close(t.Context())
		_, err = conn.Exec(t.Context(), plainText)
	}
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	column := func(sql string) []string {
		rows, _ := conn.Query(t.Context(), `SELECT v FROM (`+sql+`) q (v) ORDER BY v COLLATE "C"`) // CollectRows reports the error
		values, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil {
			t.Fatalf("pgtest: %s: %v", sql, err)
		}
		return values
	}
	all := column(shapeSQL)
	for _, reader := range column(readersSQL) {
		all = append(all, column(reader)...)
	}
	return all
}
