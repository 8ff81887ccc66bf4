package stats

import (
	"bytes"
	"cmp"
	"maps"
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

// Add adds entries of the career's player, having sorted them as they finished. Games at different
// tables may arrive after one that finished later. Their kinds are returned, and need RecountStreaks.
func (c *Career) Add(entries []Entry) (late []game.Kind) {
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(a.FinishedAt.Compare(b.FinishedAt), bytes.Compare(a.GameID[:], b.GameID[:]))
	})
	before := maps.Clone(c.Totals)
	for _, e := range entries {
		if !e.Counts() {
			continue
		}
		if e.Outcome != game.Solo && !e.FinishedAt.After(before[e.Kind].LastAt) && !slices.Contains(late, e.Kind) {
			late = append(late, e.Kind)
		}
		c.Totals[e.Kind] = c.Totals[e.Kind].with(e)
		if c.HasLogin {
			for _, place := range e.Places() {
				c.Standings[place.Board] = c.Standings[place.Board].with(e, place)
			}
		}
	}
	return late
}

// RecountStreaks takes the outcomes of all the counted games of a kind, in the order that they finished.
func (c *Career) RecountStreaks(kind game.Kind, outcomes []game.Outcome) {
	totals := c.Totals[kind]
	totals.Streaks = Streaks{}
	for _, outcome := range outcomes {
		totals.Streaks = totals.after(outcome)
	}
	c.Totals[kind] = totals
}
