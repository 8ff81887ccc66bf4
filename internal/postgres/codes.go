package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
)

// codeEnded takes away a player's sign-in code, and the right to a new password that a used one gave.
const codeEnded = `code_hash = NULL, recovery_hash = NULL`

// SetCode replaces a player's sign-in code, unless check refuses them or this is a retry. It returns when that was first asked for.
func (s *Store) SetCode(ctx context.Context, code account.Code, key engine.RetryKey, now time.Time, check account.Check) (first time.Time, err error) {
	return s.saveFirst(ctx, key, now, func(ctx context.Context, tx *transaction) error {
		if _, err := checkPlayer(ctx, tx, code.Player, check); err != nil {
			return err
		}
		tx.Queue(`UPDATE players SET changed_at = clock_timestamp(), code_hash = $2, code_expires_at = $3, code_by_operator = $4 WHERE id = $1`,
			code.Player, code.Hash(), code.Expires, code.ByOperator)
		return nil
	})
}

// PlayerByCode finds whose sign-in code has that hash and has not expired, or account.ErrBadCode.
func (s *Store) PlayerByCode(ctx context.Context, hash []byte, now time.Time) (*account.Player, error) {
	return queryOne(ctx, s, account.ErrBadCode, readPlayer, `SELECT `+playerColumns+` FROM players WHERE code_hash = $1 AND code_expires_at > $2`, hash, now)
}

// UseCode trades a sign-in code for a token, or returns account.ErrBadCode if it has ended since it was read.
// If the code is the operator's, the token may replace the player's password until a time.
func (s *Store) UseCode(ctx context.Context, code account.Code, tokenHash []byte, recoveryUntil time.Time) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		var used, recovers bool
		queueRead(tx, pgx.RowTo[bool], func(r bool) { used, recovers = true, r },
			`UPDATE players SET code_hash = NULL WHERE id = $1 AND code_hash = $2 RETURNING code_by_operator AND username IS NOT NULL`, code.Player, code.Hash())
		if err := tx.flush(ctx); err != nil {
			return err
		}
		if !used {
			return account.ErrBadCode
		}
		tx.Queue(addTokenSQL, code.Player, tokenHash, account.MaxTokens)
		if recovers {
			tx.Queue(`UPDATE players SET recovery_hash = $2, recovery_until = $3 WHERE id = $1`, code.Player, tokenHash, recoveryUntil)
		}
		return nil
	})
}
