package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/admin"
)

// Status counts all but the games of each day. It reads every player and table, with no time limit.
func (s *Store) Status(ctx context.Context, gamesSince, overdue time.Time) (st admin.Status, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT p.*, t.*, (SELECT count(*) FROM games WHERE id >= $1), (SELECT count(*) FROM timers WHERE due_at < $2), pg_database_size(current_database())
		FROM (
			SELECT count(name), count(name) FILTER (WHERE username IS NULL AND app_id IS NULL), count(*) FILTER (WHERE banned) FROM players
		) p, (
			SELECT count(*), count(*) FILTER (WHERE status = 'open'), count(*) FILTER (WHERE status = 'playing') FROM tables
		) t`, firstIDAt(gamesSince), overdue,
	).Scan(&st.Players, &st.Guests, &st.Banned, &st.Tables, &st.OpenTables, &st.RunningGames, &st.GamesLastDay, &st.OverdueTimers, &st.DatabaseBytes)
	if err != nil {
		return st, s.classify(err)
	}
	onWorkers, err := s.shardBytes(ctx)
	st.DatabaseBytes += onWorkers
	return st, s.classify(err)
}

// GamesBetween counts the games that started between two times.
func (s *Store) GamesBetween(ctx context.Context, from, until time.Time) (int, error) {
	return queryOne(ctx, s, pgx.ErrNoRows, pgx.RowTo[int], `SELECT count(*) FROM games WHERE id >= $1 AND id < $2`, firstIDAt(from), firstIDAt(until))
}
