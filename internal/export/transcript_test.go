package export_test

import (
	"io"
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
		"Eve<U+000A>Result<U+202E> (red) votes", strings.Repeat("%s", 20) + "… (blue) votes", "Ha<U+001B>]0;pwned<U+0007><U+009B>",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestSeatsOfOneNameAreToldApart(t *testing.T) {
	file := gametest.Export(t, shortGame(t, "Hm."))
	file.Seats[1].Name = "Ada"
	if got := transcriptOf(t, file); !strings.Contains(got, "Ada #0  loses") || !strings.Contains(got, "Ada #1  wins") {
		t.Errorf("got:\n%s", got)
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
	if got := transcriptOf(t, file); !strings.Contains(got, "  Zoe\u0308   loses\n  美咲  wins") {
		t.Errorf("got:\n%s", got)
	}
}

func TestTranscriptReportsAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	must(t, reader.Close())
	wantError(t, export.Transcript(writer, catalog, gametest.Export(t, shortGame(t, "Hm."))), io.ErrClosedPipe.Error())
}
