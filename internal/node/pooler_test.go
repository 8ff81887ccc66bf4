//go:build pooler

// These tests need PgBouncer, which make test does not ask for. make check-pooler runs them.

package node_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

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

func throughPgBouncer(t *testing.T, server *pgtest.Server) string {
	port := pgtest.ReservePort(t)
	addr := fmt.Sprint("127.0.0.1:", port)
	database, err := pgx.ParseConfig(server.URL())
	nodetest.Check(t, err)
	settings := fmt.Sprintf(`[databases]
parlor = host=127.0.0.1 port=%d user=parlor password=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
server_login_retry = 0
`, database.Port, database.Password, port)
	if os.Geteuid() == 0 {
		settings += "user = nobody\n"
	}
	file := filepath.Join(t.TempDir(), "pgbouncer.ini")
	nodetest.Check(t, os.WriteFile(file, []byte(settings), 0o600))
	program, _ := exec.LookPath("pgbouncer")
	bouncer := exec.CommandContext(t.Context(), cmp.Or(program, "/usr/sbin/pgbouncer"), "--quiet", file)
	if err := bouncer.Start(); err != nil {
		t.Fatalf("install pgbouncer: %v", err)
	}
	t.Cleanup(func() { _ = bouncer.Wait() })
	nodetest.Await(t, "PgBouncer", func() bool {
		conn, err := pgx.Connect(t.Context(), server.URLVia(addr))
		return err == nil && conn.Close(t.Context()) == nil
	})
	return addr
}
