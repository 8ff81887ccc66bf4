package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"parlor/internal/backup"
	"parlor/internal/postgres"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write or replace, or - for standard output. It holds secrets."`
	databaseFlags
}

// Validate is called by kong.
func (c backupCommand) Validate() error { return c.checkOne() }

func (c backupCommand) Run(ctx context.Context, streams Streams) error {
	save, results := backup.Save, streams.Out
	if c.File == "-" {
		if asTerminal(streams.Out) != nil {
			return errors.New("a backup is not for a terminal: name a file, or redirect the output")
		}
		save = func(_ string, write func(io.Writer) error) error { return write(streams.Out) }
		results = streams.Err
	}
	p := newProgress(streams.Err)
	var summary backup.Summary
	err := c.withDatabase(ctx, c.logger(p), existing, func(ctx context.Context, url string) error {
		source, err := postgres.OpenSnapshot(ctx, url)
		if err != nil {
			return err
		}
		defer source.Close()
		return save(c.File, func(out io.Writer) (err error) {
			summary, err = backup.Write(ctx, out, source, func(now backup.Progress) { p.show("Backing up: rows %d", now.Rows) })
			return err
		})
	})
	p.done()
	if err != nil {
		return orInterrupted(ctx, fmt.Errorf("cannot back up: %w", err), "no backup was made, and any earlier one is as it was")
	}
	_, err = fmt.Fprintf(results, "Backed up: rows %d, schema version %d.\n", summary.Rows, summary.Version)
	return err
}
