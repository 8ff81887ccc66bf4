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

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
)

// outcomes has a line for each game of a file: ok, or where and why it fails.
func outcomes(r io.Reader) string {
	var lines []string
	for e := range export.Games(r) {
		err := e.Err
		if err == nil {
			err = export.Verify(catalog, e.File, "")
		}
		switch {
		case err == nil:
			lines = append(lines, "ok")
		case e.BreaksOff:
			lines = append(lines, e.Location+" breaks off: "+err.Error())
		default:
			lines = append(lines, e.Location+": "+err.Error())
		}
	}
	return strings.Join(lines, "\n")
}

// wantOutcomes takes a * in want for any part of a line.
func wantOutcomes(t *testing.T, r io.Reader, want ...string) {
	t.Helper()
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.Join(want, "\n")), `\*`, ".*")
	if got := outcomes(r); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		t.Fatalf("got\n%s\nwant\n%s", got, strings.Join(want, "\n"))
	}
}

func shortLine(t *testing.T) (line, id string) {
	file := gametest.Export(t, shortGame(t, "Hm."))
	return gametest.JSON(t, file) + "\n", file.GameID.String()
}

func TestABadGameIsNamedAndPassedOver(t *testing.T) {
	good, id := shortLine(t)
	with := func(old, text string) string { return strings.Replace(good, old, text, 1) }
	for _, c := range []struct{ text, want string }{
		{with(`"3C"`, `"AS"`), id + `): event 6 (card_dealt)`},
		{with(`"number":1`, `"number":?`), id + "): it is not JSON: line 3, column *: unexpected '?'"},
		{with(`{`, `?`), id + "): it is not JSON: line 3, column 1: unexpected '?'"},
		{with(`"fairness":{`, `"fairness":0,`), id + "): it goes on after its JSON ends"},
		{with("Ada", "Ad\xe9"), id + "): it is not UTF-8 text"},
		{"?\n", "no id): it is not JSON: line 3, column 1: unexpected '?'"},
		{with(`"rules_version":1`, `"rules_version":9`), id + "): the export has rules_version 9"},
		{`{"code":"internal","detail":"\u001b[2J"}` + "\n", "no id): it is not an export but the server's refusal internal: <U+001B>"},
		{strings.Repeat("[", 40) + strings.Repeat("]", 40) + "\n", "no id): it holds too many values, or nests them too deeply"},
	} {
		text := good + "\n" + c.text + good + " \r\n" + strings.TrimSpace(good)
		wantOutcomes(t, strings.NewReader(text), "ok", "game 2 (line 3, *"+c.want+"*", "ok", "ok")
	}
}

func TestJoinedFilesMayEachHaveAMark(t *testing.T) {
	good, _ := shortLine(t)
	bare, bad := strings.TrimSpace(good), strings.Replace(good, `"number":1`, `"number":?`, 1)
	for _, files := range [][]string{{good, good}, {bare, bare, bad}, {good, bad, good}, {good[:200], good}, {good, "", "\r\n", good, ""}} {
		want := outcomes(strings.NewReader(strings.Join(files, "")))
		wantOutcomes(t, strings.NewReader("\ufeff"+strings.Join(files, "\ufeff")), want)
	}
}

func TestADamagedIndentedGameIsPassedOver(t *testing.T) {
	line, id := shortLine(t)
	var indented bytes.Buffer
	must(t, json.Indent(&indented, []byte(line), "", "  "))
	good := indented.String()
	bad := strings.Replace(good, `"format_version"`, `format_version`, 1)
	wantOutcomes(t, strings.NewReader(bad+bad+good),
		"game 1 (lines 1-*, id "+id+"): it is not JSON: line 3, column 3: unexpected 'f'", "game 2 (lines *", "ok")
}

func TestAGameCutAnywhereCostsNoOther(t *testing.T) {
	t.Parallel()
	good, _ := shortLine(t)
	for size := 1; size < 1000; size++ {
		cut := good[:size]
		wantOutcomes(t, strings.NewReader(good+cut), "ok", "game 2 (line 2, *) breaks off: it is cut off*")
		wantOutcomes(t, strings.NewReader(cut+"\n"+good), "game 1 (line 1, *", "ok")
		wantOutcomes(t, strings.NewReader(cut+good+good), "game 1 (line 1, *", "ok", "ok")
	}
}

// Each opening could be a game's. To try them all would take time by the square of the file's size.
func TestNestedOpeningsAreNotAllTried(t *testing.T) {
	wantOutcomes(t, strings.NewReader(strings.Repeat(`{"format":`, 5000)), "game 1 *", "game 2 *")
}

func TestAGameIsYieldedBeforeMuchMoreIsRead(t *testing.T) {
	line, _ := shortLine(t)
	for mark, text := range map[string]string{"": line, "\xff\xfe": toUTF16(binary.LittleEndian, line)} {
		in, games := strings.NewReader(mark+strings.Repeat(text, 200)), 0
		for e := range export.Games(in) {
			must(t, e.Err)
			games++
			if ahead := int(in.Size()) - in.Len() - games*len(text); ahead > 100<<10 {
				t.Fatalf("%d bytes were read beyond game %d", ahead, games)
			}
		}
		if games != 200 {
			t.Errorf("got %d games", games)
		}
	}
}

func TestTheSizeLimitIsForEachGame(t *testing.T) {
	t.Parallel()
	good, _ := shortLine(t)
	padded := func(size int64) io.Reader {
		return io.MultiReader(strings.NewReader(good[:1]), io.LimitReader(spaces{}, size-int64(len(good))), strings.NewReader(good[1:]))
	}
	wantOutcomes(t, io.MultiReader(strings.NewReader(good), padded(export.MaxSize), strings.NewReader(good), padded(export.MaxSize+1), strings.NewReader(good)),
		"ok", "ok", "ok", "game 4 (line 4, *) breaks off: it is over 64 MiB*")
}

func TestAFailedReadEndsTheGames(t *testing.T) {
	good, _ := shortLine(t)
	wantOutcomes(t, io.MultiReader(strings.NewReader(good+good[:10]), iotest.ErrReader(io.ErrClosedPipe)),
		"ok", "game 2 (line 2, no id) breaks off: read the file: *")
}
