package postgres

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// perTable is a query that gives a row for each of some tables t. Citus sends the form for one to its
// shard alone, since every part of it names the id, and the form for many to all shards.
type perTable struct{ one, many string }

// perTableOf takes a query up to its WHERE, given what stands for the table's id.
func perTableOf(query func(id string) string) perTable {
	return perTable{one: query(`$1`) + ` WHERE t.id = $1`, many: query(`t.id`) + ` WHERE t.id = ANY ($1::uuid[])`}
}

// queryTables reads the rows of the tables that exist. If some are out of reach, it returns the others' beside its error.
func queryTables[T any](ctx context.Context, s *Store, read pgx.RowToFunc[T], query perTable, ids []uuid.UUID) ([]T, error) {
	switch {
	case len(ids) == 1:
		return queryAll(ctx, s, read, query.one, ids[0])
	case len(s.workersAway()) == 0:
		return queryAll(ctx, s, read, query.many, ids)
	}
	near, err := s.withinReach(ctx, ids)
	if err == nil && len(near) < len(ids) {
		err = errUnavailable
	}
	rows, readErr := queryEach(ctx, s, read, query.one, near, onlyArg)
	return rows, cmp.Or(readErr, err)
}
