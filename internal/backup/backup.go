// Package backup writes a database's rows to a file, and reads them back.
//
// A backup is the COPY blocks of a plain pg_dump, compressed and sealed with a checksum. So one
// reader serves it and the first release's backups, which pg_restore turns into the same text.
// The schema always comes from the migrations, and never from the file.
package backup

import (
	"bytes"
	"context"
	"io"
	"time"
)

const (
	// format changes only with what an earlier reader would misread. Every format stays readable.
	format = 1
	// heading is the first line of the text. Its numbers are the format and the schema's version.
	heading = "-- Parlor backup, format %d, schema %d\n"

	bufferSize = 64 << 10
)

// Table names a table, and its columns in the order of a row's values.
type Table struct {
	Name    string
	Columns []string
}

// Source is a database as it stood at one moment.
type Source interface {
	// Schema gives its version, and the tables to copy.
	Schema() (version int64, tables []Table)
	// Taken is that moment.
	Taken() time.Time
	// Copy writes a table's rows in COPY's text format.
	Copy(ctx context.Context, table Table, rows io.Writer) error
}

// Target is an empty database. It keeps nothing unless Commit succeeds.
type Target interface {
	// Prepare gives it the schema of that version.
	Prepare(ctx context.Context, version int64) error
	// Load reads a table's rows in COPY's text format. It reads none after it has returned.
	Load(ctx context.Context, table Table, rows io.Reader) error
	// LastEvent is the time of the latest event that was loaded, or zero.
	LastEvent(ctx context.Context) (time.Time, error)
	// Commit brings the schema up to date, and makes it all durable.
	Commit(ctx context.Context) error
}

// Summary says what a backup holds.
type Summary struct {
	Version int64 // of its schema
	Rows    int64
	LeftOut []string // tables that are not Parlor's, which a restore passes over

	Taken     time.Time // zero for a file of an earlier release, which does not say
	LastEvent time.Time // found by a restore if Taken is zero
}

// Progress says how far a backup or a restore has come.
type Progress struct {
	Rows       int64
	Committing bool // every row is in
}

// meter counts and reports the rows that are written to it, and fails once ctx has ended.
type meter struct {
	ctx    context.Context
	report func(Progress)
	rows   int64
}

func (m *meter) Write(text []byte) (int, error) {
	m.rows += int64(bytes.Count(text, []byte{'\n'}))
	m.report(Progress{Rows: m.rows})
	return len(text), m.ctx.Err()
}
