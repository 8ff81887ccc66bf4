package backup_test

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/iotest"
	"time"

	"github.com/pressly/goose/v3"

	"parlor/internal/backup"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
	"parlor/internal/postgres"
	"parlor/migrations"
)

func TestEveryRowComesBack(t *testing.T) {
	t.Parallel()
	from, to := filled(t, pgtest.NewDatabase(t)), pgtest.NewDatabase(t)
	nodetest.Connect(t, from).Exec(`UPDATE schema_versions SET id = id + 100`)
	want := pgtest.Contents(t, from)
	summary := restores(t, iotest.OneByteReader(bytes.NewReader(backUp(t, from))), to, want)

	tables := migrations.Tables(migrations.Latest())
	if rows := int64((len(tables)-1)*len(hostile)) + migrations.Latest() + 1; summary.Rows != rows || summary.Version != migrations.Latest() {
		t.Errorf("the summary is %+v, want %d rows", summary, rows)
	}
	db := nodetest.Connect(t, to)
	nodetest.SameRows(t, "analyzed", db.Column(`SELECT count(DISTINCT tablename) FROM pg_stats JOIN pg_tables USING (schemaname, tablename) WHERE schemaname = 'public'`), []string{fmt.Sprint(len(tables) - 1)}) // all but the gate
	nodetest.SameRows(t, "the next id", db.Column(`SELECT nextval('schema_versions_id_seq')`), db.Column(`SELECT max(id) + 1 FROM schema_versions`))
}

func TestNoSettingChangesARow(t *testing.T) {
	t.Parallel()
	from := configured(t, filled(t, pgtest.NewDatabase(t)),
		`DateStyle = 'SQL, DMY'`, `timezone = 'IST-5:30'`, `extra_float_digits = -10`, `bytea_output = escape`, `client_encoding = LATIN1`)
	to := configured(t, pgtest.NewDatabase(t),
		`DateStyle = 'SQL, MDY'`, `timezone = 'PST8'`, `array_nulls = off`, `client_encoding = SJIS`, `default_transaction_isolation = serializable`)
	roundTrip(t, from, to)
}

func TestSQLASCII(t *testing.T) {
	t.Parallel()
	ascii := asciiDatabase(t)
	roundTrip(t, filled(t, pgtest.NewDatabase(t)), ascii)
	roundTrip(t, ascii, pgtest.NewDatabase(t))
}

// stranger is someone else's table, which holds what looks like a part of a backup.
const stranger = `CREATE TABLE "wi""ki" ("a, b" text); INSERT INTO "wi""ki" VALUES ('COPY public.players (id) FROM stdin;')`

func TestASchemaOfItsOwnOrAShared(t *testing.T) {
	t.Parallel()
	const schema = `"Our ""games"". Really"`
	elsewhere := func() string {
		url := pgtest.NewDatabase(t)
		nodetest.Connect(t, url).Exec(`CREATE SCHEMA ` + schema + `; CREATE TABLE public.players AS SELECT 'not ours' AS name`)
		return configured(t, url, `search_path = `+schema+`, public`)
	}
	from := filled(t, elsewhere())
	own := pgtest.Contents(t, from)
	nodetest.Connect(t, from).Exec(stranger)
	file := backUp(t, from)
	if summary := restores(t, bytes.NewReader(file), pgtest.NewDatabase(t), own); summary.LeftOut != nil {
		t.Errorf("the backup held %q", summary.LeftOut)
	}

	summary := restores(t, onDisk(t, pgDump(t, "", from)), pgtest.NewDatabase(t), own)
	nodetest.SameRows(t, "left out", summary.LeftOut, []string{`Our "games". Really.wi"ki`, "public.players"})

	to := migrated(t, elsewhere())
	db := nodetest.Connect(t, to)
	db.Exec(stranger)
	restores(t, bytes.NewReader(file), to, pgtest.Contents(t, from))
	nodetest.SameRows(t, "the other schema", db.Column(`SELECT name FROM public.players`), []string{"not ours"})
}

// meanwhile is a Source that lets something happen before each table.
type meanwhile struct {
	backup.Source
	happen func()
}

func (m meanwhile) Copy(ctx context.Context, table backup.Table, rows io.Writer) error {
	m.happen()
	return m.Source.Copy(ctx, table, rows)
}

func TestABackupIsOneMomentOfLivePlay(t *testing.T) {
	t.Parallel()
	from, to := pgtest.NewDatabase(t), pgtest.NewDatabase(t)
	n := nodetest.Start(t, node.Config{DatabaseURL: from})
	ada := n.SignUp(t, "Ada")
	ada.Finish(t, ada.Begin(t, nodetest.AgainstBot("yahtzee")))
	running := ada.Step(t, ada.Begin(t, nodetest.AgainstBot("yahtzee")))

	moment := pgtest.Contents(t, from)
	file := write(t, meanwhile{snapshot(t, from), func() {
		bob := n.SignUp(t, "Bob")
		bob.Finish(t, bob.Begin(t, nodetest.AgainstBot("blackjack")))
		nodetest.Open(t, node.Config{DatabaseURL: from}).Close() // a node can start, too
	}})
	restores(t, bytes.NewReader(file), to, moment)

	ada.URL = nodetest.Start(t, node.Config{DatabaseURL: to}).URL
	ada.Export(t, ada.Finish(t, running).ID)
}

func TestABackupOutlastsTheDatabasesTimeouts(t *testing.T) {
	t.Parallel()
	url := filled(t, pgtest.NewDatabase(t))
	want, holder, watcher := pgtest.Contents(t, url), nodetest.Connect(t, url), nodetest.Connect(t, url)
	configured(t, url, `statement_timeout = '1s'`, `lock_timeout = '1s'`, `idle_in_transaction_session_timeout = '1s'`)
	outlasts := func(state string) {
		nodetest.Await(t, "a session to outlast its limit", func() bool {
			return len(watcher.Column(`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND state = $1 AND state_change < now() - interval '1.2s'`, state)) > 0
		})
	}
	holder.Exec(`BEGIN; LOCK TABLE players`)
	var source *postgres.Snapshot
	opened := make(chan error)
	go func() {
		var err error
		source, err = postgres.OpenSnapshot(t.Context(), url)
		opened <- err
	}()
	outlasts("active")
	holder.Exec(`COMMIT`)
	nodetest.Check(t, <-opened)
	defer source.Close()
	outlasts("idle in transaction")
	restores(t, bytes.NewReader(write(t, source)), pgtest.NewDatabase(t), want)
}

func TestABackupDoesNotStraddleAMigration(t *testing.T) {
	t.Parallel()
	url := migrated(t, pgtest.NewDatabase(t))
	db := nodetest.Connect(t, url)
	db.Exec(`BEGIN; ALTER TABLE events ALTER seat TYPE integer; UPDATE schema_versions SET version_id = version_id - 1`)
	opened := make(chan error)
	go func() {
		_, err := postgres.OpenSnapshot(t.Context(), url)
		opened <- err
	}()
	db.AwaitBlocked()
	db.Exec(`COMMIT`)
	failsWith(t, <-opened, "being migrated")
}

func TestALaterReleaseIsNeitherBackedUpNorRestored(t *testing.T) {
	t.Parallel()
	url := migrated(t, pgtest.NewDatabase(t))
	nodetest.Connect(t, url).Exec(`INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, true)`)
	_, err := postgres.OpenSnapshot(t.Context(), url)
	failsWith(t, err, "run a newer parlor")
	refuses(t, bytes.NewReader(write(t, forged{version: 9999})), pgtest.NewDatabase(t), "its schema is version 9999")
}

func TestOnlyParlorsDatabaseIsBackedUp(t *testing.T) {
	t.Parallel()
	for setUp, reason := range map[string]string{
		`SELECT`: "no tables of Parlor's",
		`CREATE TABLE schema_versions AS SELECT 1 AS version`:    "no tables of Parlor's",
		`CREATE TABLE schema_versions AS SELECT 1 AS version_id`: "is not Parlor's",
		`DROP SCHEMA public`: "search_path",
	} {
		url := pgtest.NewDatabase(t)
		nodetest.Connect(t, url).Exec(setUp)
		before := pgtest.Contents(t, url)
		_, err := postgres.OpenSnapshot(t.Context(), url)
		failsWith(t, err, reason)
		nodetest.SameRows(t, "after a refusal", pgtest.Contents(t, url), before)
	}
}

// This fails for a migration that renames or drops a table, or makes one in other words.
func TestTheMigrationsNameEveryTable(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	db, err := sql.Open("pgx", url)
	nodetest.Check(t, err)
	defer db.Close()
	migrator, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithTableName(migrations.VersionTable))
	nodetest.Check(t, err)
	catalog := nodetest.Connect(t, url)
	for _, source := range migrator.ListSources() {
		_, err := migrator.UpTo(t.Context(), source.Version)
		nodetest.Check(t, err)
		nodetest.SameRows(t, "migrations.Tables after "+source.Path, slices.Sorted(slices.Values(migrations.Tables(source.Version))),
			catalog.Column(`SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`))
	}
}

func TestAHotStandbyIsBackedUp(t *testing.T) {
	t.Parallel()
	primary := pgtest.NewServer(t)
	standby := primary.NewStandby()
	standby.Set("max_standby_streaming_delay", "0")
	primary.Set("synchronous_commit", "remote_apply")
	filled(t, primary.URL())
	roundTrip(t, standby.URL(), pgtest.NewDatabase(t))

	db, lagging := nodetest.Connect(t, primary.URL()), nodetest.Connect(t, standby.URL())
	source := snapshot(t, standby.URL())
	db.Exec(`DELETE FROM players`)
	db.Exec(`VACUUM players`)
	db.Exec(`DELETE FROM blocks`) // which the standby applies only once it has ended the backup's transaction
	_, err := backup.Write(t.Context(), io.Discard, source, quiet)
	failsWith(t, err, "hot_standby_feedback")

	primary.Set("synchronous_commit", "on")
	lagging.Exec(`SELECT pg_wal_replay_pause()`)
	paused := time.Now()
	db.Exec(`DELETE FROM labels`)
	if taken := snapshot(t, standby.URL()).Taken(); taken.After(paused) {
		t.Errorf("a standby that stopped at %v was backed up as of %v", paused, taken)
	}
	restores(t, bytes.NewReader(backUp(t, primary.URLVia(standby.Addr(), primary.Addr()))), pgtest.NewDatabase(t), pgtest.Contents(t, primary.URL()))
}
