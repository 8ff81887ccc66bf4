package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/admin"
)

// SetAuditEntry adds an entry to the audit list, or brings it up to date.
func (s *Store) SetAuditEntry(ctx context.Context, e *admin.Entry) error {
	_, err := s.exec(ctx, `
		INSERT INTO audit (id, at, operator, command, subject, changes, outcome, note, reason)
		VALUES (@ID, @At, @Operator, @Command, @Subject, @Changes, @Outcome, nullif(@Note, ''), nullif(@Reason, ''))
		ON CONFLICT (id) DO UPDATE SET (subject, outcome, note, reason) = (excluded.subject, excluded.outcome, excluded.note, excluded.reason)`,
		pgx.StructArgs(e))
	return err
}

// AuditEntries lists entries, the latest first.
func (s *Store) AuditEntries(ctx context.Context, f admin.AuditFilter) ([]admin.Entry, error) {
	return queryLong(ctx, s, pgx.RowToStructByPos[admin.Entry], `
		SELECT id, at, operator, command, subject, changes, outcome, coalesce(note, ''), coalesce(reason, '') FROM audit WHERE true`+
		when(f.Subject != uuid.Nil, ` AND subject = @Subject`)+
		when(f.ChangesOnly, ` AND changes`)+`
		ORDER BY id DESC LIMIT @Limit`, pgx.StructArgs(f))
}
