package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"parlor/internal/export"
	"parlor/internal/games"
)

type exportFile struct {
	File string `arg:"" type:"file" help:"A game from GET /v1/games/{id}/export, many from GET /v1/players/me/export, or - for standard input."`
}

// each calls use with every game of the file, until it fails.
func (f exportFile) each(ctx context.Context, streams Streams, use func(export.Entry) error) error {
	in, done, err := streams.open(f.File)
	if err != nil {
		return err
	}
	defer done()
	piped, stop := interruptible(ctx, in)
	defer stop()
	for entry := range export.Games(piped) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := use(entry); err != nil {
			return err
		}
	}
	return nil
}

// tally counts how a file's games fare.
type tally struct {
	passed, failed int
	brokeOff       bool
}

// fail returns the error of a file's only game. It names one of several instead, so that the rest are still read.
func (t *tally) fail(streams Streams, entry export.Entry, err error) error {
	if entry.Only {
		return err
	}
	t.failed++
	t.brokeOff = entry.BreaksOff
	complain(streams, entry.Location+": "+err.Error())
	return nil
}

// err sums up, if a game failed. done is what became of the others.
func (t *tally) err(done string) error {
	if t.failed == 0 {
		return nil
	}
	summary := fmt.Sprintf("%d of %d games failed, %d %s", t.failed, t.failed+t.passed, t.passed, done)
	if t.brokeOff {
		summary += "; the file breaks off, so any later games are not counted"
	}
	return errors.New(summary)
}

type verifyCommand struct {
	exportFile
	Commitment *string `placeholder:"HEX" help:"The table's next_commitment, as you noted it before the game started. Only for a file of one game."`
}

func (c verifyCommand) Run(ctx context.Context, streams Streams) error {
	commitment := ""
	if c.Commitment != nil {
		// An unset shell variable must not turn the check off.
		commitment = *c.Commitment
		if commitment == "" {
			return fmt.Errorf("--commitment is empty: give 64 hex digits, or leave it out")
		}
	}
	var (
		catalog  = games.Catalog()
		count    tally
		practice int
	)
	err := c.each(ctx, streams, func(entry export.Entry) error {
		if commitment != "" && !entry.Only {
			return errors.New("--commitment is for one game, but the file holds several; leave it out, or get that game from /v1/games/{id}/export")
		}
		err := entry.Err
		if err == nil {
			err = export.Verify(catalog, entry.File, commitment)
		}
		if err != nil {
			return count.fail(streams, entry, err)
		}
		count.passed++
		if entry.Only {
			sayVerified(streams, entry.File, commitment)
		} else if entry.File.Fairness.Seeded {
			practice++
		}
		return nil
	})
	err = cmp.Or(err, count.err("verified"))
	if err != nil || count.passed == 1 {
		return err
	}
	note := ""
	if practice > 0 {
		note = fmt.Sprintf(" Practice games, with a chosen seed: %d.", practice)
	}
	fmt.Fprintf(streams.Out, "Verified: all %d games follow from their seeds and the rules.%s\n", count.passed, note)
	return nil
}

func sayVerified(streams Streams, exported *export.File, commitment string) {
	fmt.Fprintf(streams.Out, "Verified: all %d events of this game of %s follow from its seed and the rules.\n", len(exported.Events), exported.Kind)
	switch {
	case exported.Fairness.Seeded:
		fmt.Fprintln(streams.Out, "It is a practice game, whose seed was chosen by whoever started it.")
	case commitment == "":
		fmt.Fprintf(streams.Out, "That the seed was fixed beforehand rests on commitment %s. Check it against your own note with --commitment.\n",
			exported.Fairness.Commitment)
	case exported.Fairness.ClientSeed == "":
		fmt.Fprintln(streams.Out, "The seed is the one committed to. With no client seed, though, the server could have picked it for its outcome.")
	default:
		fmt.Fprintln(streams.Out, "The seed is the one committed to.")
	}
}

type replayCommand struct {
	exportFile
}

func (c replayCommand) Run(ctx context.Context, streams Streams) error {
	var (
		catalog = games.Catalog()
		count   tally
	)
	err := c.each(ctx, streams, func(entry export.Entry) error {
		// Written apart, since a bad game is passed over and a failed write is not.
		var transcript bytes.Buffer
		if count.passed > 0 {
			transcript.WriteString("\n")
		}
		err := entry.Err
		if err == nil {
			err = export.Transcript(&transcript, catalog, entry.File)
		}
		if err != nil {
			return count.fail(streams, entry, err)
		}
		count.passed++
		_, err = transcript.WriteTo(streams.Out)
		return err
	})
	return cmp.Or(err, count.err("replayed"))
}
