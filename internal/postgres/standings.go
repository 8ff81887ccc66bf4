package postgres

import (
	"context"
	"math"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/boards"
	"parlor/internal/stats"
)

// listed holds for the players who may be on the leaderboards and be rated.
const listed = `((username IS NOT NULL OR app_id IS NOT NULL) AND NOT automated AND NOT banned)`

const standingColumns = `player_id, kind, period, since, games, wins, points, best, rating`

var readStanding = pgx.RowToStructByPos[stats.Standing]

var standingsAt = forRowsOf[stats.StandingKey](`
	SELECT s.* FROM unnest(@Player::uuid[], @Kind::text[], @Period::text[], @Since::date[]) wanted (player_id, kind, period, since), LATERAL (
		SELECT ` + standingColumns + ` FROM standings
		WHERE player_id = wanted.player_id AND kind = wanted.kind AND period = wanted.period AND since = wanted.since LIMIT 1
	) s`)

var setStandings = forRowsOf[stats.Standing](`
	INSERT INTO standings (` + standingColumns + `, app_id)
	SELECT *, (SELECT app_id FROM players WHERE id = s.player_id) FROM unnest(
		@Player::uuid[], @Kind::text[], @Period::text[], @Since::date[], @Games::int[], @Wins::int[], @Points::bigint[], @Best::int[], @Rating::int[]
	) s (player_id)
	ON CONFLICT (player_id, kind, period, since) DO UPDATE
	SET (games, wins, points, best, rating) = (excluded.games, excluded.wins, excluded.points, excluded.best, excluded.rating)`)

// Standing finds a player's standing, or boards.ErrNoStanding.
func (s *Store) Standing(ctx context.Context, key stats.StandingKey) (stats.Standing, error) {
	return queryOne(ctx, s, boards.ErrNoStanding, readStanding, standingsAt.sql, standingsAt.args([]stats.StandingKey{key})...)
}

// queryRanking runs SQL in which RANKING stands for the rows of a ranking, and MEASURE for their value. Its own parameters begin at $4.
func queryRanking[T any](ctx context.Context, s *Store, r stats.Ranking, read pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	args, rows := append([]any{r.Kind, r.Period, r.Since}, args...), `standings WHERE kind = $1 AND period = $2 AND since = $3 AND MEASURE IS NOT NULL`
	if r.App != uuid.Nil {
		args = append(args, r.App)
		rows += ` AND app_id = $` + strconv.Itoa(len(args))
	}
	sql = strings.ReplaceAll(strings.ReplaceAll(sql, "RANKING", rows), "MEASURE", pgx.Identifier{string(r.By)}.Sanitize())
	return queryAll(ctx, s, read, sql, args...)
}

// Leaderboard lists the standings that follow a position.
func (s *Store) Leaderboard(ctx context.Context, r stats.Ranking, after stats.Position, limit int) ([]stats.Standing, error) {
	if after.Player == uuid.Nil {
		after.Value = math.MaxInt64
	}
	return queryRanking(ctx, s, r, readStanding, `
		SELECT `+standingColumns+` FROM RANKING AND (MEASURE, player_id) < ($4::bigint, $5)
		ORDER BY MEASURE DESC, player_id DESC LIMIT $6`, after.Value, after.Player, limit)
}

// CountBetween counts the standings whose value lies strictly between two. The order keeps a plan that
// was made for an empty board on the measure's own index.
func (s *Store) CountBetween(ctx context.Context, r stats.Ranking, low, high int) (int, error) {
	counts, err := queryRanking(ctx, s, r, pgx.RowTo[int], `
		SELECT count(*) FROM (SELECT FROM RANKING AND MEASURE > $4::bigint AND MEASURE < $5::bigint ORDER BY MEASURE) between_them`, low, high)
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// Milestones reads a whole ranking, and notes the value at a first row and at every so many after it.
func (s *Store) Milestones(ctx context.Context, r stats.Ranking, first, every int) ([]stats.Milestone, error) {
	return queryRanking(ctx, s, r, pgx.RowToStructByPos[stats.Milestone], `
		SELECT value, rows FROM (
			SELECT MEASURE AS value, count(*) AS tied, (sum(count(*)) OVER (ORDER BY MEASURE DESC))::bigint AS rows FROM RANKING GROUP BY 1
		) counted WHERE rows >= $4 AND rows / $5 > (rows - tied) / $5 ORDER BY value DESC`, first, every)
}
