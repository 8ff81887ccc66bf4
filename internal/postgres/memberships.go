package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

var memberships = playersAt("memberships", (*table.Table).Players)

// playersAt is a projection with a row for each of some players at a table, in the SQL table of that name.
func playersAt(name string, playersOf func(*table.Table) []uuid.UUID) projection {
	type row struct{ TableID, Player uuid.UUID }
	return stateRows[row]{
		rowsOf: func(t *table.Table) (rows []row) {
			for _, player := range playersOf(t) {
				rows = append(rows, row{t.ID, player})
			}
			return rows
		},
		rowSize: 200,
		add:     insertOf[row](`INSERT INTO ` + name + ` (table_id, player_id) VALUES (@TableID, @Player) ON CONFLICT DO NOTHING`),
		remove: forRowsOf[row](`
			DELETE FROM ` + name + ` WHERE table_id = ANY (@TableID::uuid[])
			AND ((table_id, player_id) IN (SELECT * FROM unnest(@TableID::uuid[], @Player::uuid[]))) IS TRUE`),
	}.projection().rebuiltIn(name)
}

// notClosed holds for a membership m at such a table.
const notClosed = `(SELECT status <> 'closed' FROM tables WHERE id = m.table_id)`

// OpenTablesOf lists the tables, made since a time and not closed, of which a player is a member.
func (s *Store) OpenTablesOf(ctx context.Context, player uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT table_id FROM memberships m
		WHERE player_id = $1 AND table_id >= $2 AND `+notClosed, player, firstIDAt(since))
}

// StrandedPlayers lists those who are gone, yet are members of a table that is not closed.
func (s *Store) StrandedPlayers(ctx context.Context) ([]uuid.UUID, error) {
	return queryLong(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT DISTINCT player_id FROM memberships m WHERE `+notClosed+` AND player_id IN (
			SELECT id FROM players WHERE `+gone+`)
		UNION SELECT id FROM players WHERE `+gone+` AND id IN (SELECT unnest(players) FROM leagues)`)
}
