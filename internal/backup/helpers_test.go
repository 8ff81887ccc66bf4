package backup_test

import (
	"bytes"
	"context"
	"flag"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/admin"
	"parlor/internal/backup"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/games"
	"parlor/internal/node"
	"parlor/internal/platform/localpg"
	"parlor/internal/postgres"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // most of these tests wait for PostgreSQL or for a timer
	pgtest.Main(m)
}

// fixture is a small backup, of the first release's schema.
const fixture = "../dev/compat/testdata/v1/parlor.backup"

func quiet(backup.Progress) {}

// hostile are texts that mean something to COPY, to SQL or to the reader of a backup.
var hostile = []string{
	"", `\.`, "a\n\\.\nDROP TABLE players;\n", "\tb\r\n\\", `\N`, `'); DROP TABLE events; --`, "Zoë's 卓 🎲\u202e\x1b[2J",
	"\nCOPY \"players\" (\"id\") FROM stdin;\n", strings.Repeat("\\.", 30_000), // over two buffers, once it is escaped
}

// fillersSQL writes a statement for each table, which gives it a row for each text in $1. So a
// new table or column is tested with no change here.
const fillersSQL = `
	SELECT format('INSERT INTO %I (%s) SELECT %s FROM unnest($1::text[]) WITH ORDINALITY u (text, n)',
		table_name, string_agg(quote_ident(column_name), ', '), string_agg(CASE
			WHEN udt_name = 'uuid' THEN 'gen_random_uuid()'
			WHEN udt_name = '_uuid' THEN 'ARRAY[gen_random_uuid()]'
			WHEN udt_name = 'text' THEN 'left(text, 100)'
			WHEN udt_name IN ('json', 'jsonb') THEN 'to_json(text)'
			WHEN udt_name = 'bytea' THEN $$decode('005c2e0aff', 'hex')$$
			WHEN udt_name = '_bytea' THEN $$ARRAY[decode('005c2e0aff', 'hex'), NULL]$$
			WHEN udt_name IN ('timestamptz', 'date') THEN $$'2026-03-04 05:06:07.000008+01'::timestamptz + n * interval '1 day'$$
			WHEN udt_name = 'float8' THEN 'sqrt(n + 0.1::float8)'
			WHEN udt_name = 'bool' THEN 'n % 2 = 0'
			WHEN udt_name LIKE 'int_' THEN 'n'
			ELSE 'NULL' END, ', '))
	FROM information_schema.columns
	WHERE table_schema = current_schema() AND table_name !~ '^(schema_versions|citus_)' AND is_identity = 'NO' AND is_generated = 'NEVER'
	GROUP BY table_name`

func migrated(t *testing.T, url string) string {
	t.Helper()
	nodetest.Open(t, node.Config{DatabaseURL: url}).Close()
	return url
}

// filled migrates a database, and puts awkward values in every column of every table.
func filled(t *testing.T, url string) string {
	t.Helper()
	db := nodetest.Connect(t, migrated(t, url)+"&client_encoding=UTF8")
	for _, filler := range db.Column(fillersSQL) {
		db.Exec(filler, hostile)
	}
	return url
}

// configured gives a database settings for its later sessions.
func configured(t *testing.T, url string, settings ...string) string {
	t.Helper()
	db := nodetest.Connect(t, url)
	for _, setting := range settings {
		db.Exec(`ALTER DATABASE ` + db.Column(`SELECT current_database()`)[0] + ` SET ` + setting)
	}
	return url
}

// asciiDatabase is an empty database that checks no encoding.
func asciiDatabase(t *testing.T) string {
	t.Helper()
	address, err := url.Parse(pgtest.NewDatabase(t))
	nodetest.Check(t, err)
	db := nodetest.Connect(t, address.String())
	address.Path += "_ascii"
	db.Exec(`CREATE DATABASE ` + address.Path[1:] + ` TEMPLATE template0 ENCODING 'SQL_ASCII'`)
	return address.String()
}

func snapshot(t *testing.T, url string) *postgres.Snapshot {
	t.Helper()
	source, err := postgres.OpenSnapshot(t.Context(), url)
	nodetest.Check(t, err)
	t.Cleanup(source.Close)
	return source
}

func write(t *testing.T, source backup.Source) []byte {
	t.Helper()
	var file bytes.Buffer
	_, err := backup.Write(t.Context(), &file, source, quiet)
	nodetest.Check(t, err)
	return file.Bytes()
}

func backUp(t *testing.T, url string) []byte {
	t.Helper()
	source := snapshot(t, url)
	defer source.Close()
	return write(t, source)
}

// restore keeps the rows as they are.
func restore(t *testing.T, file io.Reader, url string) (backup.Summary, error) {
	return restoreWith(t.Context(), file, url, nil)
}

func reseeder(afterEachPage func()) *admin.Reseeder {
	return &admin.Reseeder{Catalog: games.Catalog(), Report: func(admin.Reseeded) { afterEachPage() }}
}

func restoreWith(ctx context.Context, file io.Reader, url string, reseeder *admin.Reseeder) (backup.Summary, error) {
	dump, err := backup.Open(ctx, file)
	if err != nil {
		return backup.Summary{}, err
	}
	defer dump.Close()
	target, err := postgres.OpenRestore(ctx, url, reseeder)
	if err != nil {
		return backup.Summary{}, err
	}
	defer target.Close()
	return dump.Restore(ctx, target, quiet)
}

// restores expects a file to give a database these contents.
func restores(t *testing.T, file io.Reader, url string, want []string) backup.Summary {
	t.Helper()
	summary, err := restore(t, file, url)
	nodetest.Check(t, err)
	nodetest.SameRows(t, "restored", pgtest.Contents(t, url), want)
	return summary
}

func roundTrip(t *testing.T, from, to string) {
	t.Helper()
	restores(t, bytes.NewReader(backUp(t, from)), to, pgtest.Contents(t, from))
}

// refuses expects a restore to fail for that reason, and to change nothing.
func refuses(t *testing.T, file io.Reader, url, reason string) {
	t.Helper()
	before := pgtest.Contents(t, url)
	_, err := restore(t, file, url)
	failsWith(t, err, reason)
	nodetest.SameRows(t, "after a refusal", pgtest.Contents(t, url), before)
}

func failsWith(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want an error with %q", err, reason)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	nodetest.Check(t, err)
	return data
}

// pgDump is the first release's way to back up, with the pg_dump for the data in dir.
func pgDump(t *testing.T, dir, url string, args ...string) []byte {
	t.Helper()
	program, err := localpg.Program(t.Context(), dir, "pg_dump")
	nodetest.Check(t, err)
	path := filepath.Join(t.TempDir(), "parlor.dump")
	cmd := exec.CommandContext(t.Context(), program, append(args, "--format=custom", "--file="+path, url)...)
	cmd.Stderr = t.Output()
	nodetest.Check(t, cmd.Run())
	return read(t, path)
}

func onDisk(t *testing.T, data []byte) *os.File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	nodetest.Check(t, os.WriteFile(path, data, 0o600))
	file, err := os.Open(path)
	nodetest.Check(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return file
}
