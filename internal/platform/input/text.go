package input

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Enum is a string type with a fixed set of values. Decode reads it with OneOf.
type Enum interface{ Values() []string }

var separators = strings.NewReplacer(" ", "_", "-", "_")

// OneOf finds text among values. Case and outer spaces are ignored, and a space or - may stand for _.
func OneOf(text string, values []string) (string, error) {
	wanted := separators.Replace(strings.TrimSpace(text))
	if i := slices.IndexFunc(values, func(v string) bool { return strings.EqualFold(v, wanted) }); i >= 0 {
		return values[i], nil
	}
	return "", fmt.Errorf("must be one of %s", strings.Join(values, ", "))
}

// MaxName is the most characters in a name.
const MaxName = 40

// Name is what a person, a bot or a table is called: 1 to 40 printable characters, trimmed.
type Name string

// UnmarshalText checks and trims a name. It keeps the spelling, unless only the composed one fits.
func (n *Name) UnmarshalText(text []byte) error {
	name := strings.TrimSpace(string(text))
	if utf8.RuneCountInString(name) > MaxName {
		name = norm.NFC.String(name)
	}
	if length := utf8.RuneCountInString(name); length < 1 || length > MaxName {
		return fmt.Errorf("must be 1 to %d characters", MaxName)
	}
	if err := Printable(name); err != nil {
		return err
	}
	if !strings.ContainsFunc(name, visible) {
		return errors.New("must hold a visible character")
	}
	*n = Name(name)
	return nil
}

// Printable refuses text with a control character, a line break or a change of writing direction.
func Printable(text string) error {
	if !utf8.ValidString(text) {
		return errors.New("must be UTF-8")
	}
	for _, r := range text {
		if !spells(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) {
			return fmt.Errorf("must be printable text, but holds the character %U", r)
		}
	}
	return nil
}

// Seen is equal for texts that differ only in invisible characters, in Unicode spelling, or in the
// kind and number of their spaces. It is for comparing, and not for showing.
func Seen(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case blank(r):
			return ' '
		case hidden(r):
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(norm.NFKC.String(text)), " ")
}

// visible reports whether a printable character shows by itself.
func visible(r rune) bool { return !blank(r) && !hidden(r) && !unicode.Is(unicode.Mn, r) }

// blank reports whether r takes room and draws nothing. No property of Unicode lists those that are not spaces.
func blank(r rune) bool {
	switch r {
	case 0x115f, 0x1160, 0x3164, 0xffa0, // Hangul fillers
		0x2800,           // the empty Braille cell
		0xfffc,           // the place of an object
		0x13441, 0x13442, // Egyptian blanks
		0x16fe4, // the Khitan filler
		0x1d159: // the null notehead
		return true
	}
	return unicode.IsSpace(r)
}

// hidden reports whether r at most changes how its neighbours are drawn.
func hidden(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// spells reports whether r is one of the format characters without which some script cannot be written.
func spells(r rune) bool {
	switch {
	case r == 0x200c, r == 0x200d, // the joiners of Persian, Indic scripts and emoji
		r == 0x180e,                  // the Mongolian vowel separator
		r >= 0x13430 && r <= 0x1343f, // the layout of Egyptian hieroglyphs
		r >= 0x1bca0 && r <= 0x1bca3, // and of Duployan
		r >= 0xe0020 && r <= 0xe007f: // the tags of flags
		return true
	}
	return unicode.Is(unicode.Prepended_Concatenation_Mark, r) // Arabic, Syriac and Kaithi signs that span what follows
}

// Excerpt makes a caller's text short and harmless enough to quote in an error.
func Excerpt(text string) string {
	const most = 40
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	if Printable(text) != nil {
		return strings.Trim(strconv.Quote(text), `"`)
	}
	return text
}
