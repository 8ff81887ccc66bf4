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

func ratedEnds(c *change) (games []*table.GameSummary) {
	for _, r := range c.Draft.Reports {
		if r.Rated && r.Result != nil {
			games = append(games, r.GameSummary)
		}
	}
	return games
}

// rate rates finished games, one after another, on the loaded careers.
func (cs lockedPlayers) rate(tx *transaction, games []*table.GameSummary) {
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
func (cs lockedPlayers) queueLatestRatings(tx *transaction, player uuid.UUID) {
	queueRead(tx, readRating, cs[player].SetRating, `
		SELECT DISTINCT ON (kind) player_id, game_id, kind, mu, sigma, games, change FROM ratings
		WHERE player_id = $1 ORDER BY kind, games DESC`, player)
}

var ratingAt = statementOf[stats.RatingAfter](`
	SELECT player_id, game_id, kind, mu, sigma, games, change FROM ratings WHERE player_id = @Player AND game_id = @GameID`)

// cachedRatings is ample, since most of a result's readers come within seconds.
const cachedRatings = 10_000

// RatingsAfterOne is RatingsAfter for one game. It reads them once for all who follow its end.
func (s *Store) RatingsAfterOne(ctx context.Context, g *table.GameSummary) ([]stats.RatingAfter, error) {
	if !g.Rated || g.Result == nil {
		return nil, nil
	}
	if known, ok := s.ratings.Get(g.End()); ok {
		return known, nil
	}
	read, err := s.RatingsAfter(ctx, []*table.GameSummary{g})
	if err == nil && len(read) == len(stats.RatedSeats(g)) { // a player's shard may show the result a moment after the table's
		s.ratings.Set(g.End(), read)
	}
	return read, err
}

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
