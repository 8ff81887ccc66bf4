package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/push"
)

// No statement here ends a subscription with its token. The trigger tokens_ended does that, for every way in which one can end.

// PushKeys are empty until some are added.
func (s *Store) PushKeys(ctx context.Context) (push.Keys, error) {
	return queryOne(ctx, s, nil, pgx.RowToStructByPos[push.Keys], `SELECT public_key, private_key FROM push_keys WHERE id = 1`)
}

// AddPushKeys does nothing if there are some.
func (s *Store) AddPushKeys(ctx context.Context, keys push.Keys) error {
	_, err := s.exec(ctx, `INSERT INTO push_keys (public_key, private_key) VALUES ($1, $2) ON CONFLICT DO NOTHING`, keys.Public, keys.Private)
	return err
}

// Subscribe replaces a device's subscription, and any other with that endpoint. The same one again changes nothing, and keeps its queued pushes.
func (s *Store) Subscribe(ctx context.Context, sub push.Subscription, device account.Device, key engine.RetryKey, now time.Time) error {
	return s.saveOnce(ctx, key, now, func(ctx context.Context, tx *transaction) error {
		if _, err := checkPlayer(ctx, tx, device.Player, device.SignedIn); err != nil {
			return err
		}
		row := []any{device.Player, device.TokenHash, sub.Endpoint, string(sub.P256DH), string(sub.Auth), sub.Site}
		tx.Queue(`
			DELETE FROM push_subscriptions WHERE ((player_id = $1 AND token_hash = $2) OR endpoint = $3)
			AND (player_id, token_hash, endpoint, p256dh, auth, site) <> ($1, $2, $3, $4, $5, $6)`, row...)
		tx.Queue(`
			WITH added AS (
				INSERT INTO push_subscriptions (player_id, token_hash, endpoint, p256dh, auth, site, id) VALUES ($1, $2, $3, $4, $5, $6, $7)
				ON CONFLICT DO NOTHING RETURNING id
			) UPDATE players SET changed_at = clock_timestamp() WHERE id = $1 AND EXISTS (SELECT FROM added)`, append(row, sub.ID)...)
		return nil
	})
}

// Unsubscribe deletes a device's subscription, if it has one.
func (s *Store) Unsubscribe(ctx context.Context, device account.Device, key engine.RetryKey, now time.Time) error {
	return s.saveOnce(ctx, key, now, func(_ context.Context, tx *transaction) error {
		tx.Queue(`DELETE FROM push_subscriptions WHERE player_id = $1 AND token_hash = $2`, device.Player, device.TokenHash)
		return nil
	})
}

// EndSubscription deletes one, if it is there.
func (s *Store) EndSubscription(ctx context.Context, id uuid.UUID) error {
	_, err := s.exec(ctx, `DELETE FROM push_subscriptions WHERE id = $1`, id)
	return err
}

// Subscriptions finds those that exist, but for a banned player's.
func (s *Store) Subscriptions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]push.Subscription, error) {
	rows, err := queryAll(ctx, s, pgx.RowToStructByPos[push.Subscription], `
		SELECT id, endpoint, p256dh, auth, site FROM push_subscriptions s
		WHERE id = ANY ($1::uuid[]) AND (SELECT NOT banned FROM players WHERE id = s.player_id)`, ids)
	found := make(map[uuid.UUID]push.Subscription, len(rows))
	for _, row := range rows {
		found[row.ID] = row
	}
	return found, err
}
