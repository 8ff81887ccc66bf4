package engine

import (
	"cmp"
	"context"
	"iter"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

const (
	// page is how many records are read at once, and how far apart checkpoints lie.
	page = 500
	// shortRead is the most records that are read without being charged as work.
	shortRead = 64
)

// checkpoint is the key of a table as it was folded through a record of one page of its log. With a
// game's number, only that game is sure to be right in it; without, all but its Game.
type checkpoint struct {
	table      uuid.UUID
	game, page int
}

// Records reads a span that has a Through and a Limit.
func (e *Engine) Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error) {
	if min(span.Limit, span.Through-span.After) > shortRead {
		if err := share.Step(ctx); err != nil {
			return nil, err
		}
	}
	return e.store.Records(ctx, tableID, span)
}

// RecordsOf goes through a finished game of any length, a page at a time. Each record is a step of
// work. It ends with an error if ctx does.
func (e *Engine) RecordsOf(ctx context.Context, g *table.GameSummary) iter.Seq2[game.Record, error] {
	return func(yield func(game.Record, error) bool) {
		if err := e.confirmEnd(ctx, g); err != nil {
			yield(game.Record{}, err)
			return
		}
		e.readOn(ctx, g, nil)(yield)
	}
}

// readOn goes through a finished game, given any of its first records that have been read already.
func (e *Engine) readOn(ctx context.Context, g *table.GameSummary, read []game.Record) iter.Seq2[game.Record, error] {
	return func(yield func(game.Record, error) bool) {
		span := g.Span(0, g.LastSeq)
		span.Limit = page
		for records := read; ; {
			var err error
			for _, r := range records {
				span.After, err = r.Seq, share.Step(ctx)
				if ctx.Err() != nil {
					err = share.ErrGone
				}
				if !yield(r, err) || err != nil || r.Seq == g.LastSeq {
					return
				}
			}
			if records, err = e.Records(ctx, g.TableID, span); err != nil || len(records) == 0 {
				yield(game.Record{}, cmp.Or(err, error(ErrRewound)))
				return
			}
		}
	}
}

// GameAt is a game as it stood after seq, which is not before its start. The caller must not change it.
func (e *Engine) GameAt(ctx context.Context, t *table.Table, g *table.GameSummary, seq int) (*game.Game, error) {
	if t.Game != nil && t.Game.Number == g.Number && seq >= t.Game.Seq {
		return t.Game, nil
	}
	then, err := e.skim(ctx, t.ID, g.Span(0, seq))
	if err != nil {
		return nil, err
	}
	return then.Game, nil
}

// TableAfter is the table as it stood when a command had run. For a retry that comes after the
// table has moved on, it lacks its Game.
func (e *Engine) TableAfter(ctx context.Context, o Outcome) (*table.Table, error) {
	if o.Seq == o.Table.Seq {
		return o.Table, nil
	}
	then, err := e.skim(ctx, o.Table.ID, table.Span{Through: o.Seq, Outline: true})
	if err != nil {
		return nil, err
	}
	t := *then
	t.Seq, t.Game = o.Seq, nil
	return &t, e.addLabels(ctx, &t)
}

// skim folds a span of a log. It starts each page from the furthest checkpoint and leaves one, so a
// long way is gone once, even by many at a time. The caller must not change the table.
func (e *Engine) skim(ctx context.Context, id uuid.UUID, span table.Span) (*table.Table, error) {
	start := &table.Table{ID: id, Seq: span.After}
	for t := start; ; {
		t = e.furthest(t, span)
		rest := span
		rest.After, rest.From, rest.Limit = t.Seq, t != start, page+1
		records, err := e.Records(ctx, id, rest)
		if err != nil {
			return nil, err
		}
		full := len(records) == rest.Limit
		if rest.From {
			if len(records) == 0 || !records[0].At.Equal(t.At) { // the database went back in time
				e.checkpoints.Remove(checkpoint{id, span.Game, t.Seq / page})
				t = start
				continue
			}
			records = records[1:]
		}
		t = t.Clone()
		if err := t.Skim(e.catalog, records); err != nil {
			return nil, err
		}
		if t.Seq == span.After {
			return nil, ErrRewound
		}
		if !full {
			return t, nil
		}
		e.checkpoints.Set(checkpoint{id, span.Game, t.Seq / page}, t)
	}
}

// furthest is the checkpointed table that is nearest the end of a span, or t if none is beyond it.
func (e *Engine) furthest(t *table.Table, span table.Span) *table.Table {
	for n := span.Through / page; n >= t.Seq/page; n-- {
		if kept, ok := e.checkpoints.Get(checkpoint{t.ID, span.Game, n}); ok && kept.Seq > t.Seq && kept.Seq <= span.Through {
			return kept
		}
	}
	return t
}

// checkpoint keeps a table whose commit has begun a new page of its log.
func (e *Engine) checkpoint(a Append) {
	if t := a.Draft.Table; a.Before != nil && a.Before.Seq/page != t.Seq/page {
		e.checkpoints.Set(checkpoint{t.ID, 0, t.Seq / page}, t)
		if t.Status() == table.Playing {
			e.checkpoints.Set(checkpoint{t.ID, t.Latest.Number, t.Seq / page}, t)
		}
	}
}
