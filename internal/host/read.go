package host

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

// Table reads a table with every commit that any node has answered. It checks nobody's right to.
func (h *Host) Table(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	if e, ok := h.tables.Get(id); ok {
		return h.refresh(ctx, e)
	}
	heard := h.topics.seq(id)
	t, err := h.load(ctx, id)
	if errors.Is(err, table.ErrNotFound) || (err == nil && t.Seq < heard) {
		h.topics.drop(id) // the database went back in time
	}
	if err != nil {
		return nil, err
	}
	h.publish(h.remember(t), t, nil)
	return t, nil
}

// TableAfter is the table as it stood when a command had run. It may lack its Game.
func (h *Host) TableAfter(ctx context.Context, o Outcome) (*table.Table, error) {
	if o.Seq == o.Table.Seq {
		return o.Table, nil
	}
	return h.store.TableAt(ctx, o.Table.ID, o.Seq)
}

// Locate finds a game's table and seats. It may not know yet that the game has ended.
func (h *Host) Locate(ctx context.Context, gameID uuid.UUID) (*table.GameSummary, error) {
	if g, ok := h.games.Get(gameID); ok {
		return g, nil
	}
	g, err := h.store.Game(ctx, gameID)
	if errors.Is(err, postgres.ErrNotFound) {
		return nil, table.ErrNoGame
	} else if err != nil {
		return nil, err
	}
	h.games.Add(gameID, g)
	return g, nil
}

// GameOf is the summary of a table's game with that number, as of t.
func (h *Host) GameOf(ctx context.Context, t *table.Table, number int) (*table.GameSummary, error) {
	if t.Latest != nil && t.Latest.Number == number {
		return t.Latest, nil
	}
	games, err := h.store.GamesAt(ctx, t.ID, number+1, 1)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 || games[0].Number != number {
		return nil, fmt.Errorf("table %s has no summary of game %d: run parlor rebuild", t.ID, number)
	}
	return games[0], nil
}

// Records reads a game's own records, from its start through seq.
func (h *Host) Records(ctx context.Context, g *table.GameSummary, seq int) ([]game.Record, error) {
	return h.store.Records(ctx, g.TableID, postgres.SpanOf(g, 0, seq))
}

// GameAt is a game as it stood after seq, which is not before its start. The caller must not change it.
func (h *Host) GameAt(ctx context.Context, t *table.Table, g *table.GameSummary, seq int) (*game.Game, error) {
	if t.Game != nil && t.Game.Number == g.Number && seq >= t.Game.Seq {
		return t.Game, nil
	}
	records, err := h.Records(ctx, g, seq)
	if err != nil {
		return nil, err
	}
	return h.store.Catalog().Fold(records)
}

// LabelsOf names the seats of one of a table's games.
func (h *Host) LabelsOf(ctx context.Context, t *table.Table, g *table.GameSummary) (table.Labels, error) {
	if t.Latest != nil && t.Latest.ID == g.ID {
		return t.Labels, nil
	}
	return h.store.Labels(ctx, postgres.LabelKeys(t.ID, g.LabelIDs()))
}
