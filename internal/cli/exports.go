package cli

import (
	"context"
	"fmt"
	"os"

	"parlor/internal/export"
	"parlor/internal/games"
)

type exportFile struct {
	File string `arg:"" help:"A game from GET /v1/games/{id}/export, or - for standard input."`
}

func (f exportFile) read(ctx context.Context, streams Streams) (*export.File, error) {
	in := streams.In
	if f.File != "-" {
		file, err := os.Open(f.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	// A terminal's read cannot be cancelled, so an interrupt must not wait for it.
	var exported *export.File
	done := make(chan error, 1)
	go func() {
		var err error
		exported, err = export.Read(in)
		done <- err
	}()
	select {
	case err := <-done:
		return exported, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

type verifyCommand struct {
	exportFile
	Commitment *string `placeholder:"HEX" help:"The table's next_commitment, as you noted it before the game started."`
}

func (c verifyCommand) Run(ctx context.Context, streams Streams) error {
	commitment := ""
	if c.Commitment != nil {
		// An unset shell variable must not turn the check off.
		if commitment = *c.Commitment; commitment == "" {
			return fmt.Errorf("--commitment is empty: give 64 hex digits, or leave it out")
		}
	}
	exported, err := c.read(ctx, streams)
	if err != nil {
		return err
	}
	if err := export.Verify(games.Catalog(), exported, commitment); err != nil {
		return err
	}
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
	return nil
}

type replayCommand struct {
	exportFile
}

func (c replayCommand) Run(ctx context.Context, streams Streams) error {
	exported, err := c.read(ctx, streams)
	if err != nil {
		return err
	}
	return export.Transcript(streams.Out, games.Catalog(), exported)
}
