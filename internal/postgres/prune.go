package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// inUse holds for the table whose id is table_id, in a row t, if a league made it, or it has had a game, or an event
// since $2 that was neither a reaction nor the operator's reseeding. It goes by the log alone.
const inUse = `(SELECT true FROM events WHERE table_id = t.table_id AND (
	game <> 0 OR (at >= $2 AND type NOT IN ('member_reacted', 'table_reseeded')) OR CASE WHEN seq = 1 THEN data -> 'round' IS NOT NULL END) LIMIT 1)`

// idleLeague holds for a league l that never had a round, and has not changed since $2.
const idleLeague = `(changed_at < $2 AND (SELECT true FROM league_rounds WHERE league_id = l.id LIMIT 1) IS NULL)`

// LeagueIDs lists a page of all leagues.
func (s *Store) LeagueIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT id FROM leagues WHERE id > $1 ORDER BY id LIMIT $2`, after, limit)
}

// IdleLeagues picks those that never had a round, and have not changed since a time.
func (s *Store) IdleLeagues(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT id FROM leagues l WHERE id = ANY ($1::uuid[]) AND `+idleLeague, ids, since)
}

// IdleTables picks those that never had a game, and have had no event since a time.
func (s *Store) IdleTables(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT table_id FROM events t WHERE table_id = ANY ($1::uuid[]) AND seq = 1 AND `+inUse+` IS NULL`, ids, since)
}

// IdleGuests picks those who never played, have not changed or had a sign-in code since a time, and are part of no table or league but idle ones.
// It takes in the erased whenever that was, so that a prune finishes what an interrupted one began.
func (s *Store) IdleGuests(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	ids, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT id FROM players WHERE id = ANY ($1::uuid[]) AND username IS NULL AND app_id IS NULL AND NOT banned
		AND (name IS NULL OR greatest(created_at, changed_at, CASE WHEN code_hash IS NOT NULL THEN code_expires_at END) < $2)`, ids, since)
	if err != nil {
		return nil, err
	}
	if ids, err = s.neverPlayed(ctx, ids); err != nil || len(ids) == 0 {
		return nil, err
	}
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT unnest($1::uuid[])
		EXCEPT SELECT player_id FROM memberships t WHERE player_id = ANY ($1) AND `+inUse+`
		EXCEPT SELECT author_id FROM labels t WHERE author_id = ANY ($1) AND `+inUse+`
		EXCEPT SELECT unnest(players) FROM leagues l WHERE players && $1 AND NOT `+idleLeague+`
		EXCEPT SELECT bye FROM league_rounds WHERE bye = ANY ($1)
		EXCEPT (WITH typed AS MATERIALIZED (SELECT table_id, author_id FROM labels WHERE author_id = ANY ($1))
			SELECT author_id FROM typed JOIN leagues l ON id = table_id WHERE NOT `+idleLeague+`)
		EXCEPT SELECT player_id FROM invitations WHERE player_id = ANY ($1) AND table_id IN (
			SELECT table_id FROM events t WHERE table_id IN (SELECT table_id FROM invitations WHERE player_id = ANY ($1)) AND seq = 1 AND `+inUse+`)`,
		ids, since)
}

func (s *Store) neverPlayed(ctx context.Context, players []uuid.UUID) ([]uuid.UUID, error) {
	played, err := queryEach(ctx, s, pgx.RowTo[uuid.UUID], `SELECT player_id FROM history WHERE player_id = $1 LIMIT 1`, players, onlyArg)
	return without(players, played), err
}

// Visitors lists those who never played, and have left one of the tables that is not idle. No row leads from a player to such a table.
func (s *Store) Visitors(ctx context.Context, tables []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	left, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT DISTINCT (m ->> 'player_id')::uuid
		FROM (SELECT id, snapshot FROM tables WHERE id = ANY ($1::uuid[])) t (table_id, snapshot), json_array_elements(snapshot -> 'members') m
		WHERE m ->> 'left_at' IS NOT NULL AND m ->> 'player_id' IS NOT NULL AND `+inUse, tables, since)
	if err != nil {
		return nil, err
	}
	return s.neverPlayed(ctx, left)
}

// prunable reports whether a prune may be deleting the table as the change is written.
func (c *change) prunable() bool { return c.Before != nil && c.Before.Latest == nil }

// holdFromPruning keeps an append from extending a log that is being deleted. A statement after it sees if the table was pruned.
func holdFromPruning(tx *transaction, id uuid.UUID) {
	tx.Queue(`SELECT FROM events WHERE table_id = $1 AND seq = 1 FOR KEY SHARE`, id)
}

// DeleteIdleTables deletes the IdleTables, but for any that an append holds.
func (s *Store) DeleteIdleTables(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	const lock = `SELECT table_id FROM events WHERE table_id = $1 AND seq = 1 FOR UPDATE SKIP LOCKED`
	return s.pruneIdle(ctx, ids, since, s.IdleTables, lock, func(tx *transaction, idle []uuid.UUID) {
		deleteTables(tx, idle, func(projection) bool { return true })
		for _, name := range []string{"events", "retry_keys"} {
			tx.Queue(`DELETE FROM `+name+` WHERE table_id = ANY ($1::uuid[])`, idle)
		}
	})
}

// DeleteIdleLeagues deletes the IdleLeagues, but for any that are being changed.
func (s *Store) DeleteIdleLeagues(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	const lock = `SELECT id FROM leagues WHERE id = $1 FOR UPDATE SKIP LOCKED`
	return s.pruneIdle(ctx, ids, since, s.IdleLeagues, lock, func(tx *transaction, idle []uuid.UUID) {
		tx.Queue(`DELETE FROM leagues WHERE id = ANY ($1::uuid[])`, idle)
		for _, name := range []string{"labels", "retry_keys"} {
			tx.Queue(`DELETE FROM `+name+` WHERE table_id = ANY ($1::uuid[])`, idle)
		}
	})
}

// EraseIdleGuests erases the IdleGuests, but for any that are being changed.
func (s *Store) EraseIdleGuests(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	const lock = `SELECT id FROM players WHERE id = $1 FOR UPDATE SKIP LOCKED`
	return s.pruneIdle(ctx, ids, since, s.IdleGuests, lock, erasePlayers)
}

type picker func(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)

// pruneIdle locks the candidates that are idle, and prunes those that still are then.
func (s *Store) pruneIdle(
	ctx context.Context, ids []uuid.UUID, since time.Time, pick picker, lockSQL string, prune func(*transaction, []uuid.UUID),
) ([]uuid.UUID, error) {
	ids, err := pick(ctx, ids, since)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	var idle []uuid.UUID
	err = s.save(ctx, func(ctx context.Context, tx *transaction) (err error) {
		for _, id := range ids {
			queueRead(tx, pgx.RowTo[uuid.UUID], func(id uuid.UUID) { idle = append(idle, id) }, lockSQL, id)
		}
		if err := tx.flush(ctx); err != nil {
			return err
		}
		if idle, err = pick(ctx, idle, since); err == nil {
			prune(tx, idle)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return idle, nil
}

// DeleteErasedGuests deletes the last of erased guests. One who got to a table meanwhile stays as any erased player does.
func (s *Store) DeleteErasedGuests(ctx context.Context, ids []uuid.UUID) error {
	ids, err := s.IdleGuests(ctx, ids, time.Time{})
	if err == nil {
		_, err = s.exec(ctx, `DELETE FROM players WHERE id = ANY ($1::uuid[]) AND name IS NULL`, ids)
	}
	return err
}
