//go:build citus

// These tests need Citus, which make test does not ask for. make check-citus runs them.

package postgres

import (
	"context"
	"maps"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/dev/pgtest"
	"parlor/migrations"
)

func (c *club) column(sql string) []string {
	c.t.Helper()
	column, err := queryAll(c.t.Context(), c.Store, pgx.RowTo[string], sql)
	c.check(err)
	return column
}

func (c *club) expectSharded() {
	c.t.Helper()
	got := c.column(`SELECT logicalrelid::text COLLATE "C" FROM pg_dist_partition WHERE partmethod = 'h' ORDER BY 1`)
	if want := slices.Sorted(maps.Keys(migrations.ShardKeys)); !slices.Equal(got, want) {
		c.t.Errorf("%q are sharded, want %q", got, want)
	}
	if len(c.column(`SELECT proname::text FROM pg_proc JOIN pg_dist_object ON objid = oid WHERE distribution_argument_index = 0 AND proconfig IS NOT NULL`)) != 1 {
		c.t.Error("appends do not run on their shards")
	}
}

func TestDistributingIsWholeOrNotAtAll(t *testing.T) {
	c := connectClub(t)
	_, err := c.Migrate(t.Context())
	c.check(err)
	for second := range 20 {
		c.check(c.append(c.resignation(c.bo, second)))
	}
	unfinished := c.resignation(c.ada, 20)
	before := pgtest.Contents(t, c.url)

	ctx, interrupt := context.WithCancel(t.Context())
	_, err = c.Distribute(ctx, 3, func(table string) {
		if table == "history" {
			interrupt()
		}
	})
	if interrupt(); err == nil || len(c.column(`SELECT logicalrelid::text FROM pg_dist_partition`)) > 0 {
		t.Fatalf("an interrupted run returned %v, or left tables sharded", err)
	}
	for _, shards := range []int{5, 7} {
		cluster, err := c.Distribute(t.Context(), shards, func(string) {})
		if c.check(err); cluster.Shards != 5 || cluster.Workers != 2 {
			t.Errorf("got %+v, want the 5 shards of the first run on 2 workers", cluster)
		}
	}
	c.expectSharded()
	if after := pgtest.Contents(t, c.url); !slices.Equal(after, before) {
		t.Errorf("the database held\n%q\nand now holds\n%q", before, after)
	}
	if left := c.column(`SELECT logicalrelid::text FROM pg_dist_partition WHERE pg_relation_size(logicalrelid) > 0`); len(left) > 0 {
		t.Errorf("the coordinator still holds rows of %q", left)
	}
	c.check(c.append(unfinished))
}

// Every migration after the first that Citus can shard runs here on shards, and so do the kinds of change that one may make.
func TestLaterMigrationsWorkOnShards(t *testing.T) {
	c := connectClub(t)
	m, err := openMigrator(t.Context(), c.url)
	c.check(err)
	defer m.Close()
	_, err = m.upTo(t.Context(), migrations.ShardedFrom)
	c.check(err)
	_, err = c.Distribute(t.Context(), pgtest.Shards, func(string) {})
	c.check(err)
	_, err = c.Migrate(t.Context())
	c.check(err, c.append(c.resignation(c.bo, 1)))

	c.check(m.begin(t.Context()), execAll(t.Context(), m.conn,
		`ALTER TABLE games ADD COLUMN kind text`, `UPDATE games g SET kind = t.kind FROM tables t WHERE t.id = g.table_id`, `CREATE INDEX ON games (kind)`,
		`DROP TABLE invite_codes`, `CREATE TABLE invite_codes (code text PRIMARY KEY, table_id uuid NOT NULL)`,
		`INSERT INTO invite_codes SELECT snapshot ->> 'invite_code', id FROM tables`, `ALTER FUNCTION append_events RESET ALL`))
	_, err = m.upTo(t.Context(), migrations.Latest())
	c.check(err, m.commit(t.Context()))
	c.check(c.append(c.resignation(c.bo, 2)))
	c.expectSharded()
	if codes := c.column(`SELECT code FROM invite_codes`); len(codes) != 2 {
		t.Errorf("the codes are %q, want two", codes)
	}
}
