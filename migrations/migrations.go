// Package migrations embeds the database's schema. A released migration is never edited.
package migrations

import (
	"embed"
	"io/fs"
	"regexp"
	"slices"
)

// Files holds the SQL files, which are numbered from 1 with no gap.
//
//go:embed *.sql
var Files embed.FS

// VersionTable records which migrations a database has had.
const VersionTable = "schema_versions"

// made lists the tables that each migration makes.
var made = readTables()

// Latest is the version of the schema that this program needs.
func Latest() int64 { return int64(len(made)) }

// Tables names Parlor's tables at a version of the schema, in the order of their making. A catalog
// cannot tell them from other people's in the same schema. A test holds this against a real database.
func Tables(version int64) []string {
	applied := made[:max(0, min(version, Latest()))]
	return append([]string{VersionTable}, slices.Concat(applied...)...)
}

func readTables() [][]string {
	createTable := regexp.MustCompile(`\nCREATE TABLE (\w+)`)
	names, _ := fs.Glob(Files, "*.sql") // the pattern is well formed
	tables := make([][]string, len(names))
	for i, name := range names {
		text, _ := Files.ReadFile(name) // it is embedded
		for _, match := range createTable.FindAllSubmatch(text, -1) {
			tables[i] = append(tables[i], string(match[1]))
		}
	}
	return tables
}
