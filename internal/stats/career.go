package stats

import (
	"bytes"
	"cmp"
	"slices"

	"parlor/internal/game"
)

// Career is what one player's history adds up to. To be added to, it need hold only the totals
// and the standings that the new entries touch.
type Career struct {
	HasLogin  bool // only those who have one are on the leaderboards
	Totals    map[game.Kind]Totals
	Standings map[Board]Standing
}

// NewCareer returns a career without a game.
func NewCareer(hasLogin bool) *Career {
	return &Career{HasLogin: hasLogin, Totals: map[game.Kind]Totals{}, Standings: map[Board]Standing{}}
}

// CanAdd reports whether entries come after all that the career holds, as its streaks need. Games
// at different tables may arrive in another order than they finished in. The whole history must
// then be added to a new career.
func (c *Career) CanAdd(entries []Entry) bool {
	return !slices.ContainsFunc(entries, func(e Entry) bool {
		return e.Counts() && e.Outcome != game.Solo && !e.FinishedAt.After(c.Totals[e.Kind].LastAt)
	})
}

// Add adds entries of the career's player, having sorted them as they finished.
func (c *Career) Add(entries []Entry) {
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(a.FinishedAt.Compare(b.FinishedAt), bytes.Compare(a.GameID[:], b.GameID[:]))
	})
	for _, e := range entries {
		if !e.Counts() {
			continue
		}
		totals := c.Totals[e.Kind]
		totals.Player, totals.Kind = e.Player, e.Kind
		totals.add(e)
		c.Totals[e.Kind] = totals
		if !c.HasLogin {
			continue
		}
		for _, place := range e.Places() {
			standing := c.Standings[place.Board]
			standing.Place = place
			standing.add(e)
			c.Standings[place.Board] = standing
		}
	}
}
