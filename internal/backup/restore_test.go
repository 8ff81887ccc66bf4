package backup_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/backup"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
	"parlor/internal/postgres"
	"parlor/migrations"
)

func TestOnlyAnEmptyDatabaseIsFilled(t *testing.T) {
	t.Parallel()
	file := read(t, fixture)
	for _, c := range []struct {
		migrate       bool
		setUp, reason string
	}{
		{true, `INSERT INTO blocks VALUES (gen_random_uuid(), gen_random_uuid())`, `already holds data, in its table "blocks"`},
		{true, `INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, true)`, "run a newer parlor"},
		{true, `CREATE VIEW report AS SELECT id FROM players`, "cannot replace"},
		{false, `CREATE TABLE players (id int)`, `"players" already exists`},
		{false, `CREATE TABLE apps (id int)`, `"apps" already exists`}, // which a migration finds after the rows are in
		{false, `CREATE TABLE schema_versions (version int)`, "not Parlor's"},
		{false, `CREATE TABLE schema_versions AS SELECT 1 AS version_id`, "not Parlor's"},
	} {
		url := pgtest.NewDatabase(t)
		if c.migrate {
			migrated(t, url)
		}
		nodetest.Connect(t, url).Exec(c.setUp)
		refuses(t, bytes.NewReader(file), url, c.reason)
	}
	refuses(t, bytes.NewReader(file), configured(t, pgtest.NewDatabase(t), `default_transaction_read_only = on`), "may not create tables")
}

func TestADatabaseThatWasOnlyServedIsEmptyOnceItsNodesStop(t *testing.T) {
	t.Parallel()
	from, to := filled(t, pgtest.NewDatabase(t)), pgtest.NewDatabase(t)
	n := nodetest.Start(t, node.Config{DatabaseURL: to})
	refuses(t, bytes.NewReader(backUp(t, from)), to, "stop every node")
	n.Must(t, nodetest.Get("/readyz"))
	n.Must(t, nodetest.Get("/v1/push-key")) // which stores a key
	n.Stop()
	roundTrip(t, from, to)
}

func TestOfTwoRestoresOneIsRefused(t *testing.T) {
	t.Parallel()
	file, url := read(t, fixture), configured(t, pgtest.NewDatabase(t), `default_transaction_isolation = 'repeatable read'`)
	ended := make(chan error)
	for range 2 {
		go func() {
			_, err := restore(t, bytes.NewReader(file), url)
			ended <- err
		}()
	}
	first, second := <-ended, <-ended
	if (first == nil) == (second == nil) {
		t.Fatalf("they ended with %v and %v", first, second)
	}
	failsWith(t, errors.Join(first, second), "already holds data")
}

func flipped(file []byte, at, bit int) []byte {
	file = slices.Clone(file)
	file[at] ^= 1 << bit
	return file
}

func TestAnyDamageIsFound(t *testing.T) {
	t.Parallel()
	passes := func(file []byte) bool {
		_, err := backup.Check(t.Context(), bytes.NewReader(file), quiet)
		return err == nil
	}
	small := forged{version: 1, rows: map[string]string{"events": "1\n2\n", "players": "Ada\n"}}
	for _, name := range migrations.Tables(small.version) {
		small.tables = append(small.tables, backup.Table{Name: name, Columns: []string{"id"}})
	}
	// The work grows with the square of the size, so only the small file is tried at every byte.
	file := read(t, fixture)
	for step, file := range map[int][]byte{1: write(t, small), 17: file} {
		if !passes(file) {
			t.Fatal("the whole file is refused")
		}
		for at := 0; at < len(file); at += step {
			if passes(file[:at]) || passes(flipped(file, at, at%8)) {
				t.Fatalf("a cut or a flip at byte %d of %d passes", at, len(file))
			}
		}
	}
	for _, junk := range [][]byte{{0}, {'\n'}, file, file[len(file)-92:]} {
		if passes(slices.Concat(file, junk)) {
			t.Errorf("%d bytes of junk pass", len(junk))
		}
	}
}

func TestADamagedFileChangesNothing(t *testing.T) {
	t.Parallel()
	file, url := backUp(t, filled(t, pgtest.NewDatabase(t))), pgtest.NewDatabase(t)
	for at := 2; at < len(file); at += len(file) / 8 {
		refuses(t, bytes.NewReader(flipped(file, at, 0)), url, "damaged")
		refuses(t, bytes.NewReader(file[:at]), url, "cut or damaged")
	}
	refuses(t, bytes.NewReader(append(file, 0)), url, "cut or damaged")
	refuses(t, strings.NewReader(""), url, "it is empty")
	refuses(t, strings.NewReader("DROP TABLE players;\n"), url, "neither by parlor backup")
	refuses(t, bytes.NewReader(file[:len(file)-1]), migrated(t, url), "cut or damaged")
}

// forged is a Source of whatever a test likes, so that its backup has a good checksum.
type forged struct {
	version int64
	tables  []backup.Table
	rows    map[string]string
}

func (f forged) Schema() (int64, []backup.Table) { return f.version, f.tables }

func (forged) Taken() time.Time { return time.Time{} }

func (f forged) Copy(_ context.Context, table backup.Table, rows io.Writer) error {
	_, err := io.WriteString(rows, f.rows[table.Name])
	return err
}

func TestNothingInAFileIsRun(t *testing.T) {
	t.Parallel()
	const attack = "CREATE TABLE owned (); COMMIT;"
	from, to := migrated(t, pgtest.NewDatabase(t)), pgtest.NewDatabase(t)
	source := snapshot(t, from)
	version, tables := source.Schema()
	var versions strings.Builder
	nodetest.Check(t, source.Copy(t.Context(), tables[0], &versions))
	forge := func(tables []backup.Table, events string) io.Reader {
		return bytes.NewReader(write(t, forged{version, tables, map[string]string{"schema_versions": versions.String(), "events": events}}))
	}

	column := backup.Table{Name: "events", Columns: []string{`seq") FROM stdin; ` + attack + ` --`}}
	refuses(t, forge([]backup.Table{column}, ""), to, "has the columns")
	refuses(t, forge(tables, attack+"\n"), to, `load the table "events"`)
	refuses(t, forge(tables[:2], ""), to, `lacks the table "players"`)
	refuses(t, forge(slices.Concat(tables, tables[1:2]), ""), to, `"events" twice`)
	refuses(t, bytes.NewReader(write(t, forged{version: version, tables: tables})), to, "its rows say 0")

	table := backup.Table{Name: `x"; ` + attack, Columns: []string{"y"}}
	restores(t, forge(append(tables, table), "\\.\n"+attack+"\n\\! touch owned\n"), to, pgtest.Contents(t, from))
}

func TestARestoreWaitsForTheStandby(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	server.Set("synchronous_commit", "off")
	server.Set("synchronous_standby_names", "absent")
	file, ended := read(t, fixture), make(chan error, 1)
	go func() {
		_, err := restore(t, bytes.NewReader(file), server.URL())
		ended <- err
	}()
	db := nodetest.Connect(t, server.URL())
	nodetest.Await(t, "the commit to wait", func() bool {
		return len(ended) > 0 || len(db.Column(`SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query = 'COMMIT'`)) > 0
	})
	if err := <-ended; !errors.Is(err, postgres.ErrRestoreInDoubt) {
		t.Errorf("a commit that no standby has ended with %v", err)
	}
}

func TestARestoreThatEndsAsItReseedsLeavesNothing(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := restoreWith(ctx, bytes.NewReader(read(t, fixture)), url, reseeder(stop))
	failsWith(t, err, "context canceled")
	nodetest.SameRows(t, "the database", pgtest.Contents(t, url), nil)
}

// slowRead stops its restore, and is then slow to return.
type slowRead struct {
	stop     func()
	returned atomic.Bool
}

func (r *slowRead) Read([]byte) (int, error) {
	defer r.returned.Store(true)
	r.stop()
	time.Sleep(200 * time.Millisecond)
	return 0, context.Canceled
}

// A restore that has failed reads on for the cause, and two reads of one gzip stream at once can panic.
func TestALoadThatIsCutOffReturnsOnlyAfterItsLastRead(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	target, err := postgres.OpenRestore(ctx, pgtest.NewDatabase(t), nil)
	nodetest.Check(t, err)
	defer target.Close()
	nodetest.Check(t, target.Prepare(ctx, migrations.Latest()))
	rows := &slowRead{stop: stop}
	failsWith(t, target.Load(ctx, backup.Table{Name: "blocks", Columns: []string{"player_id", "blocked_id"}}, rows), "context canceled")
	if !rows.returned.Load() {
		t.Error("the load returned in the middle of a read")
	}
}
