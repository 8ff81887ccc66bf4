package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

type inviteCodeRow struct {
	Code    table.InviteCode
	TableID uuid.UUID
}

// inviteCodes fails an append whose new code is taken. It has no index by table, so a rebuild deletes by code.
var inviteCodes = func() projection {
	p := stateRows[inviteCodeRow]{
		rowsOf:  func(t *table.Table) []inviteCodeRow { return []inviteCodeRow{{t.InviteCode, t.ID}} },
		rowSize: 200,
		add:     insertOf[inviteCodeRow](`INSERT INTO invite_codes (code, table_id) VALUES (@Code, @TableID)`),
		remove:  forRowsOf[inviteCodeRow](`DELETE FROM invite_codes WHERE code = ANY (@Code::text[])`),
	}.projection()
	p.rebuild = func(b *batch) error {
		b.Queue(`DELETE FROM invite_codes WHERE code = $1`, b.changes[0].Draft.InviteCode)
		return p.write(b)
	}
	return p
}()

// TableByCode finds the table behind an invite code, or table.ErrNoInvite.
func (s *Store) TableByCode(ctx context.Context, code table.InviteCode) (uuid.UUID, error) {
	id, err := queryOne(ctx, s, table.ErrNoInvite, pgx.RowTo[uuid.UUID], `SELECT table_id FROM invite_codes WHERE code = $1`, code)
	if err != nil {
		return id, err
	}
	// No rebuild can find a code that its table no longer has, so the table has the last word.
	return queryOne(ctx, s, table.ErrNoInvite, pgx.RowTo[uuid.UUID], `SELECT id FROM tables WHERE id = $1 AND snapshot ->> 'invite_code' = $2`, id, code)
}
