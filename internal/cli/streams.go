package cli

import (
	"bytes"
	"context"
	"io"
	"io/fs"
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

// statOf is nil for a stream that is no file.
func statOf(stream any) fs.FileInfo {
	file, ok := stream.(*os.File)
	if !ok {
		return nil
	}
	info, _ := file.Stat() // nil on a failure
	return info
}

// toPipe waits for a reader before it calls write, so that no snapshot is held meanwhile.
func toPipe(ctx context.Context, path string, write func(io.Writer) error) error {
	pipe, err := unlessInterrupted(ctx, func() (*os.File, error) { return os.OpenFile(path, os.O_WRONLY, 0) }) //nolint:gosec // the operator chooses it
	if err != nil {
		return err
	}
	defer pipe.Close()
	return write(contextWriter{ctx, pipe})
}

// contextReader is a reader that stops waiting for a terminal or a pipe once ctx ends.
type contextReader struct {
	ctx context.Context
	in  io.Reader
}

func (r contextReader) Read(into []byte) (int, error) {
	data := make([]byte, len(into)) // the read may outlast this call
	n, err := unlessInterrupted(r.ctx, func() (int, error) { return r.in.Read(data) })
	return copy(into, data[:n]), err
}

// contextWriter is a writer that stops waiting for a stalled reader once ctx ends.
type contextWriter struct {
	ctx context.Context
	out io.Writer
}

func (w contextWriter) Write(data []byte) (int, error) {
	data = bytes.Clone(data) // the write may outlast this call
	return unlessInterrupted(w.ctx, func() (int, error) { return w.out.Write(data) })
}

// unlessInterrupted abandons a call that cannot be cancelled, once ctx ends.
func unlessInterrupted[T any](ctx context.Context, call func() (T, error)) (none T, _ error) {
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
