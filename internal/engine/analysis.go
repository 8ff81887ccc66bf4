package engine

import (
	"context"
	"sync/atomic"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// study is one game's analysis. Whoever asks first makes it, and if they fail, whoever asked next.
type study struct {
	turn chan struct{}
	done atomic.Pointer[game.Analysis]
}

func (s *study) memory() int {
	if a := s.done.Load(); a != nil {
		return 500 + 150*(len(a.Decisions)+len(a.Seats))
	}
	return 500
}

// Analysis analyses a finished game once, however many ask. The caller must not change it.
func (e *Engine) Analysis(ctx context.Context, g *table.GameSummary) (*game.Analysis, error) {
	s := e.studies.GetOrAdd(g.ID, func() *study { return &study{turn: make(chan struct{}, 1)} })
	if done := s.done.Load(); done != nil {
		return done, nil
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
	if s.done.Load() == nil {
		done, err := e.catalog.Analyse(e.RecordsOf(ctx, g))
		if err != nil {
			return nil, err
		}
		s.done.Store(done)
		e.studies.Resize(g.ID)
	}
	return s.done.Load(), nil
}
