package export_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
)

func toUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const name = "Zoë 🎲"
	file := gametest.Export(t, shortGame(t, "Hm."))
	file.Seats[0].Name = name
	compact := gametest.JSON(t, file)

	var tree any
	must(t, json.Unmarshal([]byte(compact), &tree))
	sorted, err := json.MarshalIndent(tree, "", "\t")
	must(t, err)
	windows := strings.ReplaceAll(string(sorted)+"\n", "\n", "\r\n")

	elsewhere := strings.NewReplacer("T19:30:00Z", "T14:30:00.000-05:00", "T19:30:30Z", `T20:30:30.0000000\u002B01:00`)

	for form, text := range map[string]string{
		"as served":            compact,
		"indented and sorted":  string(sorted),
		"CRLF":                 windows,
		"UTF-8 with a mark":    "\ufeff" + windows,
		"escaped":              strings.Replace(compact, name, `Zo\u00eb \ud83c\udfb2`, 1),
		"in other time zones":  elsewhere.Replace(string(sorted)),
		"numbers with a point": regexp.MustCompile(`(": \d+)(,?\n)`).ReplaceAllString(string(sorted), "$1.0$2"),
		"with a note":          `{"note":"my best game",` + compact[1:],
		"UTF-16LE with a mark": toUTF16(binary.LittleEndian, "\ufeff"+windows),
		"UTF-16BE with a mark": toUTF16(binary.BigEndian, "\ufeff"+windows),
	} {
		read, err := gametest.ReadExport(strings.NewReader(text))
		if err == nil {
			err = export.Verify(catalog, read, file.Fairness.Commitment)
		}
		if err != nil || read.Seats[0].Name != name {
			t.Errorf("%s: %v", form, err)
		}
		if got := outcomes(iotest.OneByteReader(strings.NewReader(text + text + text))); got != "ok\nok\nok" {
			t.Errorf("%s, three times: %s", form, got)
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	good := gametest.JSON(t, gametest.Export(t, shortGame(t, "Hm.")))
	with := func(old, text string) string { return strings.Replace(good, old, text, 1) }
	for _, c := range []struct{ text, want string }{
		{"", "empty; a player with no finished games"},
		{"\ufeff \r\n", "empty"},
		{good + good, "several games"},
		{good + "\n200\n", "goes on after its JSON ends"},
		{"\n<!doctype html>", "not JSON: line 2, column 1: unexpected '<'"},
		{with(`"format"`, `“format”`), "not JSON: line 1, column 2: unexpected '“'"},
		{with(`"number":1`, `"number":1.5`), "number has the wrong type (number 1.5)"},
		{with(`T19:30:30Z`, `T19:30:30+01:00`), `data.deadline is "2026-03-14T18:30:30Z"`},
		{"\x1f\x8b\x08\x00", "not UTF-8 text"},
		{toUTF16(binary.LittleEndian, good), "not UTF-8 text"},
		{toUTF16(binary.BigEndian, good), "not UTF-8 text"},
		{toUTF16(binary.LittleEndian, "\ufeff"+good) + "\n", "goes on after its JSON ends"},
		{"HTTP/1.1 200 OK\r\n\r\n" + good, "HTTP headers"},
		{with("Ada", "Ad\xe9"), "not UTF-8 text"},
		{"null", "not a Parlor export"},
		{"[" + good + "]", "not a Parlor export"},
		{`{"id":"1","kind":"yahtzee","format":3}`, "not a Parlor export"},
		{`{"status":409,"code":"game_not_over","detail":"Wait."}`, "refusal game_not_over: Wait."},
		{`{"format":"parlor-game","format_version":4,"events":{}}`, "format_version 4, and this program knows up to 3"},
		{with(`"rules_version":1`, `"rules_version":9`), "rules_version 9"},
		{with(`"format_version":1,`, ``), "format_version is missing"},
		{with(`"number":1`, `"number":"1"`), "number has the wrong type (string)"},
		{with(`2026-03-14T`, `2026-03-14 `), "not an RFC 3339 time"},
		{with(`"card":"3C"`, `"card":"AS","card":"3C"`), `"card" twice`},
		{with(`"result":`, `"result":{},"Reſult":`), `"Reſult" twice`},
		{strings.Repeat("[", 40) + strings.Repeat("]", 40), "nests them too deeply"},
	} {
		wantError(t, use(t, c.text), c.want)
	}
}

func TestAFileCutAnywhereIsCutOff(t *testing.T) {
	t.Parallel()
	file := gametest.Export(t, shortGame(t, "Hm."))
	file.Seats[0].Name = "Zoë 🎲"
	good := gametest.JSON(t, file)
	for unit, text := range map[int]string{1: good, 2: toUTF16(binary.LittleEndian, "\ufeff"+good)[:1500]} {
		for size := 2 * unit; size < len(text); size += unit {
			_, err := gametest.ReadExport(strings.NewReader(text[:size]))
			wantError(t, err, "cut off")
		}
	}
}

type spaces struct{}

func (spaces) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte(" "), len(p))), nil }

func TestReadStopsAtAnEndlessOrBrokenStream(t *testing.T) {
	t.Parallel()
	_, err := gametest.ReadExport(spaces{})
	wantError(t, err, "over 64 MiB")
	_, err = gametest.ReadExport(iotest.ErrReader(io.ErrClosedPipe))
	wantError(t, err, io.ErrClosedPipe.Error())
}

// A fuzzer seldom keeps JSON whole, so this puts a hostile value in each place in turn.
func TestHostileValuesFailCleanly(t *testing.T) {
	t.Parallel()
	hostile, next := []any{nil, -1, 1 << 40, "\x1b[2J\u202e\n", []any{}, []any{nil, 99}, map[string]any{}}, 0
	for _, rules := range catalog.All() {
		eachEdit(t, sample(t, rules), func(any) []any {
			next = (next + 1) % len(hostile)
			return hostile[next : next+1]
		}, func(_, text string) { _ = use(t, text) })
	}
}
