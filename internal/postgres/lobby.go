package postgres

import (
	"cmp"
	"context"
	"encoding/binary"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/table"
)

// TableFilter selects a page of tables, newest first.
type TableFilter struct {
	Member uuid.UUID    // this player's tables; uuid.Nil for the public ones
	Kind   game.Kind    // "" for all
	Status table.Status // "" for all that are not closed
	Before uuid.UUID    // uuid.Nil for the first page
	Limit  int
}

func pageStart(before uuid.UUID) uuid.UUID { return cmp.Or(before, uuid.Max) }

// Tables lists tables, without their Game, and the labels of them all.
func (s *Store) Tables(ctx context.Context, f TableFilter) ([]*table.Table, table.Labels, error) {
	kinds, statuses := s.catalog.Kinds(), []string{string(table.Open), string(table.Playing)}
	if f.Kind != "" {
		kinds = []string{string(f.Kind)}
	}
	if f.Status != "" {
		statuses = []string{string(f.Status)}
	}
	// The lobby takes a page of each kind and status from one index, and merges them.
	sql, args := lobbySQL, []any{kinds, statuses, dbID(pageStart(f.Before)), f.Limit}
	if f.Member != uuid.Nil {
		sql, args = ownTablesSQL, append(args, dbID(f.Member))
	}
	tables, err := queryAll(ctx, s, s.readListedTable, sql, args...)
	if err != nil {
		return nil, nil, err
	}
	labels, err := s.labelsOf(ctx, tables)
	return tables, labels, err
}

const lobbySQL = `
	SELECT (SELECT snapshot FROM tables WHERE id = t.id), ` + latestSQL + `, ` + headSQL + ` FROM (
		SELECT page.id FROM unnest($1::text[]) k, unnest($2::text[]) s, LATERAL (
			SELECT id FROM tables WHERE visibility = 'public' AND kind = k AND status = s AND (kind, status, id) < (k, s, $3)
			ORDER BY id DESC LIMIT $4
		) page ORDER BY page.id DESC LIMIT $4
	) t ORDER BY t.id DESC`

const ownTablesSQL = `
	SELECT t.snapshot, ` + latestSQL + `, ` + headSQL + ` FROM memberships m, LATERAL (
		SELECT id, snapshot FROM tables WHERE id = m.table_id AND kind = ANY ($1) AND status = ANY ($2) LIMIT 1
	) t WHERE m.player_id = $5 AND m.table_id < $3 ORDER BY m.table_id DESC LIMIT $4`

func (s *Store) readListedTable(row pgx.CollectableRow) (*table.Table, error) {
	var head int
	t, err := s.scanSnapshot(row, &head)
	if err != nil {
		return nil, err
	}
	t.Seq = head
	return t, nil
}

// TableByCode finds the table behind an invite code, or ErrNotFound.
func (s *Store) TableByCode(ctx context.Context, code table.InviteCode) (uuid.UUID, error) {
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID], `SELECT id FROM tables WHERE invite_code = $1`, string(code))
}

// OpenTablesOf lists the tables, made since a time and not closed, of which a player is a member.
func (s *Store) OpenTablesOf(ctx context.Context, player uuid.UUID, since time.Time) ([]uuid.UUID, error) {
	var earliest uuid.UUID // a UUIDv7 begins with its time
	binary.BigEndian.PutUint64(earliest[:], uint64(max(0, since.UnixMilli()))<<16)
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT table_id FROM memberships m
		WHERE player_id = $1 AND table_id >= $2 AND (SELECT status <> 'closed' FROM tables WHERE id = m.table_id)`,
		dbID(player), earliest)
}
