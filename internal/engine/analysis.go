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
	a := s.done.Load()
	if a == nil {
		return 500
	}
	size := memoryOfSeats(a.Seats) + len(a.WinChances)*(40+8*len(a.Seats))
	for _, d := range a.Decisions {
		size += 400 + cap(d.Position)
	}
	return size
}

func memoryOfSeats(seats []game.SeatAnalysis) int { return 500 + 350*len(seats) }

// SeatAnalyses is the Seats of a finished game's Analysis. They are small, and so are kept for much longer.
func (e *Engine) SeatAnalyses(ctx context.Context, g *table.GameSummary) ([]game.SeatAnalysis, error) {
	if seats, ok := e.seatStudies.Get(endOf(g)); ok {
		return seats, nil
	}
	analysis, err := e.Analysis(ctx, g)
	if err != nil {
		return nil, err
	}
	e.seatStudies.Set(endOf(g), analysis.Seats)
	return analysis.Seats, nil
}

// Analysis analyses a finished game once, however many ask. The caller must not change it.
func (e *Engine) Analysis(ctx context.Context, g *table.GameSummary) (*game.Analysis, error) {
	s := e.studies.GetOrAdd(endOf(g), func() *study { return &study{turn: make(chan struct{}, 1)} })
	if done := s.done.Load(); done != nil {
		return done, nil
	}
	// The client's own turn comes first, so that nobody waits here for another client's backlog.
	job := share.Of(ctx)
	job.Rest()
	if err := job.TakeTurn(); err != nil {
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
		e.studies.Resize(endOf(g))
	}
	return s.done.Load(), nil
}
