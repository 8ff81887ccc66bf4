package engine

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

const cachedAnalyses = 256

// study is one game's analysis. Whoever asks first makes it, and if they fail, whoever asked next.
type study struct {
	turn chan struct{}
	done *game.Analysis
}

// Analysis analyses a finished game once, however many ask. The caller must not change it.
func (e *Engine) Analysis(ctx context.Context, g *table.GameSummary) (_ *game.Analysis, err error) {
	s, ok := e.studies.Get(g.ID)
	if !ok {
		s = &study{turn: make(chan struct{}, 1)}
		if earlier, ok, _ := e.studies.PeekOrAdd(g.ID, s); ok {
			s = earlier
		}
	}
	// The client's own turn comes first, so that nobody waits here for another client's backlog.
	if err := share.Of(ctx).TakeTurn(); err != nil {
		return nil, err
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, share.ErrGone
	}
	if s.done == nil {
		s.done, err = e.catalog.Analyse(e.RecordsOf(ctx, g))
	}
	return s.done, err
}
