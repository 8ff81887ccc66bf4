package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/admin"
)

const appsSQL = `SELECT id, name, keys, coalesce(webhook_url, '') FROM apps`

// readApp leaves out the keys that have expired.
func readApp(row pgx.CollectableRow) (*account.App, error) {
	app, err := pgx.RowToStructByPos[account.App](row)
	app.Expire(time.Now())
	return &app, err
}

// Apps reads them all, by name.
func (s *Store) Apps(ctx context.Context) ([]*account.App, error) {
	return queryAll(ctx, s, readApp, appsSQL+` ORDER BY name`)
}

// AddApp stores an app, or returns admin.ErrAppNameTaken.
func (s *Store) AddApp(ctx context.Context, app *account.App) error {
	_, err := s.exec(ctx, `INSERT INTO apps (id, name, keys, webhook_url) VALUES ($1, $2, $3, nullif($4, ''))`, app.ID, app.Name, app.Keys, app.WebhookURL)
	if sqlState(err) == uniqueViolation {
		return admin.ErrAppNameTaken
	}
	return err
}

// Rekey stores what change makes of an app's keys, or returns account.ErrNoApp.
func (s *Store) Rekey(ctx context.Context, id uuid.UUID, change func(*account.App)) error {
	return s.save(ctx, func(ctx context.Context, tx *transaction) error {
		app, err := lockApp(ctx, tx, id, `FOR NO KEY UPDATE`)
		if err == nil {
			change(app)
			tx.Queue(`UPDATE apps SET keys = $2 WHERE id = $1`, id, app.Keys)
		}
		return err
	})
}

func lockApp(ctx context.Context, tx *transaction, id uuid.UUID, lock string) (app *account.App, err error) {
	queueRead(tx, readApp, func(found *account.App) { app = found }, appsSQL+` WHERE id = $1 `+lock, id)
	if err = tx.flush(ctx); err == nil && app == nil {
		err = account.ErrNoApp
	}
	return app, err
}

// RemoveApp deletes an app and its webhooks, and counts the players who were its own. Those who have
// no login are signed out and leave the leaderboards. It has no time limit.
func (s *Store) RemoveApp(ctx context.Context, id uuid.UUID) (players int, err error) {
	err = s.transact(ctx, 0, func(tx *transaction) error {
		if _, err := lockApp(ctx, tx, id, `FOR UPDATE`); err != nil { // which keeps new players out
			return err
		}
		tx.Queue(`DELETE FROM apps WHERE id = $1`, id)
		tx.Queue(`DELETE FROM webhooks WHERE app_id = $1`, id)
		queueRead(tx, pgx.RowTo[int], func(n int) { players = n },
			`SELECT count(*) FROM (SELECT FROM players WHERE app_id = $1 ORDER BY id FOR UPDATE) locked`, id)
		tx.Queue(`DELETE FROM standings s WHERE app_id = $1 AND (SELECT username IS NULL FROM players WHERE id = s.player_id)`, id)
		tx.Queue(`UPDATE standings SET app_id = NULL WHERE app_id = $1`, id)
		// Nodes forget all players when an app goes, so changed_at need not flood them.
		tx.Queue(`
			UPDATE players SET app_id = NULL, external_id = NULL, token_hashes = CASE WHEN username IS NULL THEN '{}' ELSE token_hashes END
			WHERE app_id = $1`, id)
		return nil
	})
	return players, err
}
