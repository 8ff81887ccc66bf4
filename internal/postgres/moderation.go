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
const operatorsColumns = `id, coalesce(name, ''), username, (SELECT name FROM apps WHERE id = p.app_id), external_id, automated, banned, name IS NULL, name_locked, created_at`

// onRecord holds for the players whom the operator can find: all but the erased, unless those are banned.
const onRecord = `(name IS NOT NULL OR banned)`

// PlayersBefore lists a page of the players on record, newest first.
func (s *Store) PlayersBefore(ctx context.Context, before uuid.UUID, limit int) ([]admin.Player, error) {
	return queryLong(ctx, s, pgx.RowToStructByPos[admin.Player],
		`SELECT `+operatorsColumns+` FROM players p WHERE id < $1 AND `+onRecord+` ORDER BY id DESC LIMIT $2`, before, limit)
}

// TablesBefore lists a page of all tables, newest first.
func (s *Store) TablesBefore(ctx context.Context, before uuid.UUID, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT id FROM tables WHERE id < $1 ORDER BY id DESC LIMIT $2`, before, limit)
}

// PlayerRecord reads a player on record, with the last 20 names that they typed, or returns account.ErrNoPlayer.
func (s *Store) PlayerRecord(ctx context.Context, id uuid.UUID) (admin.PlayerRecord, error) {
	return queryOne(ctx, s, account.ErrNoPlayer, pgx.RowToStructByPos[admin.PlayerRecord], `
		SELECT `+operatorsColumns+`, cardinality(token_hashes), (SELECT count(*) FROM history WHERE player_id = $1),
			ARRAY(SELECT table_id FROM memberships m WHERE player_id = $1 AND `+notClosed+` ORDER BY 1 DESC),
			(SELECT coalesce(json_agg(l), '[]') FROM (SELECT table_id, text AS name FROM labels WHERE author_id = $1 ORDER BY id DESC LIMIT 20) l)
		FROM players p WHERE id = $1 AND `+onRecord, id)
}

// erasedBansSQL takes an account.UsernameHash, and a list of hashes of external ids.
const erasedBansSQL = `SELECT id FROM players WHERE banned AND (username_hash = $1 OR external_id_hash = ANY ($2::bytea[]))`

// ErasedBans lists the erased players whose ban holds against a username or any of those external ids.
func (s *Store) ErasedBans(ctx context.Context, username string, externals ...account.External) ([]uuid.UUID, error) {
	hashes := make([][]byte, len(externals))
	for i, x := range externals {
		hashes[i] = x.ExternalIDHash()
	}
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], erasedBansSQL, account.UsernameHash(username), hashes)
}

// SetBanned takes a player off the leaderboards, or counts them in again.
func (s *Store) SetBanned(ctx context.Context, id uuid.UUID, banned bool) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		if banned {
			tx.Queue(`UPDATE players SET `+renamed+`, banned = true, `+codeEnded+` WHERE id = $1 AND name IS NOT NULL AND NOT banned`, id)
			tx.Queue(`DELETE FROM standings WHERE player_id = $1`, id)
			return nil
		}
		tx.Queue(`UPDATE players SET `+renamed+`, `+unbanned+` WHERE id = $1 AND banned`, id)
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
		UPDATE players SET changed_at = clock_timestamp(), password_hash = $2, token_hashes = '{}', signed_out_at = $3, sign_outs = sign_outs + 1, `+codeEnded+`
		WHERE id = $1 AND username IS NOT NULL`, id, hash, now)
	if err == nil && changed == 0 {
		return account.ErrNoLogin
	}
	return err
}
