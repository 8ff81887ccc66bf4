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

var gameSummaries = changeRows[gameRow]{
	rowsOf: func(c *change) (rows []gameRow) {
		for _, r := range c.latestReports() {
			rows = append(rows, gameRow{c.Draft.ID, r.Number, r.ID, r.GameSummary})
		}
		return rows
	},
	rowSize: 2000,
	extra:   func(r gameRow) int { return 250 * len(r.Summary.Seats) },
	add:     setGames,
}.projection().rebuiltIn("games")

// latestReports has a game that starts and ends in one change only once, as it ended.
func (c *change) latestReports() (reports []table.Report) {
	for i, r := range c.Draft.Reports {
		if next := c.Draft.Reports[i+1:]; len(next) == 0 || next[0].ID != r.ID {
			reports = append(reports, r)
		}
	}
	return reports
}

var setGames = insertOf[gameRow](`
	INSERT INTO games (table_id, number, id, summary) VALUES (@TableID, @Number, @ID, @Summary)
	ON CONFLICT (table_id, number) DO UPDATE SET (id, summary) = (excluded.id, excluded.summary)`)

var readGame = pgx.RowTo[*table.GameSummary]

type runningGameRow struct{ GameID, Player, TableID uuid.UUID }

var runningGames = stateRows[runningGameRow]{
	rowsOf: func(t *table.Table) (rows []runningGameRow) {
		if t.Status() != table.Playing {
			return nil
		}
		for _, seat := range t.Latest.Seats {
			if seat.PlayerID != nil {
				rows = append(rows, runningGameRow{t.Latest.ID, *seat.PlayerID, t.ID})
			}
		}
		return rows
	},
	rowSize: 200,
	add:     insertOf[runningGameRow](`INSERT INTO running_games (game_id, player_id, table_id) VALUES (@GameID, @Player, @TableID) ON CONFLICT DO NOTHING`),
	remove:  forRowsOf[runningGameRow](`DELETE FROM running_games WHERE table_id = ANY (@TableID::uuid[])`),
}.projection().rebuiltIn("running_games")

// Game finds a game's summary, or table.ErrNoGame. One that runs needs only its table's shard.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (*table.GameSummary, error) {
	tables, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT table_id FROM running_games WHERE game_id = $1 LIMIT 1`, id)
	switch {
	case err != nil:
		return nil, err
	case len(tables) == 0:
		return queryOne(ctx, s, table.ErrNoGame, readGame, `SELECT summary FROM games WHERE id = $1`, id)
	}
	return queryOne(ctx, s, table.ErrNoGame, readGame, `SELECT summary FROM games WHERE id = $1 AND table_id = $2`, id, tables[0])
}

// GamesAt lists a page of a table's games, newest first, below a number; 0 starts at the latest.
func (s *Store) GamesAt(ctx context.Context, tableID uuid.UUID, before, limit int) (games []*table.GameSummary, more bool, err error) {
	return queryPage(ctx, s, limit, readGame, `SELECT summary FROM games WHERE table_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3`,
		tableID, cmp.Or(before, math.MaxInt32), limit+1)
}
