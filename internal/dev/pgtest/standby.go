package pgtest

import (
	"os"
	"os/exec"
	"path/filepath"

	"parlor/internal/platform/localpg"
)

// NewStandby starts a synchronous standby of the server. While that is stopped, commits wait.
func (s *Server) NewStandby() *Server {
	s.t.Helper()
	standby := newServer(s.t, s.password)
	standby.config.Settings = s.config.Settings
	standby.Follow(s)
	return standby
}

// Follow throws the server's data away, and starts it as the synchronous standby of primary.
func (s *Server) Follow(primary *Server) {
	s.t.Helper()
	s.Crash()
	program, err := localpg.Program(s.t.Context(), primary.Dir(), "pg_basebackup")
	if err == nil {
		err = os.RemoveAll(s.Dir())
	}
	if err != nil {
		s.t.Fatalf("pgtest: %v", err)
	}
	backup := exec.CommandContext(s.t.Context(), program, //nolint:gosec // PostgreSQL's own program, with no shell
		"--dbname="+primary.URL(), "--pgdata="+filepath.Join(s.Dir(), "postgres", "data"),
		"--write-recovery-conf", "--create-slot", "--slot=standby", "--checkpoint=fast", "--no-sync", "--no-manifest")
	if out, err := backup.CombinedOutput(); err != nil {
		s.t.Fatalf("pgtest: pg_basebackup: %v\n%s", err, out)
	}
	letThrough(s.t, s.Dir())
	s.Start()
	primary.Set("synchronous_standby_names", "*")
	primary.await(`SELECT EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')`)
}

// Promote makes a standby a primary, which waits for no standby of its own.
func (s *Server) Promote() {
	s.t.Helper()
	s.Set("synchronous_standby_names", "")
	execute(s.t, s.URL(), `SELECT pg_promote()`)
	if s.config.Settings["shared_preload_libraries"] != "" {
		execute(s.t, s.URL(), Introduce("citus_set_coordinator_host", s.running.URL()))
	}
}
