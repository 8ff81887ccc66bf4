//go:build pooler

// This test needs PgBouncer, which make test does not ask for. make check-pooler runs it.

package backup_test

import (
	"bytes"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

func TestBehindPgBouncer(t *testing.T) {
	t.Parallel()
	from, server := filled(t, pgtest.NewDatabase(t)), pgtest.NewServer(t)
	want, file := pgtest.Contents(t, from), backUp(t, from)
	configured(t, server.URL(), `extra_float_digits = -10`)
	pooled := server.URLVia(server.NewPooler())

	n := nodetest.Start(t, node.Config{DatabaseURL: pooled})
	_, err := restore(t, bytes.NewReader(file), pooled)
	failsWith(t, err, "stop every node")
	n.Stop()

	_, err = restore(t, bytes.NewReader(file), pooled)
	nodetest.Check(t, err)
	restores(t, bytes.NewReader(backUp(t, pooled)), pgtest.NewDatabase(t), want)
}
