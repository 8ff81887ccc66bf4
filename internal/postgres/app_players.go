package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
)

// appPlayer is a player of an app, and when they were made.
type appPlayer struct {
	account.Player
	CreatedAt time.Time
}

const appPlayerSQL = `SELECT ` + playerColumns + `, created_at FROM players WHERE app_id = $1 AND external_id = $2`

var readAppPlayer = pgx.RowToStructByPos[appPlayer]

// AppPlayer finds a player by their external id, or account.ErrNoAppPlayer.
func (s *Store) AppPlayer(ctx context.Context, x account.External) (*account.Player, error) {
	p, err := s.appPlayer(ctx, x)
	return &p.Player, err
}

func (s *Store) appPlayer(ctx context.Context, x account.External) (appPlayer, error) {
	return queryOne(ctx, s, account.ErrNoAppPlayer, readAppPlayer, appPlayerSQL, x.App, x.ExternalID)
}

// PutAppPlayer stores a player, or renames the one with that external id, unless check refuses them.
// made holds for a retry of the request that made them too.
func (s *Store) PutAppPlayer(ctx context.Context, wanted *account.Player, key engine.RetryKey, check func(*account.Player) error) (_ *account.Player, made bool, err error) {
	var p appPlayer
	now := time.Now().Truncate(time.Microsecond)
	first, err := s.saveFirst(ctx, key, now, func(ctx context.Context, tx *transaction) error {
		tx.Queue(`
			INSERT INTO players (id, name, automated, token_hashes, app_id, external_id, created_at)
			SELECT $1, $2, $3, '{}', id, $5, $6 FROM apps WHERE id = $4 FOR KEY SHARE
			ON CONFLICT (app_id, external_id) WHERE app_id IS NOT NULL
			DO UPDATE SET changed_at = clock_timestamp(), name = excluded.name WHERE players.name <> excluded.name`,
			wanted.ID, wanted.Name, wanted.Automated, wanted.App, wanted.ExternalID, now)
		queueRead(tx, readAppPlayer, func(found appPlayer) { p = found }, appPlayerSQL, wanted.App, wanted.ExternalID)
		if err := tx.flush(ctx); err != nil {
			return err
		}
		if p.ID == uuid.Nil {
			return account.ErrNoApp
		}
		return check(&p.Player)
	})
	if err != nil || p.ID != uuid.Nil {
		return &p.Player, p.ID == wanted.ID, err
	}
	p, err = s.appPlayer(ctx, wanted.External)
	return &p.Player, p.CreatedAt.Equal(first), err
}

// AddAppToken signs an app's player in, unless this is a retry. It returns when that was first asked for.
func (s *Store) AddAppToken(ctx context.Context, id uuid.UUID, hash []byte, key engine.RetryKey, now time.Time) (first time.Time, err error) {
	return s.saveFirst(ctx, key, now, func(_ context.Context, tx *transaction) error {
		tx.Queue(addTokenSQL+` AND app_id IS NOT NULL`, id, hash, account.MaxTokens)
		return nil
	})
}
