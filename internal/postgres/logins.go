package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
)

// LoginByUsername finds a login by its UsernameKey, or account.ErrNoLogin.
func (s *Store) LoginByUsername(ctx context.Context, key string) (account.Login, error) {
	return queryOne(ctx, s, account.ErrNoLogin, pgx.RowToStructByPos[account.Login],
		`SELECT id, username, username_key, password_hash FROM players WHERE username_key = $1`, key)
}

// LoginOf finds a player's login, or account.ErrNoLogin.
func (s *Store) LoginOf(ctx context.Context, id uuid.UUID) (account.Login, error) {
	return queryOne(ctx, s, account.ErrNoLogin, pgx.RowToStructByPos[account.Login],
		`SELECT id, username, username_key, password_hash FROM players WHERE id = $1 AND username_key IS NOT NULL`, id)
}

// SetLogin gives a player a login, and with it their places on the leaderboards, or returns
// account.ErrUsernameTaken. If onlyToken is given, every other token is signed out.
func (s *Store) SetLogin(ctx context.Context, l account.Login, onlyToken []byte) error {
	err := s.save(ctx, func(ctx context.Context, tx *transaction) error {
		before := lockPlayers(tx, []uuid.UUID{l.Player})
		tx.Queue(`
			UPDATE players SET changed_at = clock_timestamp(), username = $2, username_key = $3, password_hash = $4,
				token_hashes = ARRAY(SELECT hash FROM unnest(token_hashes) hash WHERE hash = coalesce($5, hash))
			WHERE id = $1 AND name IS NOT NULL`, l.Player, l.Username, l.UsernameKey, l.PasswordHash, onlyToken)
		if err := tx.flush(ctx); err != nil || before[l.Player].Listed {
			return err // they have their places, and a recount would hold up every commit that needs them
		}
		after := lockPlayers(tx, []uuid.UUID{l.Player})
		if err := tx.flush(ctx); err != nil || !after[l.Player].Listed {
			return err
		}
		return after.recount(ctx, tx, l.Player)
	})
	if sqlState(err) == uniqueViolation {
		return account.ErrUsernameTaken
	}
	return err
}

// addTokenSQL takes the player, the hash and account.MaxTokens.
const addTokenSQL = `
	UPDATE players SET changed_at = clock_timestamp(), token_hashes = token_hashes[cardinality(token_hashes) - $3 + 2:] || $2::bytea
	WHERE id = $1 AND name IS NOT NULL`

// AddToken signs a player in, or returns account.ErrNoLogin if the login has changed since it was read.
func (s *Store) AddToken(ctx context.Context, l account.Login, hash []byte) error {
	changed, err := s.exec(ctx, addTokenSQL+` AND password_hash = $4`, l.Player, hash, account.MaxTokens, l.PasswordHash)
	if err == nil && changed == 0 {
		return account.ErrNoLogin
	}
	return err
}

// RemoveToken signs one device out, or with no hash all.
func (s *Store) RemoveToken(ctx context.Context, id uuid.UUID, hash []byte) error {
	_, err := s.exec(ctx, `
		UPDATE players SET changed_at = clock_timestamp(), token_hashes = ARRAY(SELECT hash FROM unnest(token_hashes) hash WHERE hash <> $2)
		WHERE id = $1 AND name IS NOT NULL`, id, hash)
	return err
}
