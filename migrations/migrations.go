// Package migrations embeds the database's schema. A released migration is never edited.
package migrations

import "embed"

// Files holds the numbered SQL files.
//
//go:embed *.sql
var Files embed.FS
