package postgres

import (
	"context"
	"math"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/stats"
)

// Stats lists a player's totals in each kind that they have played.
func (s *Store) Stats(ctx context.Context, player uuid.UUID) ([]stats.Totals, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[stats.Totals], `
		SELECT player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent
		FROM stats WHERE player_id = $1`, player)
}

// totalsOf and standingsAt have a LIMIT to keep each row a look-up of its own.
var totalsOf = statementOf[[]stats.Entry](`
	SELECT s.* FROM unnest(@Player::uuid[], @Kind::text[]) wanted (player_id, kind), LATERAL (
		SELECT player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent
		FROM stats WHERE player_id = wanted.player_id AND kind = wanted.kind LIMIT 1
	) s`)

var setTotals = statementOf[[]stats.Totals](`
	INSERT INTO stats (player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent)
	SELECT * FROM unnest(
		@Player::uuid[], @Kind::text[], @Games::int[], @Wins::int[], @Draws::int[], @Losses::int[], @Points::bigint[], @Best::int[],
		@ScoredGames::int[], @ScoreSum::bigint[], @CurrentStreak::int[], @BestStreak::int[], @LastAt::timestamptz[], @Recent::json[])
	ON CONFLICT (player_id, kind) DO UPDATE
	SET (games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent) =
		(excluded.games, excluded.wins, excluded.draws, excluded.losses, excluded.points, excluded.best,
		 excluded.scored_games, excluded.score_sum, excluded.current_streak, excluded.best_streak, excluded.last_at, excluded.recent)`)

// Leaderboard lists standings, highest first.
func (s *Store) Leaderboard(ctx context.Context, f stats.BoardFilter) ([]stats.Standing, error) {
	below := int64(f.After.Value)
	if f.After.Player == uuid.Nil {
		below = math.MaxInt64
	}
	sql := strings.ReplaceAll(`
		SELECT player_id, kind, period, since, games, wins, points, best FROM standings
		WHERE kind = $1 AND period = $2 AND since = $3 AND MEASURE IS NOT NULL AND (MEASURE, player_id) < ($4::bigint, $5)
		ORDER BY MEASURE DESC, player_id DESC LIMIT $6`, "MEASURE", pgx.Identifier{string(f.By)}.Sanitize())
	return queryAll(ctx, s, pgx.RowToStructByPos[stats.Standing], sql, f.Kind, f.Period, f.Since, below, f.After.Player, f.Limit)
}

var standingsAt = statementOf[[]stats.Place](`
	SELECT s.* FROM unnest(@Player::uuid[], @Kind::text[], @Period::text[], @Since::date[]) wanted (player_id, kind, period, since), LATERAL (
		SELECT player_id, kind, period, since, games, wins, points, best FROM standings
		WHERE player_id = wanted.player_id AND kind = wanted.kind AND period = wanted.period AND since = wanted.since LIMIT 1
	) s`)

var setStandings = statementOf[[]stats.Standing](`
	INSERT INTO standings (player_id, kind, period, since, games, wins, points, best)
	SELECT * FROM unnest(
		@Player::uuid[], @Kind::text[], @Period::text[], @Since::date[], @Games::int[], @Wins::int[], @Points::bigint[], @Best::int[])
	ON CONFLICT (player_id, kind, period, since) DO UPDATE
	SET (games, wins, points, best) = (excluded.games, excluded.wins, excluded.points, excluded.best)`)
