package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
)

// Every update of a player sets changed_at, which tells the other nodes, and passes over one who is erased, unless it lifts their ban.

// renamed is that for an update after which others see another name.
const renamed = `changed_at = clock_timestamp(), renamed_at = clock_timestamp()`

// gone holds for the players who are banned, or cannot return unless the operator makes them a code.
const gone = `(banned OR (token_hashes = '{}' AND username IS NULL AND app_id IS NULL))`

// unbanned drops the hashes that a ban keeps of an erased player, but for one byte, which names nobody and is enough for ErasedWithin.
const unbanned = `banned = false, username_hash = NULL, external_id_hash = substr(external_id_hash, 1, 1)`

// CreatePlayer stores a guest.
func (s *Store) CreatePlayer(ctx context.Context, p *account.Player) error {
	_, err := s.exec(ctx, `INSERT INTO players (id, name, automated, token_hashes) VALUES ($1, $2, $3, $4)`, p.ID, p.Name, p.Automated, p.TokenHashes)
	return err
}

const playerColumns = `id, coalesce(name, ''), coalesce(username, ''), coalesce(password_hash, ''), automated, banned, name_locked,
	token_hashes, sign_outs, recovery_hash, coalesce(recovery_until, '0001-01-01Z'), app_id, coalesce(external_id, '')`

var readPlayer = pgx.RowToAddrOfStructByPos[account.Player]

// Players reads those of the players who exist, erased or not.
func (s *Store) Players(ctx context.Context, ids []uuid.UUID) ([]*account.Player, error) {
	return queryAll(ctx, s, readPlayer, `SELECT `+playerColumns+` FROM players WHERE id = ANY ($1::uuid[])`, ids)
}

// PlayerChanges lists the latest change of each player who changed within that long, by the database's clock.
func (s *Store) PlayerChanges(ctx context.Context, within time.Duration) ([]account.Change, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[account.Change], `
		SELECT id, changed_at, CASE WHEN renamed_at > now() - $1::interval THEN renamed_at END, `+gone+`
		FROM players WHERE changed_at > now() - $1::interval`, within)
}

// StillMembers picks the players who are members of a league, or of a table that is not closed.
func (s *Store) StillMembers(ctx context.Context, players []uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT player_id FROM memberships m WHERE player_id = ANY ($1::uuid[]) AND `+notClosed+`
		UNION SELECT p FROM unnest($1) p WHERE EXISTS (SELECT FROM leagues WHERE players @> ARRAY[p])`, players)
}

// RenamePlayer changes a player's name, unless check refuses them.
func (s *Store) RenamePlayer(ctx context.Context, id uuid.UUID, name string, check account.Check) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		if _, err := checkPlayer(ctx, tx, id, check); err != nil {
			return err
		}
		tx.Queue(`UPDATE players SET `+renamed+`, name = $2 WHERE id = $1 AND name <> $2`, id, name)
		return nil
	})
}

// ErasePlayer removes a player's name, login, external id, tokens, standings and blocks, every name
// that they typed, and what the operator wrote about them. A ban stays, with the hashes that it holds against.
func (s *Store) ErasePlayer(ctx context.Context, id uuid.UUID, key engine.RetryKey, now time.Time, check account.Check) error {
	return s.saveOnce(ctx, key, now, func(ctx context.Context, tx *transaction) error {
		p, err := checkPlayer(ctx, tx, id, check)
		if err != nil || p.Erased() {
			return err
		}
		tx.Queue(`UPDATE players SET username_hash = $2, external_id_hash = $3 WHERE id = $1`, id, account.UsernameHash(p.Username), p.ExternalIDHash())
		if !p.Banned || (p.Username == "" && p.App == uuid.Nil) { // a guest leaves nothing to ban
			tx.Queue(`UPDATE players SET `+unbanned+` WHERE id = $1`, id)
		}
		erasePlayers(tx, []uuid.UUID{id})
		return nil
	})
}

// checkPlayer locks a player, and flushes tx to check them. One who does not exist is checked as if erased.
func checkPlayer(ctx context.Context, tx *transaction, id uuid.UUID, check account.Check) (*account.Player, error) {
	p := &account.Player{ID: id}
	queueRead(tx, readPlayer, func(found *account.Player) { p = found }, `SELECT `+playerColumns+` FROM players WHERE id = $1 FOR NO KEY UPDATE`, id)
	if err := tx.flush(ctx); err != nil {
		return nil, err
	}
	return p, check(p)
}

func erasePlayers(tx *transaction, ids []uuid.UUID) {
	tx.Queue(`
		UPDATE players SET `+renamed+`, name = NULL, username = NULL, username_key = NULL, password_hash = NULL,
			token_hashes = '{}', signed_out_at = NULL, app_id = NULL, external_id = NULL, name_locked = false, `+codeEnded+`
		WHERE id = ANY ($1::uuid[]) AND name IS NOT NULL`, ids)
	tx.Queue(`DELETE FROM labels WHERE author_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`DELETE FROM standings WHERE player_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`DELETE FROM blocks WHERE player_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`DELETE FROM presence WHERE player_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`UPDATE audit SET note = NULL, reason = NULL WHERE subject = ANY ($1::uuid[])`, ids)
}
