package postgres

import (
	"cmp"
	"context"
	"hash/crc32"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
)

const appPlayerSQL = `SELECT ` + playerColumns + ` FROM players WHERE app_id = $1 AND external_id = $2`

// AppPlayer finds a player by their external id, or account.ErrNoAppPlayer.
func (s *Store) AppPlayer(ctx context.Context, x account.External) (*account.Player, error) {
	return queryOne(ctx, s, account.ErrNoAppPlayer, readPlayer, appPlayerSQL, x.App, x.ExternalID)
}

// AppPlayers lists an app's players by external id, from after the one given.
func (s *Store) AppPlayers(ctx context.Context, after account.External, limit int) (players []*account.Player, more bool, err error) {
	return queryPage(ctx, s, limit, readPlayer,
		`SELECT `+playerColumns+` FROM players WHERE app_id = $1 AND external_id > $2 ORDER BY external_id LIMIT $3`, after.App, after.ExternalID, limit+1)
}

// ErasedWithin reports whether the external id may be that of a player who was erased within that long, by the database's clock.
func (s *Store) ErasedWithin(ctx context.Context, x account.External, within time.Duration) (bool, error) {
	found, err := queryAll(ctx, s, pgx.RowTo[bool],
		`SELECT true FROM players WHERE changed_at > now() - $1::interval AND substr(external_id_hash, 1, 1) = $2`, within, x.ExternalIDHash()[:1])
	return len(found) > 0, err
}

// PutAppPlayer stores a player, or renames the one with that external id, unless check refuses them or it returns account.ErrExternalIDBanned.
// A retry finds the same player and the same made, or account.ErrNoAppPlayer if they have been erased.
func (s *Store) PutAppPlayer(
	ctx context.Context, wanted *account.Player, key engine.RetryKey, now time.Time, check account.Check,
) (p *account.Player, made bool, err error) {
	err = s.saveOnce(ctx, key, now, func(ctx context.Context, tx *transaction) error {
		tx.Queue(`
			INSERT INTO players (id, name, automated, token_hashes, app_id, external_id)
			SELECT $1, $2, $3, '{}', id, $5 FROM apps WHERE id = $4 FOR KEY SHARE
			ON CONFLICT (app_id, external_id) WHERE app_id IS NOT NULL
			DO UPDATE SET `+renamed+`, name = excluded.name WHERE players.name <> excluded.name AND NOT players.name_locked`,
			wanted.ID, wanted.Name, wanted.Automated, wanted.App, wanted.ExternalID)
		queueRead(tx, readPlayer, func(found *account.Player) { p = found }, appPlayerSQL, wanted.App, wanted.ExternalID)
		var banned error // read after the insert, which has waited for any erasure that was under way
		queueRead(tx, pgx.RowTo[uuid.UUID], func(uuid.UUID) { banned = account.ErrExternalIDBanned }, erasedBansSQL, nil, [][]byte{wanted.ExternalIDHash()})
		if err := tx.flush(ctx); err != nil || banned != nil {
			return cmp.Or(err, banned)
		}
		if p == nil {
			return account.ErrNoApp
		}
		made = p.ID == wanted.ID
		if key.Given() {
			tx.Queue(`UPDATE retry_keys SET seq = $3 WHERE table_id = $1 AND key = $2`, key.Player, key.ID, putMark(p, made))
		}
		return check(p)
	})
	if err != nil || p != nil {
		return p, made, err
	}
	if p, err = s.AppPlayer(ctx, wanted.External); err != nil {
		return nil, false, err
	}
	receipt, err := s.Receipt(ctx, key.Player, key)
	made = receipt.Seq == putMark(p, true)
	if err == nil && !made && receipt.Seq != putMark(p, false) {
		err = account.ErrNoAppPlayer
	}
	return p, made, err
}

// putMark is what the receipt of a put, which records no event, holds for a seq: a hash of its player, and whether it made them.
func putMark(p *account.Player, made bool) int {
	mark := int(crc32.ChecksumIEEE(p.ID[:]) >> 1)
	if made {
		return ^mark
	}
	return mark
}

// AddAppToken signs an app's player in, unless this is a retry. It returns when that was first asked for.
func (s *Store) AddAppToken(ctx context.Context, id uuid.UUID, hash []byte, key engine.RetryKey, now time.Time) (first time.Time, err error) {
	return s.saveFirst(ctx, key, now, func(_ context.Context, tx *transaction) error {
		tx.Queue(addTokenSQL+` AND app_id IS NOT NULL`, id, hash, account.MaxTokens)
		return nil
	})
}
