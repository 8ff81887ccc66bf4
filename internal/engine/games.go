package engine

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"parlor/internal/table"
)

// Locate finds a game's table, number and seats. The rest of its answer may be out of date.
func (e *Engine) Locate(ctx context.Context, gameID uuid.UUID) (*table.GameSummary, error) {
	if g, ok := e.games.Get(gameID); ok {
		return g, nil
	}
	g, err := e.store.Game(ctx, gameID)
	if err == nil {
		e.games.Set(gameID, g)
	}
	return g, err
}

// Summary is that of a table's game with that number, as of t. Whoever shows a game, or its events,
// asks for it first: it refuses one whose end, and so whose seed and cards, a failover could take back.
func (e *Engine) Summary(ctx context.Context, t *table.Table, number int) (*table.GameSummary, error) {
	g := t.Latest
	if g == nil || g.Number < number {
		return nil, table.ErrNoGame
	}
	if g.Number > number {
		games, _, err := e.store.GamesAt(ctx, t.ID, number+1, 1)
		if err != nil {
			return nil, err
		}
		if len(games) == 0 || games[0].Number != number {
			return nil, fmt.Errorf("table %s has no summary of game %d: run parlor rebuild", t.ID, number)
		}
		g = games[0]
		if g.Result == nil { // though t has seen it end
			return nil, ErrRewound
		}
	}
	return g, e.confirmEnd(ctx, g)
}

// confirmEnd returns once a game's end, if it has one, is durable.
func (e *Engine) confirmEnd(ctx context.Context, g *table.GameSummary) error {
	if g.Result == nil {
		return nil
	}
	if _, ok := e.confirmed.Get(g.End()); ok {
		return nil
	}
	err := e.store.ConfirmEnd(ctx, g)
	if err == nil {
		e.confirmed.Set(g.End(), true)
	}
	return err
}

// LabelsOf names the seats of one of a table's games.
func (e *Engine) LabelsOf(ctx context.Context, t *table.Table, g *table.GameSummary) (table.Labels, error) {
	if t.Latest != nil && t.Latest.ID == g.ID {
		return t.Labels, nil
	}
	return e.store.Labels(ctx, g.LabelKeys())
}
