package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"parlor/internal/backup"
	"parlor/internal/postgres"
)

type backupCommand struct {
	File string `arg:"" type:"file" help:"The file to write or replace, a pipe, or - for standard output. It holds secrets."`
	databaseFlags
}

func (c backupCommand) Run(ctx context.Context, streams Streams) (err error) {
	p := newProgress(streams.Err)
	var summary backup.Summary
	write := func(out io.Writer) error {
		return c.withDatabase(ctx, c.logger(p), existing, func(ctx context.Context, url string) error {
			source, err := postgres.OpenSnapshot(ctx, url)
			if err != nil {
				return err
			}
			defer source.Close()
			summary, err = backup.Write(ctx, out, source, func(now backup.Progress) { p.show("Backing up: rows %d", now.Rows) })
			return err
		})
	}
	results := streams.Out
	switch info, _ := os.Stat(c.File); { // Save explains a failure, and refuses a device
	case c.File == "-" || os.SameFile(statOf(streams.Out), info): // as /dev/stdout is; the summary must then go elsewhere
		if asTerminal(streams.Out) != nil {
			return errors.New("a backup is not for a terminal: name a file, or redirect the output")
		}
		results, err = streams.Err, write(contextWriter{ctx, streams.Out})
	case info != nil && info.Mode().Type() == fs.ModeNamedPipe:
		p.show("Waiting for the pipe's reader")
		err = toPipe(ctx, c.File, write)
	default:
		err = backup.Save(c.File, write)
	}
	p.done()
	if err != nil {
		return orInterrupted(ctx, fmt.Errorf("cannot back up: %w", err), "no backup was made, and any earlier one is as it was")
	}
	_, err = fmt.Fprintf(results, "Backed up: rows %d, schema version %d.\n", summary.Rows, summary.Version)
	return err
}
