package engine

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Table reads a table with every commit that any node has answered. It checks nobody's right to.
func (e *Engine) Table(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	c, fresh, err := e.find(ctx, id)
	if err != nil || fresh != nil {
		return fresh, err
	}
	return e.refresh(ctx, c)
}

// Tables lists tables, without their Game.
func (e *Engine) Tables(ctx context.Context, f table.Filter) ([]*table.Table, error) {
	tables, err := e.store.Tables(ctx, f)
	if err != nil {
		return nil, err
	}
	return tables, e.addRulesAndLabels(ctx, tables...)
}

// TableAfter is the table as it stood when a command had run. It may lack its Game. For the rare
// retry that comes after the table has moved on, it goes through the whole log up to there.
func (e *Engine) TableAfter(ctx context.Context, o Outcome) (*table.Table, error) {
	if o.Seq == o.Table.Seq {
		return o.Table, nil
	}
	records, err := e.store.TableRecords(ctx, o.Table.ID, o.Seq)
	if err != nil {
		return nil, err
	}
	t := &table.Table{ID: o.Table.ID}
	for _, r := range records {
		t.ApplyToTable(r)
	}
	t.Seq = o.Seq
	return t, e.addRulesAndLabels(ctx, t)
}

func (e *Engine) addRulesAndLabels(ctx context.Context, tables ...*table.Table) (err error) {
	for _, t := range tables {
		if t.Rules, err = e.catalog.Rules(t.Kind); err != nil {
			return err
		}
	}
	return e.addLabels(ctx, tables...)
}

// Locate finds a game's table and seats. It may not know yet that the game has ended.
func (e *Engine) Locate(ctx context.Context, gameID uuid.UUID) (*table.GameSummary, error) {
	if g, ok := e.games.Get(gameID); ok {
		return g, nil
	}
	g, err := e.store.Game(ctx, gameID)
	if err == nil {
		e.games.Add(gameID, g)
	}
	return g, err
}

// Summary is that of a table's game with that number, as of t.
func (e *Engine) Summary(ctx context.Context, t *table.Table, number int) (*table.GameSummary, error) {
	if t.Latest != nil && t.Latest.Number == number {
		return t.Latest, nil
	}
	games, err := e.store.GamesAt(ctx, t.ID, number+1, 1)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 || games[0].Number != number {
		return nil, fmt.Errorf("table %s has no summary of game %d: run parlor rebuild", t.ID, number)
	}
	return games[0], nil
}

// GameAt is a game as it stood after seq, which is not before its start. The caller must not change it.
func (e *Engine) GameAt(ctx context.Context, t *table.Table, g *table.GameSummary, seq int) (*game.Game, error) {
	if t.Game != nil && t.Game.Number == g.Number && seq >= t.Game.Seq {
		return t.Game, nil
	}
	records, err := e.store.Records(ctx, t.ID, g.Span(0, seq))
	if err != nil {
		return nil, err
	}
	return e.catalog.Fold(records)
}

// LabelsOf names the seats of one of a table's games.
func (e *Engine) LabelsOf(ctx context.Context, t *table.Table, g *table.GameSummary) (table.Labels, error) {
	if t.Latest != nil && t.Latest.ID == g.ID {
		return t.Labels, nil
	}
	return e.store.Labels(ctx, g.LabelKeys())
}
