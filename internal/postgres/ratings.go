package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/stats"
	"parlor/internal/table"
)

var addRatings = insertOf[stats.RatingAfter](`
	INSERT INTO ratings (player_id, game_id, kind, mu, sigma, games, change) VALUES (@Player, @GameID, @Kind, @Mu, @Sigma, @Games, @Change)`)

var readRating = pgx.RowToStructByPos[stats.RatingAfter]

// rate rates finished games, one after another, on the loaded careers.
func (cs careers) rate(tx *transaction, games []*table.GameSummary) {
	var rows []stats.RatingAfter
	for _, g := range games {
		before := make([]stats.Rating, len(g.Seats))
		for i, seat := range g.Seats {
			before[i] = cs[*seat.PlayerID].Totals[g.Kind].Rating
		}
		for seat, rating := range stats.Rate(g, before) {
			row := stats.RatingAfter{Player: *g.Seats[seat].PlayerID, GameID: g.ID, Kind: g.Kind, Rating: rating}
			cs[row.Player].SetRating(row)
			rows = append(rows, row)
		}
	}
	addRatings.queue(tx, rows)
}

// queueLatestRatings reads a player's ratings from their own rows, and not from the copy in stats.
func (cs careers) queueLatestRatings(tx *transaction, player uuid.UUID) {
	queueRead(tx, readRating, cs[player].SetRating, `
		SELECT DISTINCT ON (kind) player_id, game_id, kind, mu, sigma, games, change FROM ratings
		WHERE player_id = $1 ORDER BY kind, games DESC`, player)
}

var ratingAt = statementOf[stats.RatingAfter](`
	SELECT player_id, game_id, kind, mu, sigma, games, change FROM ratings WHERE player_id = @Player AND game_id = @GameID`)

// RatingsAfter reads the ratings that games have changed.
func (s *Store) RatingsAfter(ctx context.Context, games []*table.GameSummary) ([]stats.RatingAfter, error) {
	var wanted []stats.RatingAfter
	for _, g := range games {
		for _, seat := range g.Seats {
			if g.Rated && g.Result != nil {
				wanted = append(wanted, stats.RatingAfter{Player: *seat.PlayerID, GameID: g.ID})
			}
		}
	}
	return queryEach(ctx, s, readRating, ratingAt.sql, wanted, ratingAt.args)
}
