package engine

import (
	"context"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

func memoryOfAnalysis(a *game.Analysis) int {
	size := 500 + 350*len(a.Seats) + len(a.WinChances)*(40+8*len(a.Seats))
	for _, d := range a.Decisions {
		size += 400 + cap(d.Position)
	}
	return size
}

// Analysis analyses a finished game once, however many ask. The caller must not change it.
func (e *Engine) Analysis(ctx context.Context, g *table.GameSummary) (*game.Analysis, error) {
	for {
		if a, ok := e.analyses.Get(g.End()); ok {
			return a, nil
		}
		// Admission comes first, so that nobody waits here for another client's backlog.
		share.Rest(ctx)
		if err := share.Admit(ctx, share.Work); err != nil {
			return nil, err
		}
		// Whoever asks first pays. If they fail, as by hanging up, the others try again.
		first := false
		made, err, _ := e.analysing.Do(fmt.Sprint(g.End()), func() (any, error) {
			first = true
			return e.analyse(ctx, g)
		})
		if err == nil || first {
			return made.(*game.Analysis), err
		}
	}
}

func (e *Engine) analyse(ctx context.Context, g *table.GameSummary) (*game.Analysis, error) {
	if a, ok := e.analyses.Get(g.End()); ok { // it was made while the caller waited for admission
		return a, nil
	}
	a, err := e.catalog.Analyse(e.RecordsOf(ctx, g))
	if err == nil {
		e.analyses.Set(g.End(), a)
	}
	return a, err
}
