package compat_test

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/dev/nodetest"
	"parlor/internal/export"
	"parlor/internal/game"
	"parlor/internal/games"
)

// The files hold games that a release played, between one person and bots of every level.
func TestTheSameSeedAndMovesGiveAnEarlierReleasesGame(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/*/seeded.ndjson")
	if len(paths) == 0 {
		t.Fatalf("there are no seeded games (%v)", err)
	}
	for _, path := range paths {
		for entry := range export.Games(bytes.NewReader(read(t, path))) {
			nodetest.Check(t, entry.Err)
			repeat(t, entry.File)
		}
	}
}

// repeat takes only the seed and the person's moves from a file. Chance and the bots must do the rest as they did.
func repeat(t *testing.T, file *export.File) {
	catalog := games.Catalog()
	rules, err := catalog.Rules(file.Kind)
	nodetest.Check(t, err)
	var started game.Started
	nodetest.Check(t, json.Unmarshal(file.Events[0].Data, &started))
	started.Seed = file.Fairness.ServerSeed
	log := game.Log{Now: file.StartedAt}
	play, err := game.Begin(rules, started, &log)
	nodetest.Check(t, err)

	g := play.Game()
	for i, e := range file.Events {
		if i == len(log.Records) && g.Over() {
			return
		}
		then, err := catalog.Decode(e.Type, game.EventVersion, e.Data)
		nodetest.Check(t, err)
		if i == len(log.Records) {
			log.Now = e.At
			move := g.State.MoveOf(then)
			if bot := g.Seats[*e.Seat].Bot; bot != nil {
				move = g.BotMove(*e.Seat, *bot)
			}
			nodetest.Check(t, play.Move(*e.Seat, move, 0))
		}
		r := log.Records[i]
		if now := r.Event.Redact(r.Seat, game.Viewer{All: true}); gametest.JSON(t, now) != gametest.JSON(t, then) {
			t.Fatalf("in %s %s, event %d was %s %s, and is now %s %s", file.Kind, file.GameID, e.Seq, e.Type, e.Data, now.Type(), gametest.JSON(t, now))
		}
	}
	t.Fatalf("%s %s no longer ends where it did", file.Kind, file.GameID)
}
