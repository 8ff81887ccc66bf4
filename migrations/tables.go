package migrations

import (
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

// VersionTable records which migrations a database has had.
const VersionTable = "schema_versions"

var createTable = regexp.MustCompile(`(?m)^CREATE TABLE (\w+)`)

// Latest is the version of the schema that this program needs.
func Latest() int64 {
	names := fileNames()
	return versionOf(names[len(names)-1])
}

// Tables names Parlor's tables at a version of the schema, in the order of their making. A catalog
// cannot tell them from other people's in the same schema. A test holds this against a real database.
func Tables(version int64) []string {
	tables := []string{VersionTable}
	for _, name := range fileNames() {
		if versionOf(name) > version {
			break
		}
		text, _ := Files.ReadFile(name) // it is embedded
		for _, match := range createTable.FindAllSubmatch(text, -1) {
			tables = append(tables, string(match[1]))
		}
	}
	return tables
}

func fileNames() []string {
	names, _ := fs.Glob(Files, "*.sql") // the pattern is well formed
	return names
}

func versionOf(name string) int64 {
	number, _, _ := strings.Cut(name, "_")
	version, _ := strconv.ParseInt(number, 10, 64) // goose refuses any other name
	return version
}
