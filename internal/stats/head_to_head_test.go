package stats_test

import (
	"testing"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/table"
)

func TestAMeetingGoesToWhoeverDidBetter(t *testing.T) {
	t.Parallel()
	ada, bob := uuid.UUID{1}, uuid.UUID{2}
	lost := func(place, points int) game.Verdict {
		return game.Verdict{Outcome: game.Loss, Place: place, Points: points}
	}
	drew, stoodIn := game.Verdict{Outcome: game.Draw, Place: 1}, game.Verdict{Outcome: game.Loss, Place: 2, StoodIn: true}
	record := func(own, theirs game.Verdict) (sum [3]int) {
		g := &table.GameSummary{
			Seats: []game.Seat{{PlayerID: &ada}, {PlayerID: &bob}}, Result: &game.Result{}, Ruling: game.Ruling{Seats: []game.Verdict{own, theirs}},
		}
		entry := func(player uuid.UUID, v game.Verdict) stats.Entry {
			return stats.Entry{Player: player, Counted: true, Outcome: v.Outcome, Points: &v.Points}
		}
		for _, totals := range stats.HeadToHead([]stats.Meeting{{Own: entry(ada, own), Theirs: entry(bob, theirs), Game: g}}) {
			sum = [3]int{totals.Wins, totals.Draws, totals.Losses}
		}
		return sum
	}
	win, draw, nothing := [3]int{1, 0, 0}, [3]int{0, 1, 0}, [3]int{}
	for name, c := range map[string]struct {
		own, theirs game.Verdict
		want        [3]int
	}{
		"both shared first place":       {drew, drew, draw},
		"one shared first place":        {drew, lost(2, 0), win},
		"both shared second place":      {lost(2, 200), lost(2, 200), draw},
		"the other resigned with more":  {lost(2, 100), lost(3, 200), win},
		"the other was a no-show again": {lost(3, 0), lost(0, 0), win},
		"the game stored no places":     {lost(0, 200), lost(0, 100), win},
		"a bot played for the better":   {stoodIn, lost(3, 100), nothing},
	} {
		if got := record(c.own, c.theirs); got != c.want {
			t.Errorf("%s: wins, draws and losses are %v, want %v", name, got, c.want)
		}
		if got, want := record(c.theirs, c.own), [3]int{c.want[2], c.want[1], c.want[0]}; got != want {
			t.Errorf("%s: the opponent's are %v, want %v", name, got, want)
		}
	}
}
