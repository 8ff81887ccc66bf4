package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

// awaited leads from a player to the tables that wait for them between games.
var awaited = playersAt("awaited", func(t *table.Table) (players []uuid.UUID) {
	for _, item := range t.Awaited() {
		players = append(players, item.Player)
	}
	return players
})

// InboxEntries lists those of some players, always in the same order.
func (s *Store) InboxEntries(ctx context.Context, players []uuid.UUID) ([]table.InboxEntry, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[table.InboxEntry], `
		SELECT p.id, c.* FROM unnest($1::uuid[]) p (id), LATERAL (
			(SELECT table_id, $3::uuid FROM running_games WHERE player_id = p.id ORDER BY game_id DESC LIMIT $2)
			UNION ALL
			(SELECT table_id, $3 FROM awaited WHERE player_id = p.id ORDER BY table_id DESC LIMIT $2)
			UNION ALL
			SELECT table_id, sender_id FROM invitations i WHERE player_id = p.id AND `+offered+`
		) c ORDER BY 1, 2, 3`, players, table.MaxInboxTables, uuid.Nil)
}
