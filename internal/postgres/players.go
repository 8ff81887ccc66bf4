package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
)

// Every update of a player sets changed_at, which tells the other nodes, and passes over one who is erased.

// renamed is that for an update after which others see another name.
const renamed = `changed_at = clock_timestamp(), renamed_at = clock_timestamp()`

// CreatePlayer stores a guest.
func (s *Store) CreatePlayer(ctx context.Context, p *account.Player) error {
	_, err := s.exec(ctx, `INSERT INTO players (id, name, automated, token_hashes) VALUES ($1, $2, $3, $4)`, p.ID, p.Name, p.Automated, p.TokenHashes)
	return err
}

const playerColumns = `id, coalesce(name, ''), coalesce(username, ''), automated, banned, name_locked, token_hashes, app_id, coalesce(external_id, '')`

var readPlayer = pgx.RowToAddrOfStructByPos[account.Player]

// Players reads those of the players who exist, erased or not.
func (s *Store) Players(ctx context.Context, ids []uuid.UUID) ([]*account.Player, error) {
	return queryAll(ctx, s, readPlayer, `SELECT `+playerColumns+` FROM players WHERE id = ANY ($1::uuid[])`, ids)
}

// PlayerChanges lists the latest change of each player who changed within that long, by the database's clock.
func (s *Store) PlayerChanges(ctx context.Context, within time.Duration) ([]account.Change, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[account.Change],
		`SELECT id, changed_at, CASE WHEN renamed_at > now() - $1::interval THEN renamed_at END FROM players WHERE changed_at > now() - $1::interval`, within)
}

// RenamePlayer changes a player's name, unless check refuses them.
func (s *Store) RenamePlayer(ctx context.Context, id uuid.UUID, name string, check account.Check) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		if err := checkPlayer(ctx, tx, id, check); err != nil {
			return err
		}
		tx.Queue(`UPDATE players SET `+renamed+`, name = $2 WHERE id = $1 AND name <> $2`, id, name)
		return nil
	})
}

// ErasePlayer removes a player's name, login, external id, tokens, standings and blocks, every name
// that they typed, and what the operator wrote about them.
func (s *Store) ErasePlayer(ctx context.Context, id uuid.UUID, key engine.RetryKey, now time.Time, check account.Check) error {
	return s.saveOnce(ctx, key, now, func(ctx context.Context, tx *transaction) error {
		if err := checkPlayer(ctx, tx, id, check); err != nil {
			return err
		}
		erasePlayers(tx, []uuid.UUID{id})
		return nil
	})
}

// checkPlayer locks a player, and flushes tx to check them. One who does not exist is checked as if erased.
func checkPlayer(ctx context.Context, tx *transaction, id uuid.UUID, check account.Check) error {
	p := &account.Player{ID: id}
	queueRead(tx, readPlayer, func(found *account.Player) { p = found }, `SELECT `+playerColumns+` FROM players WHERE id = $1 FOR NO KEY UPDATE`, id)
	if err := tx.flush(ctx); err != nil {
		return err
	}
	return check(p)
}

func erasePlayers(tx *transaction, ids []uuid.UUID) {
	tx.Queue(`
		UPDATE players SET `+renamed+`, name = NULL, username = NULL, username_key = NULL, password_hash = NULL,
			token_hashes = '{}', signed_out_at = NULL, app_id = NULL, external_id = NULL, banned = false, name_locked = false
		WHERE id = ANY ($1::uuid[]) AND name IS NOT NULL`, ids)
	tx.Queue(`DELETE FROM labels WHERE author_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`DELETE FROM standings WHERE player_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`DELETE FROM blocks WHERE player_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`DELETE FROM presence WHERE player_id = ANY ($1::uuid[])`, ids)
	tx.Queue(`UPDATE audit SET note = NULL, reason = NULL WHERE subject = ANY ($1::uuid[])`, ids)
}
