package export

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"unicode"

	"parlor/internal/platform/input"
)

// chunk is the most that a splitter reads at once.
const chunk = 4 << 10

// mark is the byte order mark, which each of several joined files may begin with.
const mark = '\ufeff'

// blank reports whether a character may come between games.
func blank(r rune) bool { return unicode.IsSpace(r) || r == mark }

// gameOpening is how an export begins, with its keys as written or sorted. Nothing within one begins so.
var gameOpening = regexp.MustCompile(`\{\s*"(format|checksum)"`)

// splitter cuts UTF-8 text into games, and holds little more than one. A json.Decoder alone could not
// go on after a damaged game. It only says where each ends; parse says what is wrong with it.
type splitter struct {
	in  io.Reader
	err error // that ended in

	text  []byte         // read, but not yet handed out
	start input.Position // of text in the file
	tried int            // how far into text a damaged game's JSON reached
}

// next returns a game's text, with the blanks after it. Do not call it again after the last.
func (s *splitter) next(first bool) (text []byte, start input.Position, last bool) {
	end := s.end(first)
	text, start, last = s.text[:end], s.start, end == len(s.text)
	text = bytes.TrimSuffix(text, []byte(string(mark))) // the next file's, which is no part of a game that was cut short
	s.text, s.start, s.tried = s.text[end:], start.After(text), max(0, s.tried-end)
	return text, start, last
}

// end finds where the next game begins, or else the end of what was read.
func (s *splitter) end(first bool) int {
	begin := s.skipSpace(0)
	decoder := json.NewDecoder(&cursor{s, 0})
	if err := decoder.Decode(new(json.RawMessage)); err != nil {
		if first && !s.opensAt(begin) {
			return len(s.text) // some other kind of file, not worth a search
		}
		return s.skipDamage(begin, err)
	}
	end := int(decoder.InputOffset())
	next := s.skipSpace(end)
	if next == len(s.text) || s.opensAt(next) {
		return next
	}
	// Stray text is this game's fault if it is on its line, or if the file has no other game.
	further := s.findOpening(next)
	if !bytes.Contains(s.text[end:next], []byte("\n")) || (first && further == len(s.text)) {
		return further
	}
	return next
}

// skipDamage finds the game after a broken one. It may come before the error, since a game that was
// cut short takes the next for one of its values. Going back only once keeps the work linear.
func (s *splitter) skipDamage(begin int, err error) int {
	from := max(begin+1, s.tried)
	s.tried = len(s.text)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		s.tried = int(syntax.Offset) - 1
	}
	return s.findOpening(from)
}

func (s *splitter) opensAt(at int) bool {
	return bytes.HasPrefix(s.text[at:], []byte("{"))
}

func (s *splitter) skipSpace(at int) int {
	for in := bufio.NewReader(&cursor{s, at}); ; {
		r, size, _ := in.ReadRune() // 0 at the end
		if !blank(r) {
			return at
		}
		at += size
	}
}

// findOpening reads on to the next gameOpening. With none, it returns the end of what was read.
func (s *splitter) findOpening(from int) int {
	if match := gameOpening.FindReaderIndex(bufio.NewReader(&cursor{s, from})); match != nil {
		return from + match[0]
	}
	return len(s.text)
}

// cursor reads a splitter's text, and adds to it until that is too long for a game.
type cursor struct {
	*splitter
	at int
}

func (c *cursor) Read(data []byte) (int, error) {
	for c.at >= len(c.text) {
		if c.err != nil || len(c.text) > MaxSize+chunk {
			return 0, io.EOF
		}
		var n int
		held := len(c.text)
		c.text = slices.Grow(c.text, chunk)
		n, c.err = c.in.Read(c.text[held : held+chunk])
		c.text = c.text[:held+n]
	}
	n := copy(data, c.text[c.at:])
	c.at += n
	return n, nil
}
