package postgres

import (
	"context"
	"encoding/binary"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

type membershipRow struct{ TableID, Player uuid.UUID }

var memberships = mirror[membershipRow]{
	rowsOf: func(t *table.Table) (rows []membershipRow) {
		for _, player := range t.Players() {
			rows = append(rows, membershipRow{t.ID, player})
		}
		return rows
	},
	add: statementOf[[]membershipRow](`
		INSERT INTO memberships (table_id, player_id) SELECT * FROM unnest(@TableID::uuid[], @Player::uuid[]) ON CONFLICT DO NOTHING`),
	remove: statementOf[[]membershipRow](`
		DELETE FROM memberships WHERE table_id = ANY (@TableID::uuid[])
		AND ((table_id, player_id) IN (SELECT * FROM unnest(@TableID::uuid[], @Player::uuid[]))) IS TRUE`),
}

// OpenTablesOf lists the tables, made since a time and not closed, of which a player is a member.
func (s *Store) OpenTablesOf(ctx context.Context, player uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	var earliest uuid.UUID // a UUIDv7 begins with its time
	binary.BigEndian.PutUint64(earliest[:], uint64(max(0, since.UnixMilli()))<<16)
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT table_id FROM memberships m
		WHERE player_id = $1 AND table_id >= $2 AND (SELECT status <> 'closed' FROM tables WHERE id = m.table_id)`, player, earliest)
}

// StrandedPlayers lists those who can never return, yet are members of a table that is not closed. It has no time limit.
func (s *Store) StrandedPlayers(ctx context.Context) ([]uuid.UUID, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT id FROM players p WHERE token_hashes = '{}' AND username IS NULL AND app_id IS NULL AND (
			SELECT true FROM memberships m
			WHERE player_id = p.id AND (SELECT status <> 'closed' FROM tables WHERE id = m.table_id) LIMIT 1)`)
	players, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	return players, s.classify(err)
}
