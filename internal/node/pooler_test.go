//go:build pooler

// These tests need PgBouncer, which make test does not ask for. make check-pooler runs them.

package node_test

import (
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

func TestBehindPgBouncer(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	url := server.URLVia(throughPgBouncer(t, server))
	a := start(t, url)
	playAcross(t, a, start(t, url))
	nodetest.Check(t, a.Admin.Rebuild(t.Context(), ignoreProgress))
}

func TestDurabilityBehindPgBouncer(t *testing.T) {
	t.Parallel()
	testDurability(t, throughPgBouncer)
}

func TestOnlyAWritableDatabaseWillDoBehindPgBouncer(t *testing.T) {
	t.Parallel()
	testOnlyAWritableDatabaseWillDo(t, throughPgBouncer)
}

func throughPgBouncer(_ *testing.T, server *pgtest.Server) string { return server.NewPooler() }
