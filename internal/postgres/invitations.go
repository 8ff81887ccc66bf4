package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/pairing"
	"parlor/internal/table"
)

type invitationRow struct {
	TableID, To, From, Host uuid.UUID
	Muted                   bool // or without a seat
}

var invitations = stateRows[invitationRow]{
	rowsOf: func(t *table.Table) (rows []invitationRow) {
		full := !t.HasSeat()
		for _, i := range t.Invitations {
			rows = append(rows, invitationRow{t.ID, i.To, i.From, t.HostID, i.Muted || full})
		}
		return rows
	},
	rowSize: 500,
	add: insertOf[invitationRow](`
		INSERT INTO invitations (table_id, player_id, sender_id, host_id, muted) VALUES (@TableID, @To, @From, @Host, @Muted) ON CONFLICT DO NOTHING`),
	remove: forRowsOf[invitationRow](`
		DELETE FROM invitations WHERE table_id = ANY (@TableID::uuid[])
		AND ((table_id, player_id, sender_id) IN (SELECT * FROM unnest(@TableID::uuid[], @To::uuid[], @From::uuid[]))) IS TRUE`),
}.projection().rebuiltIn("invitations")

// offered holds for an invitation i that its player may hear of, and could take.
const offered = `(NOT i.muted AND (SELECT true FROM blocks WHERE player_id = i.player_id AND blocked_id = i.sender_id) IS NULL
	AND (SELECT true FROM blocks WHERE player_id = i.host_id AND blocked_id = i.player_id) IS NULL)`

// Mail counts the open invitations that limit another between two players.
func (s *Store) Mail(ctx context.Context, from, to uuid.UUID) (pairing.Mail, error) {
	return queryOne(ctx, s, pgx.ErrNoRows, pgx.RowToStructByPos[pairing.Mail], `
		SELECT EXISTS (SELECT FROM blocks WHERE player_id = $2 AND blocked_id = $1),
		       (SELECT count(*) FROM invitations WHERE sender_id = $1),
		       count(*) FILTER (WHERE sender_id = $1),
		       count(*) FILTER (WHERE sender_id = $1 OR `+offered+`)
		FROM invitations i WHERE player_id = $2`, from, to)
}
