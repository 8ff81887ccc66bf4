package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"parlor/internal/platform/input"
)

// MaxSize is the most bytes that one game may take, as UTF-8.
const MaxSize = 64 << 20

var errTooLarge = fmt.Errorf("the file is over %d MiB, which is too large for an export", MaxSize>>20)

// Entry is one game of a file, or why it cannot be read.
type Entry struct {
	File *File // nil if there is an Err
	Err  error

	Only      bool   // The file has no other game.
	BreaksOff bool   // The file is cut off here, or cannot be read any further.
	Location  string // Such as "game 3 (line 3, id 7b92…)", and safe to print.
}

// Games goes through a file of one export or of many, and holds one at a time. It yields at least
// once, and goes on after a damaged game if it can find the next. It does not check a game; Verify does.
//
// It takes a file as people save one: indented or not, with keys in any order and any line ends, in
// UTF-8 or in UTF-16 with a byte order mark, and with numbers and times as another JSON library spells them.
func Games(r io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		s := splitter{in: transform.NewReader(r, unicode.BOMOverride(transform.Nop)), start: input.Beginning}
		for number := 1; ; number++ {
			text, start, last := s.next(number == 1)
			var e Entry
			switch {
			case len(text) > MaxSize:
				e.Err, e.BreaksOff, last = errTooLarge, true, true
			case last && s.err != nil && !errors.Is(s.err, io.EOF):
				e.Err, e.BreaksOff = fmt.Errorf("read the file: %w", s.err), true
			default:
				e.File, e.Err = parse(text, start)
				e.BreaksOff = last && errors.Is(e.Err, errCutOff)
			}
			e.Only = number == 1 && last
			if !e.Only {
				e.Err = ofOneGame(e.Err)
			}
			e.Err, e.Location = harmlessError(e.Err), locate(number, text, start, e.File)
			if !yield(e) || last {
				return
			}
		}
	}
}

// ofOneGame rewords an error about a file, for one game of several.
func ofOneGame(err error) error {
	if errors.Is(err, errGoesOn) {
		return errors.New("it goes on after its JSON ends")
	}
	if rest, ok := strings.CutPrefix(fmt.Sprint(err), "the file "); ok {
		return errors.New("it " + rest)
	}
	return err
}

// idInText finds the id of a game that cannot be parsed.
var idInText = regexp.MustCompile(`"game_id"\s*:\s*"([[:xdigit:]-]{36})"`)

func locate(number int, text []byte, start input.Position, file *File) string {
	body := bytes.TrimLeft(text, " \t\r\n")
	first := start.After(text[:len(text)-len(body)])
	lines := fmt.Sprint("line ", first.Line)
	if last := first.After(bytes.TrimFunc(body, blank)); last.Line > first.Line {
		lines = fmt.Sprintf("lines %d-%d", first.Line, last.Line)
	}
	id := "no id"
	if file != nil {
		id = "id " + file.GameID.String()
	} else if match := idInText.FindSubmatch(text); match != nil {
		id = "id " + string(match[1])
	}
	return fmt.Sprintf("game %d (%s, %s)", number, lines, id)
}
