package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

const (
	// day is how long a no-show, or a rated duel, is held against the next.
	day = 24 * time.Hour
	// MaxRatedDuels is how many duels of one kind are rated between the same two players in a day.
	MaxRatedDuels = 5
)

// The exclusions that keep a ranked game from being rated.
const (
	Alone           game.Exclusion = "solo"
	UnratedOpponent game.Exclusion = "unrated_opponent"
	NoClock         game.Exclusion = "no_clock"
	NotAllReady     game.Exclusion = "not_ready"
	DuelLimit       game.Exclusion = "duel_limit"
)

// stakes are settled at the start, so that nobody can decide them by adding or erasing a login once they see how the game goes.
func (d *Draft) stakes(g game.Started, present attendance) (s game.Stakes, err error) {
	s.Engaged = d.engaged(g, present)
	if !g.Ranked {
		return s, nil
	}
	s.Unrated, err = d.unrated(g, present)
	s.Rated = s.Unrated == ""
	s.Duel = s.Rated && len(g.Seats) == 2
	return s, err
}

// unrated is why a ranked game is not rated, or "" if it is.
func (d *Draft) unrated(g game.Started, present attendance) (game.Exclusion, error) {
	switch {
	case len(g.Seats) == 1:
		return Alone, nil
	case slices.ContainsFunc(g.Seats, func(s game.Seat) bool { return !IsPlayer(s) || !present[*s.PlayerID].Listed }):
		return UnratedOpponent, nil
	case g.MoveSeconds == nil:
		return NoClock, nil
	case len(g.Unready) > 0:
		return NotAllReady, nil
	case len(g.Seats) > 2:
		return "", nil
	}
	duels, err := d.world.RatedDuels(*g.Seats[0].PlayerID, *g.Seats[1].PlayerID, d.Kind, d.Log.Now.Add(-day))
	if duels >= MaxRatedDuels {
		return DuelLimit, err
	}
	return "", err
}

// repeaters lists the no-shows of a decided game for whom it is not the first of the day.
func (d *Draft) repeaters() ([]int, error) {
	seats := slices.DeleteFunc(d.Game.Strikes(), func(seat int) bool {
		return d.WasPractice(d.Latest) || d.Latest.Restored || !IsPlayer(d.Game.Seats[seat])
	})
	if len(seats) == 0 {
		return nil, nil
	}
	players := make([]uuid.UUID, len(seats))
	for i, seat := range seats {
		players[i] = *d.Game.Seats[seat].PlayerID
	}
	again, err := d.world.NoShows(players, d.Log.Now.Add(-day))
	return slices.DeleteFunc(seats, func(seat int) bool { return !slices.Contains(again, *d.Game.Seats[seat].PlayerID) }), err
}
