package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const progressEvery = 100 * time.Millisecond

// progress is one line on a terminal, rewritten in place. Anywhere else it shows nothing.
type progress struct {
	out      io.Writer
	terminal *os.File // out, if it is one

	mu    sync.Mutex
	next  time.Time // when the line may change again
	width int       // of the line that is showing
}

func newProgress(out io.Writer) *progress {
	return &progress{out: out, terminal: asTerminal(out)}
}

// show replaces the line, unless it has only just changed. The text must be plain, with no user's words.
func (p *progress) show(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.terminal == nil || time.Now().Before(p.next) {
		return
	}
	line := []rune(fmt.Sprintf(format, args...))
	if columns, _, _ := term.GetSize(int(p.terminal.Fd())); columns > 0 && len(line) >= columns {
		line = line[:columns-1] // a line that wraps cannot be rewritten
	}
	fmt.Fprintf(p.out, "\r%-*s", p.width, string(line))
	p.next, p.width = time.Now().Add(progressEvery), len(line)
}

// done clears the line. Call it before printing a result; a second call does nothing.
func (p *progress) done() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clear()
}

// Write lets a log share the terminal: its lines take the place of the one that is showing.
func (p *progress) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clear()
	return p.out.Write(text)
}

// clear uses spaces, since not every console knows escape sequences.
func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.width)+"\r")
	}
	p.next, p.width = time.Time{}, 0
}
