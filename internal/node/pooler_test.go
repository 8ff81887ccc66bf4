//go:build pooler

// This test needs PgBouncer, which make test does not ask for. make check-pooler runs it.

package node_test

import (
	"cmp"
	"errors"
	"fmt"
	"net"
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
	server, listener := pgtest.NewServer(t), nodetest.Listen(t)
	database, err := pgx.ParseConfig(server.URL())
	nodetest.Check(t, errors.Join(err, listener.Close()))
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
`, database.Port, database.Password, listener.Addr().(*net.TCPAddr).Port)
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
	url := server.URLVia(listener.Addr().String())
	nodetest.Await(t, "PgBouncer", func() bool {
		conn, err := pgx.Connect(t.Context(), url)
		return err == nil && conn.Close(t.Context()) == nil
	})
	a := start(t, url)
	playAcross(t, a, start(t, url))
	nodetest.Check(t, a.Admin.Rebuild(t.Context(), ignoreProgress))
}
