package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/admin"
)

// operatorsColumns are those of an admin.Player, from a row p.
const operatorsColumns = `id, name, username, (SELECT name FROM apps WHERE id = p.app_id), external_id, automated, banned, name_locked, created_at`

// PlayersBefore lists a page of the players who are not erased, newest first.
func (s *Store) PlayersBefore(ctx context.Context, before uuid.UUID, limit int) ([]admin.Player, error) {
	return queryLong(ctx, s, pgx.RowToStructByPos[admin.Player],
		`SELECT `+operatorsColumns+` FROM players p WHERE id < $1 AND name IS NOT NULL ORDER BY id DESC LIMIT $2`, before, limit)
}

// PlayerRecord reads a player who is not erased, with the last 20 names that they typed, or returns account.ErrNoPlayer.
func (s *Store) PlayerRecord(ctx context.Context, id uuid.UUID) (admin.PlayerRecord, error) {
	return queryOne(ctx, s, account.ErrNoPlayer, pgx.RowToStructByPos[admin.PlayerRecord], `
		SELECT `+operatorsColumns+`, cardinality(token_hashes), (SELECT count(*) FROM history WHERE player_id = $1),
			ARRAY(SELECT table_id FROM memberships m WHERE player_id = $1 AND `+notClosed+` ORDER BY 1 DESC),
			(SELECT coalesce(json_agg(l), '[]') FROM (SELECT table_id, text AS name FROM labels WHERE author_id = $1 ORDER BY id DESC LIMIT 20) l)
		FROM players p WHERE id = $1 AND name IS NOT NULL`, id)
}

// SetBanned takes a player off the leaderboards, or counts them in again.
func (s *Store) SetBanned(ctx context.Context, id uuid.UUID, banned bool) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		tx.Queue(`UPDATE players SET `+renamed+`, banned = $2 WHERE id = $1 AND name IS NOT NULL AND banned <> $2`, id, banned)
		if banned {
			tx.Queue(`DELETE FROM standings WHERE player_id = $1`, id)
			return nil
		}
		return lockPlayers(tx, []uuid.UUID{id}).recount(ctx, tx, id)
	})
}

// ImposeName changes a player's name, whether or not it is locked.
func (s *Store) ImposeName(ctx context.Context, id uuid.UUID, name string, locked bool) error {
	_, err := s.exec(ctx, `UPDATE players SET `+renamed+`, name = $2, name_locked = $3 WHERE id = $1 AND name IS NOT NULL`, id, name, locked)
	return err
}

// ResetPassword replaces a password and signs out every token, or returns account.ErrNoLogin.
func (s *Store) ResetPassword(ctx context.Context, id uuid.UUID, hash string, now time.Time) error {
	changed, err := s.exec(ctx, `
		UPDATE players SET changed_at = clock_timestamp(), password_hash = $2, token_hashes = '{}', signed_out_at = $3
		WHERE id = $1 AND username IS NOT NULL`, id, hash, now)
	if err == nil && changed == 0 {
		return account.ErrNoLogin
	}
	return err
}
