package postgres

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"parlor/internal/engine"
	"parlor/internal/league"
	"parlor/internal/platform/share"
	"parlor/internal/table"
	"parlor/internal/webhook"
)

// League reads one with its name, or league.ErrNotFound.
func (s *Store) League(ctx context.Context, id uuid.UUID) (*league.League, error) {
	return s.oneLeague(ctx, league.ErrNotFound, `WHERE id = $1`, id)
}

// LeagueByCode finds the league behind an invite code, or table.ErrNoInvite.
func (s *Store) LeagueByCode(ctx context.Context, code table.InviteCode) (*league.League, error) {
	return s.oneLeague(ctx, table.ErrNoInvite, `WHERE invite_code = $1 AND players <> '{}'`, code)
}

// LeaguesOf lists a player's leagues, the latest to change first.
func (s *Store) LeaguesOf(ctx context.Context, player uuid.UUID) ([]*league.League, error) {
	return s.leagues(ctx, `WHERE players @> ARRAY[$1::uuid] ORDER BY changed_at DESC, id DESC`, player)
}

func (s *Store) oneLeague(ctx context.Context, missing error, where string, arg any) (*league.League, error) {
	found, err := s.leagues(ctx, where, arg)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, missing
	}
	return found[0], nil
}

func (s *Store) leagues(ctx context.Context, where string, arg any) ([]*league.League, error) {
	found, err := queryAll(ctx, s, pgx.RowTo[*league.League], `SELECT state FROM leagues `+where, arg)
	if err != nil {
		return nil, err
	}
	keys := make([]table.LabelKey, len(found))
	for i, l := range found {
		keys[i] = table.LabelKey{TableID: l.ID, ID: l.NameID}
	}
	names, err := s.Labels(ctx, keys)
	for _, l := range found {
		l.Name = names[l.NameID]
	}
	return found, err
}

// LeagueIDsOf lists the leagues that a player is in.
func (s *Store) LeagueIDsOf(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT id FROM leagues WHERE players @> ARRAY[$1::uuid]`, player)
}

// InLeague reports whether a player is a member.
func (s *Store) InLeague(ctx context.Context, id, player uuid.UUID) (bool, error) {
	return queryOne(ctx, s, nil, pgx.RowTo[bool], `SELECT $2 = ANY (players) FROM leagues WHERE id = $1`, id, player)
}

// SaveLeague locks players before the league, as an append does.
func (s *Store) SaveLeague(ctx context.Context, c *league.Change) error {
	webhooks, err := s.roundWebhooks(ctx, c)
	if err != nil {
		return err
	}
	share.Charge(ctx, share.Stored, 1500+100*len(c.Members))
	err = s.save(ctx, func(ctx context.Context, tx *transaction) error {
		var (
			author lockedPlayers
			saved  bool
		)
		if c.Renamed {
			author = lockPlayers(tx, []uuid.UUID{c.Name.Author})
		}
		if c.Left != uuid.Nil { // every node then checks what they are watching
			tx.Queue(`UPDATE players SET changed_at = clock_timestamp() WHERE id = $1 AND name IS NOT NULL`, c.Left)
		}
		sql := updateLeague
		if c.Version == 1 {
			sql = `INSERT INTO leagues (id, version, invite_code, players, changed_at, due_at, state) VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING true`
		}
		var due zeronull.Timestamptz
		if c.Stage != league.Between {
			due = zeronull.Timestamptz(c.At.Add(league.Lease))
		}
		queueRead(tx, pgx.RowTo[bool], func(bool) { saved = true }, sql, c.ID, c.Version, c.InviteCode, c.Players(), c.At, due, c.League)
		if err := tx.flush(ctx); err != nil {
			return err
		} else if !saved {
			return engine.ErrConflict
		}
		if c.Renamed && !author[c.Name.Author].erased {
			addLabels.queue(tx, []labelRow{{c.ID, c.Name}})
		}
		if r := c.Paired; r != nil {
			tx.Queue(`INSERT INTO league_rounds (league_id, season, round, bye, bye_points, pairing) VALUES ($1, $2, $3, $4, $5, $6)`,
				c.ID, r.Season, r.Number, zeronull.UUID(r.Bye), r.ByePoints(), r)
		}
		addWebhooks.queue(tx, webhooks)
		keepLeagueKey(tx, c)
		return nil
	})
	if sqlState(err) == uniqueViolation {
		return engine.ErrConflict
	}
	for _, w := range webhooks {
		s.WakeWebhooks(w.App)
	}
	return err
}

const updateLeague = `
	UPDATE leagues SET version = $2, invite_code = $3, players = $4, changed_at = $5, due_at = least(due_at, $6), state = $7
	WHERE id = $1 AND version = $2 - 1 RETURNING true`

// keepLeagueKey keeps a retry key as an append does, with the league in the place of a table.
func keepLeagueKey(tx *transaction, c *league.Change) {
	if !c.Key.Given() {
		return
	}
	tx.Queue(`INSERT INTO retry_keys (table_id, key, at, request, seq) VALUES ($1, $2, $3, $4, $5)`, c.ID, c.Key.ID, c.At, c.Key.Request, c.Mark())
	if c.Key.Tableless {
		addCreationKeys.queue(tx, []creationKeyRow{{c.Key, c.ID, c.At, c.Mark()}})
	}
}

// CheckKeyIsNew implements league.Store. On Citus a league shows a commit before its keys' shard does, and only an insert waits for that.
func (s *Store) CheckKeyIsNew(ctx context.Context, id uuid.UUID, key engine.RetryKey) error {
	if !s.mayBeCitus.Load() {
		return nil
	}
	err := s.save(ctx, func(ctx context.Context, tx *transaction) error {
		_, fresh, err := useKey(ctx, tx, id, key, s.now())
		if err == nil && !fresh {
			return engine.ErrConflict
		}
		return cmp.Or(err, engine.ErrNoReceipt) // which rolls it back
	})
	if errors.Is(err, engine.ErrNoReceipt) {
		return nil
	}
	return err
}

// roundWebhooks has one for each app that has a member in the league.
func (s *Store) roundWebhooks(ctx context.Context, c *league.Change) ([]webhookRow, error) {
	if c.News == nil {
		return nil, nil
	}
	return queryAll(ctx, s, func(row pgx.CollectableRow) (webhookRow, error) {
		news := *c.News
		w := webhookRow{uuid.Must(uuid.NewV7()), c.ID, c.At, webhook.Addressed{Notice: table.Notice{Kind: c.Kind, At: c.At, Round: &news}}}
		err := row.Scan(&w.App, &news.Players)
		return w, err
	}, `SELECT app_id, array_agg(id ORDER BY id) FROM players WHERE id = ANY ($1::uuid[]) AND app_id IS NOT NULL GROUP BY app_id`, c.Players())
}

// NextLeagueDue is NextDue for leagues.
func (s *Store) NextLeagueDue(ctx context.Context) (time.Time, error) {
	return queryTime(ctx, s, `SELECT min(due_at) FROM leagues`)
}

// ClaimLeagues is ClaimDue for leagues.
func (s *Store) ClaimLeagues(ctx context.Context, now, lease time.Time, limit int) (claimed []league.Timer, err error) {
	err = s.inOneTrip(ctx, func(tx *transaction) {
		queueRead(tx, pgx.RowTo[uuid.UUID], func(id uuid.UUID) { claimed = append(claimed, league.Timer{LeagueID: id, Lease: lease}) }, `
			UPDATE leagues SET due_at = $2
			WHERE id = ANY (ARRAY(SELECT id FROM leagues WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
			RETURNING id`, now, lease, limit)
	})
	return claimed, err
}

// RescheduleLeagues gives claimed leagues back. One that has had a change or a result since stays due.
func (s *Store) RescheduleLeagues(ctx context.Context, timers []league.Timer) error {
	return s.inOneTrip(ctx, func(tx *transaction) {
		for _, t := range timers {
			tx.Queue(`
				UPDATE leagues SET due_at = $4 WHERE id = (SELECT id FROM leagues WHERE id = $1 AND version = $2 AND due_at = $3 FOR UPDATE SKIP LOCKED)`,
				t.LeagueID, t.Version, t.Lease, zeronull.Timestamptz(t.Due))
		}
	})
}
