package wire

import (
	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/table"
)

// Counting says what a game as a whole counts for. Each seat's `counts` has the answer for that seat.
type Counting struct {
	Ranked         bool            `json:"ranked"`
	Rated          bool            `json:"rated"`                                   // Its result may change ratings. That is settled as it starts, unless it is restored or called off.
	UnrankedReason *table.Unranked `json:"unranked_reason" extensions:"x-nullable"` // Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if it is called off, or no_show if no-shows leave no person's result counting.
	CalledOff      bool            `json:"called_off"`                              // Whoever runs the server ended it, or its league's round ended. Show that in place of its result.
	UncountedSeats []int           `json:"uncounted_seats"`                         // Once it has ended: those to which the way it went gives no result in stats.
}

// ShowCounting takes the game's verdicts as of some moment.
func ShowCounting(g *table.GameSummary, verdicts []game.Verdict) Counting {
	reason, calledOff := g.UnrankedUnder(verdicts), verdicts[0].Exclusion == game.WasCalledOff
	view := Counting{Ranked: g.Ranked && reason == "", Rated: g.Rated && !calledOff, UnrankedReason: OrNull(reason), CalledOff: calledOff, UncountedSeats: []int{}}
	for seat, v := range verdicts {
		if !v.Counts() {
			view.UncountedSeats = append(view.UncountedSeats, seat)
		}
	}
	return view
}

// SeatCounting is where a seat came, and what that counts for.
type SeatCounting struct {
	Place  *int         `json:"place" extensions:"x-nullable" example:"1"` // From 1, and shared by team-mates and by those who tie. Null until the game ends, for a no-show, and if it was called off.
	Counts stats.Counts `json:"counts"`
}

// SeatCounting takes the seat's verdict as of some moment.
func (n Names) SeatCounting(g *table.GameSummary, seat int, v game.Verdict) SeatCounting {
	return SeatCounting{Place: OrNull(v.Place), Counts: stats.CountsOf(g, seat, v, n.listed(g.Seats[seat]))}
}

// OrNull shows a zero value as null.
func OrNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return new(value)
}
