package backup

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// blockEnd cannot be a row, in which every backslash is doubled.
const blockEnd = `\.`

const namePattern = `(?:[^\s".,()]+|"(?:[^"]|"")+")`

var (
	anyName    = regexp.MustCompile(namePattern)
	startsCopy = regexp.MustCompile(fmt.Sprintf(`^COPY (?:(%[1]s)\.)?(%[1]s) \((%[1]s(?:, %[1]s)*)\) FROM stdin;\r?\n$`, namePattern))
)

func blockStart(table Table) string { return "COPY " + table.SQL() + " FROM stdin;" }

// SQL is the table with its columns, as COPY takes it.
func (t Table) SQL() string {
	columns := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		columns[i] = quote(column)
	}
	return fmt.Sprintf("%s (%s)", quote(t.Name), strings.Join(columns, ", "))
}

func quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func unquote(name string) string {
	if !strings.HasPrefix(name, `"`) {
		return name
	}
	return strings.ReplaceAll(name[1:len(name)-1], `""`, `"`)
}

// block is one table's part of a dump. Reading it gives the rows.
type block struct {
	Table
	namespace string // PostgreSQL's schema; Parlor's own backups name none

	lines *lines
	rest  []byte // of the line in hand
	err   error
}

// eachBlock visits the COPY blocks of a plain dump, to its end. It passes over all else, such as SQL.
func eachBlock(dump io.Reader, visit func(*block) error) error {
	text := &lines{in: bufio.NewReaderSize(dump, bufferSize)}
	for {
		line, whole, err := text.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		start := startsCopy.FindSubmatch(line)
		if start == nil || !whole {
			continue
		}
		b := &block{namespace: unquote(string(start[1])), Table: Table{Name: unquote(string(start[2]))}, lines: text}
		for _, column := range anyName.FindAll(start[3], -1) {
			b.Columns = append(b.Columns, unquote(string(column)))
		}
		if err := visit(b); err != nil {
			return err
		}
		if _, err := io.Copy(io.Discard, b); err != nil {
			return err
		}
	}
}

func (b *block) Read(p []byte) (n int, err error) {
	for n < len(p) && b.err == nil {
		if len(b.rest) == 0 {
			b.rest, b.err = b.nextRow()
		}
		copied := copy(p[n:], b.rest)
		n, b.rest = n+copied, b.rest[copied:]
	}
	return n, b.err
}

func (b *block) nextRow() ([]byte, error) {
	line, whole, err := b.lines.next()
	switch {
	case errors.Is(err, io.EOF):
		return nil, damaged(fmt.Errorf("it ends within the table %q", b.Name))
	case whole && string(bytes.TrimRight(line, "\r\n")) == blockEnd:
		return nil, io.EOF
	}
	return line, err
}

// lines reads lines of any length in constant memory.
type lines struct {
	in     *bufio.Reader
	within bool // a long line has begun
}

// next returns a whole line or a piece of a long one, which is good until the next call.
func (l *lines) next() (text []byte, whole bool, err error) {
	text, err = l.in.ReadSlice('\n')
	whole = err == nil && !l.within
	l.within = errors.Is(err, bufio.ErrBufferFull)
	if err != nil && !l.within {
		return nil, false, err
	}
	return text, whole, nil
}
