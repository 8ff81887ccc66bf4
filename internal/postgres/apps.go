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

// DismantleApp takes some players from an app, and deletes it once it has none. Those who have no
// login are signed out and leave the leaderboards. It sets no changed_at, which would flood the
// nodes: they distrust a player whose app has gone.
func (s *Store) DismantleApp(ctx context.Context, id uuid.UUID, most int) (taken int, err error) {
	var players []uuid.UUID
	err = s.save(ctx, func(ctx context.Context, tx *transaction) error {
		if _, err := lockApp(ctx, tx, id, `FOR UPDATE`); err != nil { // which keeps new players out
			return err
		}
		queueRead(tx, pgx.RowTo[uuid.UUID], func(p uuid.UUID) { players = append(players, p) }, `SELECT id FROM players WHERE app_id = $1 LIMIT $2`, id, most)
		if err := tx.flush(ctx); err != nil {
			return err
		}
		if len(players) == 0 {
			tx.Queue(`DELETE FROM apps WHERE id = $1`, id)
			return nil
		}
		lockPlayers(tx, players)
		tx.Queue(`DELETE FROM standings s WHERE player_id = ANY ($1::uuid[]) AND (SELECT username IS NULL FROM players WHERE id = s.player_id)`, players)
		tx.Queue(`UPDATE standings SET app_id = NULL WHERE player_id = ANY ($1::uuid[])`, players)
		tx.Queue(`
			UPDATE players SET app_id = NULL, external_id = NULL, code_hash = NULL, token_hashes = CASE WHEN username IS NULL THEN '{}' ELSE token_hashes END
			WHERE id = ANY ($1::uuid[])`, players)
		return nil
	})
	return len(players), err
}
