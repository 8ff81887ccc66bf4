package backup_test

import (
	"bytes"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

func TestAnArchiveOfPgDumps(t *testing.T) {
	t.Parallel()
	from, to := filled(t, pgtest.NewDatabase(t)), pgtest.NewDatabase(t)
	archive := pgDump(t, "", from)
	for _, at := range []int{6, len(archive) / 4, len(archive) * 3 / 4, len(archive) - 100, len(archive) - 1} {
		refuses(t, onDisk(t, archive[:at]), to, "cut or damaged")
	}
	refuses(t, onDisk(t, flipped(archive, len(archive)-100, 0)), to, "cut or damaged")
	const minorVersion = len("PGDMP") + 1
	refuses(t, onDisk(t, flipped(archive, minorVersion, 6)), to, "at least as new as the pg_dump")
	refuses(t, bytes.NewReader(archive), to, "cannot come through a pipe")
	refuses(t, onDisk(t, pgDump(t, "", from, "--schema-only")), to, "no rows of a Parlor's")
	refuses(t, onDisk(t, pgDump(t, "", from, "--exclude-table-data=events")), to, `lacks the table "events"`)
	restores(t, onDisk(t, archive), to, pgtest.Contents(t, from))

	nodetest.Connect(t, from).Exec(`CREATE SCHEMA second; CREATE TABLE second.schema_versions AS TABLE schema_versions`)
	refuses(t, onDisk(t, pgDump(t, "", from)), pgtest.NewDatabase(t), `another in "second"`)
}
