package table

import (
	"cmp"
	"time"

	"parlor/internal/game"
)

// Reseeded says that the database went back in time, so the table's seeds may have been published.
// The next game gets a new one. A running game keeps its own, and counts for nothing.
type Reseeded struct {
	NextCommitment string    `json:"next_commitment"`
	NextSeed       game.Seed `json:"next_seed,omitzero" swaggerignore:"true"`
} //@name TableReseeded

// Type implements game.Event.
func (Reseeded) Type() string { return "table_reseeded" }

// Redact implements game.Event.
func (e Reseeded) Redact(int, game.Viewer) game.Event {
	return Reseeded{NextCommitment: e.NextCommitment}
}

// Reseed records that at the head of a log. It does nothing that is due, so the table may be a
// snapshot that lacks its Game and the moves and reactions since.
func Reseed(t *Table, head Head, now time.Time, seed game.Seed) *Draft {
	t = t.Clone()
	t.passTo(head.Seq, head.At)
	d := newDraft(t, now, nil)
	d.emit(Reseeded{NextCommitment: seed.Commitment(), NextSeed: seed})
	if d.Status() == Playing {
		d.Reports = []Report{{GameSummary: d.Latest}}
	}
	return d
}

func (t *Table) applyReseeded(e Reseeded) {
	t.NextSeed = e.NextSeed
	if t.Status() == Playing {
		g := *t.Latest
		g.Restored, g.Ranked, g.Unranked, g.Stakes = true, false, cmp.Or(g.Unranked, Restored), game.Stakes{Engaged: g.Engaged}
		t.Latest = &g
	}
}
