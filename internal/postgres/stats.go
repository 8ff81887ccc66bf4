package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/stats"
)

const totalsColumns = `player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum,
	current_streak, best_streak, last_at, recent, rating`

// Stats lists a player's totals in each kind that they have played.
func (s *Store) Stats(ctx context.Context, player uuid.UUID) ([]stats.Totals, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[stats.Totals], `
		SELECT `+totalsColumns+`
		FROM stats WHERE player_id = $1`, player)
}

// totalsOf has a LIMIT to keep each row a look-up of its own.
var totalsOf = forRowsOf[stats.Entry](`
	SELECT s.* FROM unnest(@Player::uuid[], @Kind::text[]) wanted (player_id, kind), LATERAL (
		SELECT ` + totalsColumns + `
		FROM stats WHERE player_id = wanted.player_id AND kind = wanted.kind LIMIT 1
	) s`)

var setTotals = forRowsOf[stats.Totals](`
	INSERT INTO stats (` + totalsColumns + `)
	SELECT * FROM unnest(
		@Player::uuid[], @Kind::text[], @Games::int[], @Wins::int[], @Draws::int[], @Losses::int[], @Points::bigint[], @Best::int[],
		@ScoredGames::int[], @ScoreSum::bigint[], @CurrentStreak::int[], @BestStreak::int[], @LastAt::timestamptz[], @Recent::json[], @Rating::json[])
	ON CONFLICT (player_id, kind) DO UPDATE
	SET (games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent, rating) =
		(excluded.games, excluded.wins, excluded.draws, excluded.losses, excluded.points, excluded.best,
		 excluded.scored_games, excluded.score_sum, excluded.current_streak, excluded.best_streak, excluded.last_at, excluded.recent, excluded.rating)`)
