package export_test

import (
	"encoding/binary"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"parlor/internal/dev/gametest"
	"parlor/internal/platform/input"
)

const maxFuzzInput = 32 << 10

func FuzzFile(f *testing.F) {
	for _, file := range samples(f) {
		f.Add(gametest.JSON(f, file))
	}
	short := gametest.JSON(f, gametest.Export(f, shortGame(f, "Hm.")))
	f.Add(toUTF16(binary.LittleEndian, "\ufeff"+short))
	f.Add(`{"format":` + strings.Repeat(short+"\n", 2))
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		_ = use(t, text)
		if got := outcomes(strings.NewReader(text)); input.Printable(strings.ReplaceAll(got, "\n", "")) != nil {
			t.Fatalf("a control character got through: %q", got)
		}
	})
}

// FuzzValue replaces one value of a good file. That keeps the JSON whole, and so reaches the rules and the transcript.
func FuzzValue(f *testing.F) {
	fieldValue := regexp.MustCompile(`":("[^"]*"|[\w.-]+|\[[^][{]*\])`)
	var edits []func(value string) string
	for _, file := range samples(f) {
		text := gametest.JSON(f, file)
		for _, at := range fieldValue.FindAllStringSubmatchIndex(text, -1) {
			edits = append(edits, func(value string) string { return text[:at[2]] + value + text[at[3]:] })
		}
	}
	values := []string{"null", "-1", "3.0", "1099511627776", "true", `"AS"`, `"\u001b[2J\u202e"`, `"2026-03-14T20:30:30+01:00"`, "[0,99]", "{}"}
	for edit := 0; edit < len(edits); edit += 23 {
		f.Add(uint16(edit), values[edit%len(values)])
	}
	f.Fuzz(func(t *testing.T, edit uint16, value string) {
		if len(value) > maxFuzzInput {
			t.Skip()
		}
		_ = use(t, edits[int(edit)%len(edits)](value))
	})
}

// FuzzEncodings checks that a file splits into the same games, with the same faults, however it is encoded and arrives.
func FuzzEncodings(f *testing.F) {
	short := gametest.JSON(f, gametest.Export(f, shortGame(f, "Zoë 🎲")))
	for _, text := range []string{short, short + "\r\n\ufeff" + short, short[:200] + "\n" + short, short + " 200\n{}", `{"format":1}x{"checksum"`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// Any other start is given up on after the first read, whose length then shows in the error.
		if len(text) > maxFuzzInput || !strings.HasPrefix(text, `{"`) || !utf8.ValidString(text) {
			t.Skip()
		}
		want := outcomes(strings.NewReader(text))
		for form, encoded := range map[string]string{
			"UTF-8 with a mark":    "\ufeff" + text,
			"UTF-16LE with a mark": toUTF16(binary.LittleEndian, "\ufeff"+text),
			"UTF-16BE with a mark": toUTF16(binary.BigEndian, "\ufeff"+text),
		} {
			if got := outcomes(iotest.OneByteReader(strings.NewReader(encoded))); got != want {
				t.Fatalf("as %s it gives\n%s\nwant\n%s", form, got, want)
			}
		}
	})
}
