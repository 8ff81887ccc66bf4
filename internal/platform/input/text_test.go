package input_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"

	"parlor/internal/platform/input"
)

func readName(text string) (string, bool) {
	var name input.Name
	err := name.UnmarshalText([]byte(text))
	return string(name), err == nil
}

func TestAScriptsOwnFormatCharactersAreAcceptedInAName(t *testing.T) {
	t.Parallel()
	for r := range unicode.MaxRune + 1 {
		if !unicode.Is(unicode.Cf, r) {
			continue
		}
		title := runenames.Name(r)
		want := !unicode.Is(unicode.Bidi_Control, r) && (!unicode.Is(unicode.Common, r) ||
			strings.HasPrefix(title, "ARABIC ") || strings.HasPrefix(title, "SHORTHAND ") || strings.HasPrefix(title, "TAG ") || title == "CANCEL TAG")
		if _, got := readName("a" + string(r) + "b"); got != want {
			t.Errorf("%U %s is accepted: %v", r, title, got)
		}
	}
}

// drawsNothing goes by Unicode's properties, and by its names where it has none.
func drawsNothing(r rune) bool {
	switch runenames.Name(r) {
	case "BRAILLE PATTERN BLANK", "MUSICAL SYMBOL NULL NOTEHEAD", "OBJECT REPLACEMENT CHARACTER",
		"EGYPTIAN HIEROGLYPH FULL BLANK", "EGYPTIAN HIEROGLYPH HALF BLANK", "KHITAN SMALL SCRIPT FILLER":
		return true
	}
	return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func TestWhatDrawsNothingMakesNoNameAndChangesNone(t *testing.T) {
	t.Parallel()
	for r := range unicode.MaxRune + 1 {
		c := string(r)
		if _, ok := readName(c); ok != (!drawsNothing(r) && !unicode.Is(unicode.Mn, r) && input.Printable(c) == nil) {
			t.Errorf("%U alone is accepted: %v", r, ok)
		}
		if same := input.Seen(c+"Ann "+c+" Lee"+c) == "Ann Lee"; same != drawsNothing(r) {
			t.Errorf("%U goes unseen: %v", r, same)
		}
	}
}

func TestANameFitsIfItDoesAsSentOrComposed(t *testing.T) {
	t.Parallel()
	for r := range unicode.MaxRune + 1 {
		if !unicode.IsLetter(r) || norm.NFD.IsNormalString(string(r)) {
			continue
		}
		full := strings.Repeat(string(r), input.MaxName)
		if got, _ := readName(full); got != full {
			t.Errorf("a full name of %U is read as %+q", r, got)
		}
		if got, _ := readName(norm.NFD.String(full)); norm.NFC.IsNormalString(full) && (norm.NFC.String(got) != full || utf8.RuneCountInString(got) > input.MaxName) {
			t.Errorf("decomposed, a full name of %U is read as %+q", r, got)
		}
		if _, ok := readName(norm.NFD.String(full + "a")); ok {
			t.Errorf("a name of %U may be too long", r)
		}
	}
}

func TestEverySpellingIsSeenAlike(t *testing.T) {
	t.Parallel()
	parts, luck := []rune("ae é ệ ﬁ Ａ¨한\u1112\u1161\u0301\u0323\u034f\u200d\u00a0\u3164"), rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		var text string
		for range 6 {
			text += string(parts[luck.IntN(len(parts))])
		}
		for _, respell := range []func(string) string{norm.NFC.String, norm.NFD.String, norm.NFKC.String, norm.NFKD.String, input.Seen} {
			if got, want := input.Seen(respell(text)), input.Seen(text); got != want {
				t.Fatalf("%+q is seen as %+q, but respelled as %+q", text, want, got)
			}
		}
	}
}
