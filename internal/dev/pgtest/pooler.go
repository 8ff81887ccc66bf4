package pgtest

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"
)

const poolerSettings = `[databases]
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
`

// NewPooler starts PgBouncer in transaction mode before the server, and returns its address for
// URLVia. It must be installed, so only tests with the tag pooler call this.
func (s *Server) NewPooler() (addr string) {
	t := s.t
	t.Helper()
	port := ReservePort(t)
	settings := fmt.Sprintf(poolerSettings, s.config.Port, s.password, port)
	if os.Geteuid() == 0 {
		settings += "user = nobody\n"
	}
	file := filepath.Join(t.TempDir(), "pgbouncer.ini")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	program, _ := exec.LookPath("pgbouncer")
	bouncer := exec.CommandContext(t.Context(), cmp.Or(program, "/usr/sbin/pgbouncer"), "--quiet", file) //nolint:gosec // with no shell
	if err := bouncer.Start(); err != nil {
		t.Fatalf("pgtest: install pgbouncer: %v", err)
	}
	t.Cleanup(func() { _ = bouncer.Wait() })
	addr = fmt.Sprint("127.0.0.1:", port)
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		conn, err := pgx.Connect(t.Context(), s.URLVia(addr))
		if err == nil && conn.Close(t.Context()) == nil {
			return addr
		} else if time.Now().After(giveUp) {
			t.Fatalf("pgtest: PgBouncer does not answer: %v", err)
		}
	}
}
