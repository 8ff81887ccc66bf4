package pgtest_test

import (
	"context"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/dev/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// ask runs statements on a new connection, and returns the last value.
func ask(url, sql string) (string, error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	if err != nil {
		return "", err
	}
	return string(results[len(results)-1].Rows[0][0]), nil
}

func expect(t *testing.T, url, sql, want string) {
	t.Helper()
	if got, err := ask(url, sql); got != want {
		t.Fatalf("%s = %q, %v; want %q", sql, got, err, want)
	}
}

func TestDatabasesAreIsolatedAndDropped(t *testing.T) {
	t.Parallel()
	for range 4 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			var url string
			t.Cleanup(func() {
				if _, err := ask(url, "SELECT 1"); err == nil {
					t.Error("the database outlived its test")
				}
			})
			url = pgtest.NewDatabase(t)
			expect(t, url, "CREATE TABLE dice AS SELECT 6 AS face; SELECT count(*) FROM dice", "1")
		})
	}
}

func TestATemplateIsFilledOnceAndItsCopiesAreIsolated(t *testing.T) {
	t.Parallel()
	fills := 0
	template := pgtest.Template{Fill: func(_ testing.TB, url string) {
		fills++
		expect(t, url, "CREATE TABLE dice AS SELECT 6 AS face; SELECT 1", "1")
	}}
	for range 3 {
		expect(t, template.NewDatabase(t), "INSERT INTO dice VALUES (1); SELECT count(*) FROM dice", "2")
	}
	if fills != 1 && !pgtest.OnCitus {
		t.Errorf("it was filled %d times", fills)
	}
}

func TestServerKeepsCommitsThroughStopsAndCrashes(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	url := server.URL()
	expect(t, url, "SHOW fsync", "on")
	expect(t, url, `CREATE TABLE kept AS SELECT 1; CREATE UNLOGGED TABLE lost AS SELECT 1; SELECT 1`, "1")
	const counts = "SELECT (SELECT count(*) FROM kept) || ' ' || (SELECT count(*) FROM lost)"

	server.Restart()
	expect(t, url, counts, "1 1")

	server.Crash()
	if _, err := ask(url, "SELECT 1"); err == nil {
		t.Fatal("a crashed server answered")
	}
	server.Start()
	expect(t, url, counts, "1 0") // only crash recovery empties an unlogged table

	_, err := ask("postgres://parlor:wrong@"+server.Addr()+"/parlor", "SELECT 1")
	if err == nil || !strings.Contains(err.Error(), "password authentication failed") {
		t.Errorf("with a wrong password: %v", err)
	}
}
