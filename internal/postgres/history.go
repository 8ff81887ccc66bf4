package postgres

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/table"
)

var readGame = pgx.RowTo[*table.GameSummary]

// Game finds a game's summary, or ErrNotFound.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (*table.GameSummary, error) {
	return queryOne(ctx, s, readGame, `SELECT summary FROM games WHERE id = $1`, dbID(id))
}

// GamesAt lists a table's games, newest first, below a number; 0 starts at the latest.
func (s *Store) GamesAt(ctx context.Context, tableID uuid.UUID, before, limit int) ([]*table.GameSummary, error) {
	return queryAll(ctx, s, readGame, `SELECT summary FROM games WHERE table_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3`,
		dbID(tableID), cmp.Or(before, math.MaxInt32), limit)
}

// HistoryFilter selects a page of a player's games, the latest to start first. Zero fields select all.
type HistoryFilter struct {
	Player            uuid.UUID
	PublicOnly        bool
	Kind              game.Kind
	Playing, Finished bool
	Opponent          uuid.UUID
	Before            uuid.UUID
	Limit             int
}

// History lists a player's games.
func (s *Store) History(ctx context.Context, f HistoryFilter) ([]*table.GameSummary, error) {
	q := historySQL(f)
	return queryAll(ctx, s, readGame, q.sql, q.args...)
}

func historySQL(f HistoryFilter) (q statement) {
	q.add(`SELECT (SELECT summary FROM games WHERE id = h.game_id) FROM history h WHERE player_id = ? AND game_id < ?`,
		dbID(f.Player), dbID(pageStart(f.Before)))
	q.addIf(f.PublicOnly, `AND public`)
	q.addIf(f.Kind != "", `AND kind = ?`, string(f.Kind))
	q.addIf(f.Playing, `AND outcome IS NULL`)
	q.addIf(f.Finished, `AND outcome IS NOT NULL`)
	q.addIf(f.Opponent != uuid.Nil, `AND EXISTS (
		SELECT FROM history o WHERE o.player_id = ? AND o.game_id = h.game_id
		AND o.player_id <> h.player_id AND (o.team = '' OR o.team <> h.team))`, dbID(f.Opponent))
	q.add(`ORDER BY game_id DESC LIMIT ?`, f.Limit)
	return q
}

// Stats is a player's record in one kind of game.
type Stats struct {
	Kind                               game.Kind
	Games, Wins, Draws, Losses, Points int
	Best                               *int
	Average                            *float64
	CurrentStreak, BestStreak          int
}

const statsSQL = `
	SELECT kind, games, wins, draws, losses, points, best, score_sum::float8 / nullif(scored_games, 0), current_streak, best_streak
	FROM stats WHERE player_id = $1`

// Stats lists a player's record in each kind that they have played.
func (s *Store) Stats(ctx context.Context, player uuid.UUID) ([]Stats, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[Stats], statsSQL, dbID(player))
}

// Standing is one row of a leaderboard.
type Standing struct {
	Player              uuid.UUID
	Value               int // of the measure that the board is sorted by
	Games, Wins, Points int
	Best                *int
}

// BoardFilter selects a page of a leaderboard.
type BoardFilter struct {
	Kind   game.Kind
	By     string    // wins, points or best
	Period string    // all, month or week
	Now    time.Time // a time in that period
	After  *Standing // the last row of the page before
	Limit  int
}

// Leaderboard lists standings, highest first.
func (s *Store) Leaderboard(ctx context.Context, f BoardFilter) ([]Standing, error) {
	q := leaderboardSQL(f)
	return queryAll(ctx, s, pgx.RowToStructByPos[Standing], q.sql, q.args...)
}

func leaderboardSQL(f BoardFilter) (q statement) {
	by := pgx.Identifier{f.By}.Sanitize()
	q.add(`SELECT player_id, `+by+`, games, wins, points, best FROM standings WHERE kind = ? AND period = ?`, string(f.Kind), f.Period)
	q.add(`AND since = `+sinceSQL("$2", "?::timestamptz")+` AND `+by+` IS NOT NULL`, f.Now)
	if f.After != nil {
		q.add(`AND (`+by+`, player_id) < (?::bigint, ?)`, f.After.Value, dbID(f.After.Player))
	}
	q.add(`ORDER BY standings.`+by+` DESC, player_id DESC LIMIT ?`, f.Limit)
	return q
}
