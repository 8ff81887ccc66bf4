package input

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

// UnmarshalText checks and trims a name.
func (n *Name) UnmarshalText(text []byte) error {
	name := strings.TrimSpace(string(text))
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
		if !joins(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) {
			return fmt.Errorf("must be printable text, but holds the character %U", r)
		}
	}
	return nil
}

// visible reports whether a printable character shows by itself. Hangul fillers and the empty
// Braille cell count as a letter or a symbol, but are drawn blank.
func visible(r rune) bool {
	return !joins(r) && r != '\u2800' && !unicode.In(r, unicode.White_Space, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}

// joins reports whether r is one of the invisible characters that Persian, Indic scripts and emoji need.
func joins(r rune) bool {
	return r == '\u200c' || r == '\u200d' || (r >= '\U000e0020' && r <= '\U000e007f')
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
