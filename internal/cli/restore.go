package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"parlor/internal/admin"
	"parlor/internal/backup"
	"parlor/internal/games"
	"parlor/internal/postgres"
)

type restoreCommand struct {
	File string `arg:"" type:"file" help:"A file from parlor backup or pg_dump --format=custom, or - for standard input."`
	AsIs bool   `help:"Keep the tables' seeds, and let running games count. Only for a planned move, with no play since the backup."`
	databaseFlags
}

func (c restoreCommand) Run(ctx context.Context, streams Streams) error {
	in, done, err := streams.open(c.File)
	if err != nil {
		return err
	}
	defer done()
	name := c.File
	if name == "-" {
		name = "standard input"
	}
	if asTerminal(in) != nil {
		return errors.New("a backup cannot come from a terminal: name a file, or redirect the input")
	}
	p := newProgress(streams.Err)
	var (
		reseeder *admin.Reseeder
		reseeded admin.Reseeded
	)
	if !c.AsIs {
		reseeder = &admin.Reseeder{Catalog: games.Catalog(), Now: time.Now(), Report: func(now admin.Reseeded) {
			reseeded = now
			p.show("Reseeding: tables %d", now.Tables)
		}}
	}
	summary, err := c.restore(ctx, in, reseeder, p)
	p.done()
	switch {
	case errors.Is(err, postgres.ErrRestoreInDoubt):
		return err
	case err != nil:
		return orInterrupted(ctx, fmt.Errorf("cannot restore %s: %w", name, err), "nothing was restored")
	}
	if len(summary.LeftOut) > 0 {
		complain(streams, fmt.Sprintf("left out the tables that are not Parlor's: %q", summary.LeftOut))
	}
	lines := []string{fmt.Sprintf("Restored: rows %d, from schema version %d.", summary.Rows, summary.Version)}
	if !c.AsIs {
		lines = append(lines, sayReseeded(reseeded))
	}
	_, err = fmt.Fprintln(streams.Out, strings.Join(append(lines, sayWhen(summary), undone), "\n"))
	return err
}

const undone = `Whatever was done since is undone: players who were erased or banned are back, and keys, tokens and
passwords that were revoked work again. Erase, ban and revoke them again before you start a node.`

func sayWhen(s backup.Summary) string {
	switch {
	case !s.Taken.IsZero():
		return "The backup is of " + s.Taken.UTC().Format(time.RFC3339) + "."
	case !s.LastEvent.IsZero():
		return "The backup does not say when it was made. Its last event is of " + s.LastEvent.UTC().Format(time.RFC3339) + "."
	}
	return "The backup does not say when it was made."
}

func (c restoreCommand) restore(ctx context.Context, in io.Reader, reseeder *admin.Reseeder, p *progress) (summary backup.Summary, err error) {
	var total string
	if info := statOf(in); info != nil && info.Mode().IsRegular() {
		file := in.(*os.File)
		// A bad file is then refused in a moment, and before a data folder is made for it.
		whole, err := backup.Check(ctx, file, func(now backup.Progress) { p.show("Checking: rows %d", now.Rows) })
		if err != nil {
			return summary, err
		}
		if _, err := file.Seek(0, io.SeekStart); err != nil {
			return summary, err
		}
		total = fmt.Sprint(" of ", whole.Rows)
	} else {
		// A pipe is checked only as it loads, so a bad one can leave a new data folder with an
		// empty database. The next restore can use it.
		in = contextReader{ctx, in}
	}
	dump, err := backup.Open(ctx, in)
	if err != nil {
		return summary, err
	}
	defer dump.Close()
	err = c.withDatabase(ctx, c.logger(p), alone, func(ctx context.Context, url string) error {
		target, err := postgres.OpenRestore(ctx, url, reseeder)
		if err != nil {
			return err
		}
		defer target.Close()
		summary, err = dump.Restore(ctx, target, func(now backup.Progress) {
			if !now.Committing {
				p.show("Restoring: rows %d%s", now.Rows, total)
				return
			}
			p.done() // so that the last line is not held back
			p.show("Migrating, analyzing and committing")
		})
		return err
	})
	return summary, err
}
