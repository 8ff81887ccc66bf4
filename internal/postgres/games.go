package postgres

import (
	"cmp"
	"context"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

type gameRow struct {
	TableID uuid.UUID
	Number  int
	ID      uuid.UUID
	Summary *table.GameSummary
}

var setGames = statementOf[[]gameRow](`
	INSERT INTO games (table_id, number, id, summary) SELECT * FROM unnest(@TableID::uuid[], @Number::int[], @ID::uuid[], @Summary::json[])
	ON CONFLICT (table_id, number) DO UPDATE SET (id, summary) = (excluded.id, excluded.summary)`)

var readGame = pgx.RowTo[*table.GameSummary]

// Game finds a game's summary, or table.ErrNoGame.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (*table.GameSummary, error) {
	return queryOne(ctx, s, table.ErrNoGame, readGame, `SELECT summary FROM games WHERE id = $1`, id)
}

// GamesAt lists a page of a table's games, newest first, below a number; 0 starts at the latest.
func (s *Store) GamesAt(ctx context.Context, tableID uuid.UUID, before, limit int) (games []*table.GameSummary, more bool, err error) {
	return queryPage(ctx, s, limit, readGame, `SELECT summary FROM games WHERE table_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3`,
		tableID, cmp.Or(before, math.MaxInt32), limit+1)
}
