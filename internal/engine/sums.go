package engine

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// gamesPerRead is how many games SumUp begins to read in one round trip and one step of work.
const gamesPerRead = 10

// SeatInGame names one seat of a finished game.
type SeatInGame struct {
	Game *table.GameSummary
	Seat int
}

// SumUp gives each seat's sums, as in its game's Analysis, and keeps nothing. Like a game's result they
// show no seed or card, so it does not wait for an end to be durable.
func (e *Engine) SumUp(ctx context.Context, seats ...SeatInGame) ([]game.SeatAnalysis, error) {
	sums := make([]game.SeatAnalysis, 0, len(seats))
	for some := range slices.Chunk(seats, gamesPerRead) {
		if err := share.Step(ctx); err != nil {
			return nil, err
		}
		games := make([]*table.GameSummary, len(some))
		for i, s := range some {
			games[i] = s.Game
		}
		pages, err := e.store.FirstRecords(ctx, games, page)
		if err != nil {
			return nil, err
		}
		for i, s := range some {
			sum, err := e.catalog.SumUp(e.readOn(ctx, s.Game, pages[i]), s.Seat)
			if err != nil {
				return nil, err
			}
			sums = append(sums, sum)
		}
	}
	return sums, nil
}
