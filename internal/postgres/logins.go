package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
)

const loginsByKeySQL = `SELECT id, username, username_key, password_hash FROM players WHERE username IS NOT NULL AND username_key = $1 ORDER BY id`

var readLogin = pgx.RowToStructByPos[account.Login]

// LoginsByKey lists the logins that have an account.UsernameKey, the oldest player's first.
func (s *Store) LoginsByKey(ctx context.Context, key string) ([]account.Login, error) {
	return queryAll(ctx, s, readLogin, loginsByKeySQL, key)
}

// SetLogin gives a player a login, and with it their places on the leaderboards, unless check refuses
// them, or returns account.ErrUsernameTaken. If onlyToken is given, every other token and the sign-in code end.
func (s *Store) SetLogin(ctx context.Context, l account.Login, onlyToken []byte, check account.Check) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		// Old logins may share a key, so no unique index can decide a race for one.
		tx.Queue(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, l.UsernameKey)
		before := lockPlayers(tx, []uuid.UUID{l.Player})
		var alike []account.Login
		queueRead(tx, readLogin, func(l account.Login) { alike = append(alike, l) }, loginsByKeySQL, l.UsernameKey)
		// This comes second, so that an erasure which commits in between hides from neither.
		queueRead(tx, pgx.RowTo[uuid.UUID], func(id uuid.UUID) { alike = append(alike, account.Login{Player: id}) },
			erasedBansSQL, account.UsernameHash(l.Username), nil)
		if _, err := checkPlayer(ctx, tx, l.Player, check); err != nil {
			return err
		}
		if l.Taken(alike) {
			return account.ErrUsernameTaken
		}
		tx.Queue(`
			UPDATE players SET changed_at = clock_timestamp(), username = $2, username_key = $3, password_hash = $4,
				token_hashes = ARRAY(SELECT hash FROM unnest(token_hashes) hash WHERE hash = coalesce($5, hash)), sign_outs = sign_outs + ($5 IS NOT NULL)::int
			WHERE id = $1 AND name IS NOT NULL`, l.Player, l.Username, l.UsernameKey, l.PasswordHash, onlyToken)
		if onlyToken != nil {
			tx.Queue(`UPDATE players SET `+codeEnded+` WHERE id = $1`, l.Player)
		}
		if before[l.Player].Listed {
			return nil // they have their places, and a recount would hold up every commit that needs them
		}
		after := lockPlayers(tx, []uuid.UUID{l.Player})
		if err := tx.flush(ctx); err != nil || !after[l.Player].Listed {
			return err
		}
		return after.recount(ctx, tx, l.Player)
	})
}

// keyUsernames makes the keys that a migration cleared, since SQL cannot. Nodes may do so
// together, and the next one finishes what an interrupted one left.
func (s *Store) keyUsernames(ctx context.Context) error {
	type row struct {
		ID       uuid.UUID
		Username string
	}
	for {
		rows, err := queryAll(ctx, s, pgx.RowToStructByPos[row],
			`SELECT id, username FROM players WHERE username IS NOT NULL AND username_key IS NULL LIMIT 1000`)
		if err != nil || len(rows) == 0 {
			return err
		}
		ids, keys := make([]uuid.UUID, len(rows)), make([]string, len(rows))
		for i, r := range rows {
			ids[i], keys[i] = r.ID, account.UsernameKey(r.Username)
		}
		err = s.save(ctx, func(_ context.Context, tx *transaction) error {
			lockPlayers(tx, ids)
			tx.Queue(`
				UPDATE players p SET username_key = k.key FROM unnest($1::uuid[], $2::text[]) k (id, key)
				WHERE p.id = k.id AND p.username IS NOT NULL AND p.username_key IS NULL`, ids, keys)
			return nil
		})
		if err != nil {
			return err
		}
	}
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

// RemoveToken signs one device out, or with no hash all. The player's sign-in code ends too, since the device may still
// show it, but the operator's ends only with all.
func (s *Store) RemoveToken(ctx context.Context, id uuid.UUID, hash []byte, now time.Time) error {
	_, err := s.exec(ctx, `
		UPDATE players SET changed_at = clock_timestamp(), token_hashes = ARRAY(SELECT hash FROM unnest(token_hashes) hash WHERE hash <> $2),
			signed_out_at = CASE WHEN $2 <> ANY (token_hashes) THEN signed_out_at ELSE $3 END, sign_outs = sign_outs + ($2 IS NULL)::int,
			code_hash = CASE WHEN code_by_operator AND $2 IS NOT NULL THEN code_hash END
		WHERE id = $1 AND name IS NOT NULL`, id, hash, now)
	return err
}
