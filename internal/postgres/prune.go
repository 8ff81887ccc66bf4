package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// inUse holds for the table whose id is table_id, in a row t, if it has had a game, or an event since $2. It goes by the log alone.
const inUse = `(SELECT true FROM events WHERE table_id = t.table_id AND (game <> 0 OR at >= $2) LIMIT 1)`

const idleTablesSQL = `SELECT table_id FROM unnest($1::uuid[]) t (table_id) WHERE ` + inUse + ` IS NULL`

// unused holds for a player p who has no login, app, ban or game, and is part of no table that is inUse.
const unused = `
	username IS NULL AND app_id IS NULL AND NOT banned AND (SELECT true FROM history WHERE player_id = p.id LIMIT 1) IS NULL AND (
		SELECT true FROM (
			SELECT table_id FROM memberships WHERE player_id = p.id UNION ALL
			SELECT table_id FROM invitations WHERE player_id = p.id UNION ALL
			SELECT table_id FROM labels WHERE author_id = p.id
		) t WHERE ` + inUse + ` LIMIT 1) IS NULL`

// idleGuestsSQL takes in the erased whenever that was, so that a prune finishes what an interrupted one began.
const idleGuestsSQL = `SELECT id FROM players p WHERE id = ANY ($1::uuid[]) AND (name IS NULL OR coalesce(changed_at, created_at) < $2) AND ` + unused

// IdleTables picks those that never had a game, and have had no event since a time.
func (s *Store) IdleTables(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], idleTablesSQL, ids, since)
}

// IdleGuests picks those who never played, have not changed since a time, and are part of none but IdleTables.
func (s *Store) IdleGuests(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], idleGuestsSQL, ids, since)
}

// Visitors lists those who never played, and have left one of the tables that is not idle. No row leads from a player to such a table.
func (s *Store) Visitors(ctx context.Context, tables []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT v.id FROM unnest($1::uuid[]) t (table_id), LATERAL (
			SELECT (m ->> 'player_id')::uuid FROM tables, json_array_elements(snapshot -> 'members') m
			WHERE id = t.table_id AND m ->> 'left_at' IS NOT NULL AND m ->> 'player_id' IS NOT NULL OFFSET 0
		) v (id) WHERE `+inUse+` AND (SELECT true FROM history WHERE player_id = v.id LIMIT 1) IS NULL`, tables, since)
}

// holdFromPruning keeps tables whole until the transaction ends. A statement after it sees if one was pruned.
func holdFromPruning(tx *transaction, tables []uuid.UUID) {
	if len(tables) > 0 {
		tx.Queue(`SELECT FROM events WHERE table_id = ANY ($1::uuid[]) AND seq = 1 FOR KEY SHARE`, tables)
	}
}

// DeleteIdleTables deletes the IdleTables, but for any that an append holds.
func (s *Store) DeleteIdleTables(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	const lock = `SELECT table_id FROM events WHERE table_id = ANY ($1::uuid[]) AND seq = 1 FOR UPDATE SKIP LOCKED`
	return s.pruneIdle(ctx, idleTablesSQL, lock, ids, since, func(tx *transaction, idle []uuid.UUID) {
		tx.Queue(`DELETE FROM tables WHERE id = ANY ($1::uuid[])`, idle)
		for _, name := range []string{"events", "labels", "retry_keys", "memberships", "invitations", "seeks", "timers"} {
			tx.Queue(`DELETE FROM `+name+` WHERE table_id = ANY ($1::uuid[])`, idle)
		}
	})
}

// EraseIdleGuests erases the IdleGuests, but for any that are being changed.
func (s *Store) EraseIdleGuests(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	const lock = `SELECT id FROM players WHERE id = ANY ($1::uuid[]) FOR UPDATE SKIP LOCKED`
	return s.pruneIdle(ctx, idleGuestsSQL, lock, ids, since, erasePlayers)
}

// pruneIdle locks the candidates that are idle, and prunes those that still are then.
func (s *Store) pruneIdle(ctx context.Context, idleSQL, lockSQL string, ids []uuid.UUID, since time.Time, prune func(*transaction, []uuid.UUID)) ([]uuid.UUID, error) {
	ids, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], idleSQL, ids, since)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	var locked, idle []uuid.UUID
	err = s.save(ctx, func(ctx context.Context, tx *transaction) error {
		queueRead(tx, pgx.RowTo[uuid.UUID], func(id uuid.UUID) { locked = append(locked, id) }, lockSQL, ids)
		if err := tx.flush(ctx); err != nil {
			return err
		}
		queueRead(tx, pgx.RowTo[uuid.UUID], func(id uuid.UUID) { idle = append(idle, id) }, idleSQL, locked, since)
		if err := tx.flush(ctx); err != nil {
			return err
		}
		prune(tx, idle)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return idle, nil
}

// DeleteErasedGuests deletes the last of erased guests. One who got to a table meanwhile stays as any erased player does.
func (s *Store) DeleteErasedGuests(ctx context.Context, ids []uuid.UUID) error {
	_, err := s.exec(ctx, `DELETE FROM players p WHERE id = ANY ($1::uuid[]) AND name IS NULL AND `+unused, ids, time.Time{})
	return err
}
