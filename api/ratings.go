package api

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/stats"
)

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
