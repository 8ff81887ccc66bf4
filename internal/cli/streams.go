package cli

import (
	"context"
	"io"
	"os"

	"golang.org/x/term"
)

// open opens a file, or for - gives standard input. The caller must call done.
func (s Streams) open(name string) (in io.Reader, done func(), err error) {
	if name == "-" {
		return s.In, func() {}, nil
	}
	file, err := os.Open(name) //nolint:gosec // the operator chooses it
	if err != nil {
		return nil, nil, err
	}
	return file, func() { _ = file.Close() }, nil
}

// asTerminal is nil for a stream that is no terminal.
func asTerminal(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// interruptible reads in until ctx ends or stop is called. The read of a terminal or a pipe cannot
// be cancelled, so an interrupt must not wait for it.
func interruptible(ctx context.Context, in io.Reader) (_ io.Reader, stop func()) {
	ctx, stop = context.WithCancel(ctx)
	piped, feed := io.Pipe()
	context.AfterFunc(ctx, func() { _ = piped.Close() })
	go func() {
		_, err := io.Copy(feed, in)
		feed.CloseWithError(err)
	}()
	return piped, stop
}
