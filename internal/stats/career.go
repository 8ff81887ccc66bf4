package stats

import (
	"slices"

	"parlor/internal/game"
)

// Career is what one player's history adds up to. To be added to, it need hold only the totals
// and the standings that the new entries touch.
type Career struct {
	Listed    bool // on the leaderboards: the player has a login, and is neither automated nor banned
	Totals    map[game.Kind]Totals
	Standings map[Board]Standing
}

// NewCareer returns a career without a game.
func NewCareer(listed bool) *Career {
	return &Career{Listed: listed, Totals: map[game.Kind]Totals{}, Standings: map[Board]Standing{}}
}

// Add adds entries of the career's player, having sorted them as they finished. It returns the kinds
// in which one came too late for the Recent results. Those need RecountStreaks.
func (c *Career) Add(entries []Entry) (late []game.Kind) {
	slices.SortFunc(entries, func(a, b Entry) int { return a.result().compare(b.result()) })
	for _, e := range entries {
		if !e.Counts() {
			continue
		}
		totals, inOrder := c.Totals[e.Kind].with(e)
		c.Totals[e.Kind] = totals
		if !inOrder && !slices.Contains(late, e.Kind) {
			late = append(late, e.Kind)
		}
		if c.Listed {
			for _, key := range e.StandingKeys() {
				c.Standings[key.Board] = c.Standings[key.Board].with(e, key, totals.Rating)
			}
		}
	}
	return late
}

// SetRating comes before the entry of its game is added, which takes it to the leaderboard.
func (c *Career) SetRating(r RatingAfter) {
	totals := c.Totals[r.Kind]
	totals.Player, totals.Kind, totals.Rating = r.Player, r.Kind, r.Rating
	c.Totals[r.Kind] = totals
}

// RecountStreaks takes all the results of a kind, in the order that their games finished.
func (c *Career) RecountStreaks(kind game.Kind, results []Result) {
	totals := c.Totals[kind]
	totals.Recent = Recent{}
	for _, result := range results {
		totals.Recent, _ = totals.Recent.with(result)
	}
	totals.Streaks = totals.Recent.streaks()
	c.Totals[kind] = totals
}
