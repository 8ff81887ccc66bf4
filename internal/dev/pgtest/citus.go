package pgtest

import (
	"crypto/rand"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// OnCitus says that the tests were built with the tag citus. Each NewDatabase is then that of a
// coordinator with two workers.
var OnCitus bool

// Shards is few, since tests make many databases.
const Shards = 4

var citusSettings = map[string]string{
	"shared_preload_libraries":   "citus",
	"wal_level":                  "logical", // for moving shards during play
	"max_worker_processes":       "100",     // one for each database
	"citus.recover_2pc_interval": "1s",
	"citus.node_conninfo":        "sslmode=disable",
}

// WithCitus adds what a server of a cluster needs to its settings.
func WithCitus(settings map[string]string) map[string]string {
	maps.Copy(settings, citusSettings)
	return settings
}

// explainStart names the likely cause of a server's failure to start.
func explainStart(err error) error {
	if err != nil && strings.Contains(err.Error(), `"citus"`) {
		return fmt.Errorf("no Citus is installed for this PostgreSQL (%w): see docs/testing.md", err)
	}
	return err
}

// Citus is a coordinator and its workers, which a test may stop, crash and start again.
type Citus struct {
	*Server
	Workers []*Server
}

// NewCitus starts a cluster with an empty database, and removes it when the test ends.
func NewCitus(t testing.TB, workers int) *Citus {
	t.Helper()
	c := &Citus{Server: newCitusServer(t)}
	execute(t, c.URL(), Introduce("citus_set_coordinator_host", c.running.URL()))
	execute(t, c.URL(), `INSERT INTO pg_dist_authinfo VALUES (-1, 'parlor', 'password=`+citusPassword+`')`) // the rebalancer calls it over TCP
	for range workers {
		c.Workers = append(c.Workers, c.AddWorker())
	}
	return c
}

// AddWorker starts one more worker for a coordinator. It holds no shard yet.
func (s *Server) AddWorker() *Server {
	s.t.Helper()
	worker := newCitusServer(s.t)
	execute(s.t, s.URL(), Introduce("citus_add_node", worker.running.URL()))
	return worker
}

func newCitusServer(t testing.TB) *Server {
	t.Helper()
	s := newServer(t, citusPassword)
	WithCitus(s.config.Settings)
	letThrough(t, s.Dir(), filepath.Dir(s.Dir()))
	s.create()
	execute(t, s.URL(), `CREATE EXTENSION citus`)
	return s
}

// citusPassword is the same on all servers, since a coordinator hands its roles on.
var citusPassword = rand.Text()

// letThrough lets one server reach another's socket under root, where they run as another user.
func letThrough(t testing.TB, dirs ...string) {
	for _, dir := range dirs {
		if err := os.Chmod(dir, 0o711); err != nil { //nolint:gosec // a directory, which nobody may list
			t.Fatalf("pgtest: %v", err)
		}
	}
}

// Introduce is the SQL that names a server to a function of Citus, by its Unix socket, which asks for no password.
func Introduce(function, socketURL string) string {
	address, _ := url.Parse(socketURL) // localpg made it
	return fmt.Sprintf(`SELECT %s('%s', %s)`, function, address.Query().Get("host"), address.Query().Get("port"))
}

// citusTemplate makes a database on each server, the first being the coordinator, from which others can be copied.
func citusTemplate(t testing.TB, servers []string) string {
	const name = "citus_template"
	for _, server := range servers {
		execute(t, server, `CREATE DATABASE `+name+` TEMPLATE template0 ENCODING 'UTF8'`)
		execute(t, inDatabase(server, name), `CREATE EXTENSION citus`)
	}
	execute(t, inDatabase(servers[0], name), Introduce("citus_set_coordinator_host", servers[0]))
	for _, worker := range servers[1:] {
		execute(t, inDatabase(servers[0], name), Introduce("citus_add_node", worker))
	}
	for _, server := range servers { // nobody may be connected to a template, as Citus itself is
		execute(t, server, `ALTER DATABASE `+name+` ALLOW_CONNECTIONS false`)
		execute(t, server, `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '`+name+`'`)
	}
	return name
}

// awaitCommits lets Citus finish those that a stopping node left between their two phases, which would keep a
// worker's database from being dropped. It does not connect to that database, which would start a daemon there.
func awaitCommits(t testing.TB, database string) {
	for _, server := range shared.servers {
		execute(t, server.URL(), `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
			WHERE datname = '`+database+`' AND backend_type = 'client backend' AND state = 'active'`)
		execute(t, server.URL(), `DO $$BEGIN FOR i IN 1 .. 600 LOOP
			EXIT WHEN NOT EXISTS (SELECT FROM pg_prepared_xacts WHERE database = '`+database+`');
			PERFORM pg_sleep(0.1);
		END LOOP; END$$`)
	}
}
