package input

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// Position is a line and column of a text, counted from 1.
type Position struct{ Line, Column int }

// Beginning is the Position of a text's first character.
var Beginning = Position{1, 1}

// After is where text that begins at p ends.
func (p Position) After(text []byte) Position {
	if i := bytes.LastIndexByte(text, '\n'); i >= 0 {
		return Position{p.Line + bytes.Count(text, []byte("\n")), 1 + utf8.RuneCount(text[i+1:])}
	}
	return Position{p.Line, p.Column + utf8.RuneCount(text)}
}

// Unexpected words a json.SyntaxError with that offset, in data that begins at p. Its own text has
// no position in it, and takes one byte for the character.
func (p Position) Unexpected(data []byte, offset int64) error {
	at := max(0, min(int(offset), len(data))-1)
	r, _ := utf8.DecodeRune(data[at:])
	p = p.After(data[:at])
	return fmt.Errorf("line %d, column %d: unexpected %q", p.Line, p.Column, r)
}
