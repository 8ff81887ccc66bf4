package cli

import (
	"context"
	"io"
	"os"

	"golang.org/x/term"
)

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
