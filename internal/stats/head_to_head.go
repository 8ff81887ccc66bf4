package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Meeting is a game that two players finished on different sides, and that counts for both.
type Meeting struct {
	Own, Theirs Entry
	Game        *table.GameSummary // needed only if BothLost
}

// Opposed reports whether two players of one game, with these teams, were on different sides.
func Opposed(own, theirs game.Team) bool { return own == game.NoTeam || own != theirs }

// BothLost reports whether a third side won, so that only the game's places tell which of the two did better.
func (m Meeting) BothLost() bool { return m.Own.Outcome == game.Loss && m.Theirs.Outcome == game.Loss }

// HeadToHead adds up a player's meetings with one opponent, as if each had been a duel. The totals have no rating.
func HeadToHead(meetings []Meeting) []Totals {
	duels := make([]Entry, 0, len(meetings))
	for _, m := range meetings {
		duel := m.Own
		duel.Outcome = m.outcome()
		duels = append(duels, duel)
	}
	career := NewCareer(false)
	career.Add(duels)
	return slices.Collect(maps.Values(career.Totals))
}

// outcome is a win for whoever finished ahead. It is empty if the meeting gives no result.
func (m Meeting) outcome() game.Outcome {
	switch {
	case m.BothLost():
		return m.outcomeByPlace()
	case m.Own.Outcome == m.Theirs.Outcome:
		return game.Draw
	case m.Own.Outcome == game.Loss:
		return game.Loss
	}
	return game.Win
}

func (m Meeting) outcomeByPlace() game.Outcome {
	if m.Game == nil || m.Game.Result == nil { // its shard is a moment behind the players'
		return ""
	}
	own, theirs := verdictOf(m.Game, m.Own.Player), verdictOf(m.Game, m.Theirs.Player)
	lead := cmp.Compare(cmp.Or(theirs.Place, math.MaxInt), cmp.Or(own.Place, math.MaxInt))
	if own.Place == 0 && theirs.Place == 0 { // an older game may have stored no places
		lead = cmp.Compare(own.Points, theirs.Points)
	}
	switch {
	case lead == 0:
		return game.Draw
	case lead > 0 && !own.StoodIn:
		return game.Win
	case lead < 0 && !theirs.StoodIn:
		return game.Loss
	}
	return "" // a bot cannot win for a player
}

func verdictOf(g *table.GameSummary, player uuid.UUID) game.Verdict {
	return g.Verdicts()[slices.IndexFunc(g.Seats, func(s game.Seat) bool { return s.BelongsTo(player) && !s.Local })]
}
