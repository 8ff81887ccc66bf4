package export_test

import (
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
)

func transcriptOf(t *testing.T, file *export.File) string {
	t.Helper()
	var out strings.Builder
	must(t, export.Transcript(&out, catalog, file))
	return out.String()
}

func TestTranscript(t *testing.T) {
	gametest.Golden(t, "testdata/transcript.txt", transcriptOf(t, gametest.Export(t, shortGame(t, "Hold your applause."))))
}

func TestNamesAndRemarksStayText(t *testing.T) {
	file := gametest.Export(t, shortGame(t, "Ha\x1b]0;pwned\a\u009b"))
	file.Seats[0].Name, file.Seats[1].Name = "Eve\nResult\u202e", strings.Repeat("%s", 1000)
	got := transcriptOf(t, file)
	for _, want := range []string{
		"Eve<U+000A>Result<U+202E> voted", strings.Repeat("%s", 20) + "… voted", "Ha<U+001B>]0;pwned<U+0007><U+009B>",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestSeatsOfOneNameAreToldApart(t *testing.T) {
	file := gametest.Export(t, shortGame(t, "Hm."))
	file.Seats[1].Name = "Ada"
	if got := transcriptOf(t, file); !strings.Contains(got, "Ada #0 voted") || !strings.Contains(got, "Ada #1 voted") {
		t.Errorf("got:\n%s", got)
	}
}

func TestSeatsThatLookAlikeAreToldApart(t *testing.T) {
	// The names in a row look alike. Some look like what a transcript makes of others.
	looks := [][]string{
		{"Ann", "Ann\u200d", "A\u034fnn", "Ann\ufe0f", "\u3164Ann", "Ann\U000e0067", "Ann \u2800"},
		{"Zoë Lee", "Zoe\u0308 Lee", "Zoë  Lee", "Zoë\u00a0Lee", "Zoë \u200c Lee"},
		{"Ann #0", "Ann  #0"}, {"Ann #1"}, {"Ann #1 #2"}, {"Seat 1"}, {"", "\U0001d159", "\U00013441"},
	}
	rules, _ := catalog.Rules("yahtzee")
	g := gametest.Start(t, rules, gametest.Table{Seats: 4}, "namesakes")
	for !g.Game().Over() {
		must(t, g.TimeOut())
	}
	g.Finish()
	file, luck := gametest.Export(t, g.Log.Records), rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var plain []string
		for i := range file.Seats {
			row := looks[luck.IntN(len(looks))]
			file.Seats[i].Name = row[luck.IntN(len(row))]
			plain = append(plain, file.Seats[i].Name, row[0])
		}
		// Longer names come first, as they must in a Replacer.
		pairs := slices.SortedFunc(slices.Chunk(plain, 2), func(a, b []string) int { return len(b[0]) - len(a[0]) })
		asSeen, told := strings.NewReplacer(slices.Concat(pairs...)...), map[string]bool{}
		for _, line := range regexp.MustCompile(`(?m)^  Seat \d  (.*)`).FindAllStringSubmatch(transcriptOf(t, file), len(file.Seats)) {
			told[asSeen.Replace(line[1])] = true
		}
		if len(told) != len(file.Seats) || told[""] {
			t.Fatalf("%+q are told as %v", plain, told)
		}
	}
}

func TestAnAutomatedSeatIsMarked(t *testing.T) {
	file := gametest.Export(t, shortGame(t, "Hm."))
	file.Seats[0].Automated = true
	if got := transcriptOf(t, file); !strings.Contains(got, "Seat 0  Ada  red, automated\n") || strings.Count(got, "automated") != 1 {
		t.Errorf("got:\n%s", got)
	}
}

func TestNamesOfAnyScriptLineUp(t *testing.T) {
	file := gametest.Export(t, shortGame(t, "Hm."))
	file.Seats[0].Name, file.Seats[1].Name = "Zoe\u0308", "美咲"
	if got := transcriptOf(t, file); !strings.Contains(got, "  Zoe\u0308   red\n  Seat 1  美咲  blue") {
		t.Errorf("got:\n%s", got)
	}
}

func TestTranscriptReportsAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	must(t, reader.Close())
	wantError(t, export.Transcript(writer, catalog, gametest.Export(t, shortGame(t, "Hm."))), io.ErrClosedPipe.Error())
}
