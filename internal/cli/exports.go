package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"parlor/internal/export"
	"parlor/internal/games"
)

type exportFile struct {
	File string `arg:"" type:"file" help:"A game from GET /v1/games/{id}/export, many from GET /v1/players/me/export, or - for standard input."`
}

var errSeveralGames = errors.New("--commitment is for one game, but the file holds several; leave it out, or get that game from /v1/games/{id}/export")

// each calls use with every game of the file, and prints what it writes of those that pass. Of several
// games, it names one that fails and reads on. In its summary of those, done is what became of the others.
func (f exportFile) each(ctx context.Context, streams Streams, done string, use func(export.Entry, io.Writer) error) (passed int, err error) {
	in, closeFile, err := streams.open(f.File)
	if err != nil {
		return 0, err
	}
	defer closeFile()
	failed, note := 0, ""
	for entry := range export.Games(contextReader{ctx, in}) {
		var text bytes.Buffer
		err := entry.Err
		if err == nil {
			err = use(entry, &text)
		}
		switch {
		case ctx.Err() != nil:
			return passed, context.Cause(ctx)
		case err == nil:
			passed++
			if _, err := text.WriteTo(streams.Out); err != nil {
				return passed, err
			}
		case entry.Only || errors.Is(err, errSeveralGames):
			return passed, err
		default:
			failed++
			complain(streams, entry.Location+": "+err.Error())
		}
		if entry.BreaksOff {
			note = "; the file breaks off, so any later games are not counted"
		}
	}
	if failed > 0 {
		return passed, fmt.Errorf("%d of %d games failed, %d %s%s", failed, failed+passed, passed, done, note)
	}
	return passed, nil
}

type verifyCommand struct {
	exportFile
	Commitment *string `placeholder:"HEX" help:"The table's next_commitment, as you noted it before the game started. Only for a file of one game."`
}

func (c verifyCommand) Run(ctx context.Context, streams Streams) error {
	commitment := *cmp.Or(c.Commitment, new(""))
	if c.Commitment != nil && commitment == "" { // an unset shell variable must not turn the check off
		return errors.New("--commitment is empty: give 64 hex digits, or leave it out")
	}
	catalog, practice, realDice := games.Catalog(), 0, 0
	passed, err := c.each(ctx, streams, "verified", func(entry export.Entry, out io.Writer) error {
		if commitment != "" && !entry.Only {
			return errSeveralGames
		}
		if err := export.Verify(catalog, entry.File, commitment); err != nil {
			return err
		}
		switch {
		case entry.Only:
			sayVerified(out, entry.File, commitment)
		case entry.File.Fairness.RealDice:
			realDice++
		case entry.File.Fairness.Seeded:
			practice++
		}
		return nil
	})
	if err != nil || passed == 1 {
		return err
	}
	note := ""
	if practice > 0 {
		note = fmt.Sprintf(" Practice games, with a chosen seed: %d.", practice)
	}
	basis := "their seeds and the rules"
	if realDice > 0 {
		basis, note = "the rules", note+fmt.Sprintf(" Games with real dice, which are the players' word: %d. Any other follows from its seeds too.", realDice)
	}
	fmt.Fprintf(streams.Out, "Verified: all %d games follow from %s.%s\n", passed, basis, note)
	return nil
}

func sayVerified(out io.Writer, exported *export.File, commitment string) {
	if exported.Fairness.RealDice {
		fmt.Fprintf(out, "Verified: all %d events of this game of %s follow the rules.\n", len(exported.Events), exported.Kind)
		fmt.Fprintln(out, "It was played with real dice, which are the players' word.")
		return
	}
	fmt.Fprintf(out, "Verified: all %d events of this game of %s follow from its seed and the rules.\n", len(exported.Events), exported.Kind)
	switch {
	case exported.Fairness.Seeded:
		fmt.Fprintln(out, "It is a practice game, whose seed was chosen by whoever started it.")
	case commitment == "":
		fmt.Fprintf(out, "That the seed was fixed beforehand rests on commitment %s. Check it against your own note with --commitment.\n",
			exported.Fairness.Commitment)
	case exported.Fairness.ClientSeed == "":
		fmt.Fprintln(out, "The seed is the one committed to. With no client seed, though, the server could have picked it for its outcome.")
	default:
		fmt.Fprintln(out, "The seed is the one committed to.")
	}
}

type replayCommand struct {
	exportFile
}

func (c replayCommand) Run(ctx context.Context, streams Streams) error {
	catalog, gap := games.Catalog(), ""
	_, err := c.each(ctx, streams, "replayed", func(entry export.Entry, out io.Writer) error {
		fmt.Fprint(out, gap)
		err := export.Transcript(out, catalog, entry.File)
		if err == nil {
			gap = "\n"
		}
		return err
	})
	return err
}
