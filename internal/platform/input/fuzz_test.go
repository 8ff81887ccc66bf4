package input_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/internal/platform/input"
)

const maxFuzzInput = 4 << 10

var fuzzTexts = []string{
	"Ada", " Zoë\u00a0 🎲 ", "", "\u200d", "\u3164", "a\u202eb", "\x1b[2J\n", "\xff", "ﷺ", `"\"`,
	strings.Repeat("e\u0301", input.MaxName), strings.Repeat("\x00", input.MaxName+1),
}

func FuzzName(f *testing.F) {
	for _, text := range fuzzTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		var name, again input.Name
		if err := name.UnmarshalText([]byte(text)); err != nil {
			if input.Printable(err.Error()) != nil {
				t.Fatalf("the error is not plain text: %q", err)
			}
			return
		}
		if utf8.RuneCountInString(string(name)) > input.MaxName || input.Printable(string(name)) != nil || input.Seen(string(name)) == "" {
			t.Fatalf("%+q gives the name %+q, which is too long, unprintable or invisible", text, name)
		}
		if err := again.UnmarshalText([]byte(name)); err != nil || again != name {
			t.Fatalf("%+q gives %+q, which reads back as %+q, %v", text, name, again, err)
		}
	})
}

func FuzzCleanText(f *testing.F) {
	for _, text := range fuzzTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		if excerpt := input.Excerpt(text); input.Printable(excerpt) != nil || len(excerpt) > 200 {
			t.Fatalf("the excerpt is not short, plain text: %q", excerpt)
		}
		seen := input.Seen(text)
		if disguised := input.Seen("\u200d" + strings.ReplaceAll(text, " ", "\u00a0\u2800") + " "); disguised != seen {
			t.Fatalf("%+q is seen as %+q, but in disguise as %+q", text, seen, disguised)
		}
	})
}
