package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
)

// logDir holds a game's committed logs, one for each table of its suite, and the transcript of the first.
const logDir = "testdata/logs"

// storedRecord is one line of a log: an event as the database keeps it.
type storedRecord struct {
	Seq     int             `json:"seq"`
	At      time.Time       `json:"at"`
	Game    int             `json:"game"`
	Seat    int             `json:"seat"`
	Type    string          `json:"type"`
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

func updating() bool { return os.Getenv("UPDATE_GOLDEN") != "" }

// Golden checks text against a committed file. With UPDATE_GOLDEN=1 it writes the file instead.
func Golden(t testing.TB, path, text string) {
	t.Helper()
	if updating() {
		writeFile(t, path, text)
	}
	if want := string(readFile(t, path)); text != want {
		t.Errorf("%s differs; if that is meant, run the test with UPDATE_GOLDEN=1. It is now:\n%s", path, text)
	}
}

func (s Suite) testCommittedLogs(t *testing.T) {
	catalog := game.NewCatalog(s.Rules)
	for i, table := range s.Tables {
		// A log stands for games that are stored already, so not even an update rewrites it.
		if _, err := os.Stat(logPath(i)); err != nil && updating() {
			writeLog(t, logPath(i), PlayRandom(t, s.Rules, table, fmt.Sprint("log ", i)))
		}
	}
	Golden(t, strings.TrimSuffix(logPath(0), ".jsonl")+".txt", checkEnd(t, catalog, readLog(t, catalog, logPath(0))))

	paths, err := filepath.Glob(filepath.Join(logDir, "*.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { checkEnd(t, catalog, readLog(t, catalog, path)) })
	}
}

func logPath(table int) string {
	return filepath.Join(logDir, fmt.Sprintf("v%d-table%d.jsonl", game.EventVersion, table))
}

func writeLog(t *testing.T, path string, records []game.Record) {
	var lines strings.Builder
	for _, r := range records {
		data := stored(t, r.Event)
		lines.WriteString(JSON(t, storedRecord{r.Seq, r.At, r.Game, r.Seat, r.Event.Type(), game.EventVersion, data}) + "\n")
	}
	writeFile(t, path, lines.String())
}

func readLog(t *testing.T, catalog *game.Catalog, path string) []game.Record {
	var records []game.Record
	for line := range bytes.Lines(readFile(t, path)) {
		var r storedRecord
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		event, err := catalog.Decode(r.Type, r.Version, r.Data)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		records = append(records, game.Record{Seq: r.Seq, At: r.At, Game: r.Game, Seat: r.Seat, Event: event})
	}
	return records
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		t.Fatalf("%v; run the test with UPDATE_GOLDEN=1, and commit what it writes", err)
	}
	return data
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
