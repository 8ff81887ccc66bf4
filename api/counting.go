package api

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/table"
)

// Counting says what a game as a whole counts for. Each seat's `counts` has the answer for that seat.
type Counting struct {
	Ranked         bool            `json:"ranked"`
	Rated          bool            `json:"rated"`                                   // Its result may change ratings. That is settled as it starts, unless it is restored or called off.
	UnrankedReason *table.Unranked `json:"unranked_reason" extensions:"x-nullable"` // Null if it is ranked. It becomes restored if the server goes back to an earlier moment of a ranked game. As one ends it becomes called_off if the operator closed its table, or no_show if no-shows leave no person's result counting.
	CalledOff      bool            `json:"called_off"`                              // Whoever runs the server ended it. Show that in place of its result.
	UncountedSeats []int           `json:"uncounted_seats"`                         // Once it has ended: those to which the way it went gives no result in stats.
}

// showCounting takes the game's verdicts as of some moment.
func showCounting(g *table.GameSummary, verdicts []game.Verdict) Counting {
	reason, calledOff := g.UnrankedUnder(verdicts), verdicts[0].Exclusion == game.WasCalledOff
	view := Counting{Ranked: g.Ranked && reason == "", Rated: g.Rated && !calledOff, UnrankedReason: orNull(reason), CalledOff: calledOff, UncountedSeats: []int{}}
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

func (r roster) seatCounting(g *table.GameSummary, seat int, v game.Verdict) SeatCounting {
	return SeatCounting{Place: orNull(v.Place), Counts: stats.CountsOf(g, seat, v, r.listed(g.Seats[seat]))}
}

// SeatRating is what a game did to a seat's rating.
type SeatRating struct {
	RatingChange *int `json:"rating_change" extensions:"x-nullable" example:"-12"` // What the game did to the value of its player's rating. Null if it left the rating alone.
}

// ratings are those that some games have changed.
type ratings []stats.RatingAfter

func (rs ratings) of(gameID uuid.UUID, seat game.Seat) SeatRating {
	if i := slices.IndexFunc(rs, func(r stats.RatingAfter) bool { return r.GameID == gameID && seat.BelongsTo(r.Player) }); i >= 0 {
		return SeatRating{&rs[i].Change}
	}
	return SeatRating{}
}

// cachedRatings is ample, since most of a result's readers come within seconds.
const cachedRatings = 10_000

// ratingsAfter reads what a game did to ratings, once for all who follow its end.
func (s *services) ratingsAfter(ctx context.Context, g *table.GameSummary) (ratings, error) {
	if !g.Rated || g.Result == nil {
		return nil, nil
	}
	key := moment{g.ID, g.LastSeq, g.FinishedAt.UnixMilli()}
	if known, ok := s.ratings.Get(key); ok {
		return known, nil
	}
	read, err := s.store.RatingsAfter(ctx, []*table.GameSummary{g})
	if err == nil && len(read) == len(stats.RatedSeats(g)) { // a player's shard may show the result a moment after the table's
		s.ratings.Set(key, read)
	}
	return read, err
}
