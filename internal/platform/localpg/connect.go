package localpg

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	role     = "parlor"
	database = "parlor"

	plainerDir = "choose a --data-dir on a local disk, with a short path in ASCII, or set DATABASE_URL"

	maxSocketPath      = 103   // macOS; Linux allows 107
	startingOrStopping = "57P" // how those SQLSTATEs begin
	noDatabaseYet      = "3D000"

	patience       = 2 * time.Second  // with a start before it is logged, and with a ready server that cannot be reached
	connectTimeout = 20 * time.Second // a busy machine must not pass for a broken socket
)

// state says where a server listens. It is kept in stateFile while it runs.
type state struct {
	PID       int    `json:"pid"`
	SocketDir string `json:"socket_dir"`
	Port      int    `json:"port"`
	Temporary bool   `json:"temporary"` // SocketDir was made for this run
	Brief     bool   `json:"brief"`
}

// Running returns the URL of the server that is running on dir, if there is
// one, it is not Brief and the caller may reach it. One that is starting or
// stopping has a socket too, so only a connection can tell.
func Running(ctx context.Context, dir string) (url string, ok bool) {
	run, err := readState(dir)
	if err != nil || run.Brief {
		return "", false
	}
	forgetOtherServers()
	conn, err := run.connect(ctx, database)
	refused, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case err == nil:
		_ = conn.Close(ctx)
	case !answered, strings.HasPrefix(refused.Code, startingOrStopping), refused.Code == noDatabaseYet:
		return "", false
	}
	return run.url(database), true // waiting cures no other refusal, so the caller should meet it
}

func forgetOtherServers() {
	for _, entry := range os.Environ() {
		// Windows ignores the case of a name.
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(strings.ToUpper(name), "PG") {
			_ = os.Unsetenv(name)
		}
	}
}

func readState(dir string) (state, error) {
	var run state
	text, err := os.ReadFile(filepath.Join(dir, stateFile)) //nolint:gosec // the operator chooses dir
	if err == nil {
		err = json.Unmarshal(text, &run)
	}
	// A copy of a running server's directory must not lead to the original.
	if err == nil && !run.Temporary {
		run.SocketDir, err = filepath.Abs(filepath.Join(dir, homeDir))
	}
	return run, err
}

func (s state) write(dir string) error {
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, stateFile), append(text, '\n'), 0o600)
}

func (s state) socketName() string { return ".s.PGSQL." + strconv.Itoa(s.Port) }
func (s state) socket() string     { return filepath.Join(s.SocketDir, s.socketName()) }

// host is SocketDir for pgx, which knows only a capital letter for a drive.
func (s state) host() string {
	if drive, rest, ok := strings.Cut(s.SocketDir, `:\`); ok && len(drive) == 1 {
		return strings.ToUpper(drive) + `:\` + rest
	}
	return s.SocketDir
}

// usable reports whether the server and its clients can name the socket. Clients
// read a comma as the start of a second host, and a network share as a host.
func (s state) usable() bool {
	network, _ := pgconn.NetworkAddress(s.host(), 0)
	_, named := childName(s.SocketDir)
	return named && network == "unix" && len(s.socket()) <= maxSocketPath && !strings.Contains(s.SocketDir, ",")
}

func (s state) answers() bool {
	conn, err := (&net.Dialer{Timeout: time.Second}).Dial("unix", s.socket())
	return err == nil && conn.Close() == nil
}

func (s state) url(database string) string {
	host := strings.ReplaceAll(url.QueryEscape(s.host()), "+", "%20") // psql reads a plus as a plus
	host = strings.ReplaceAll(host, "%2F", "/")
	return fmt.Sprintf("postgres:///%s?host=%s&port=%d&user=%s", database, host, s.Port, role)
}

// removeTemporary removes a temporary socket directory that no server uses.
func (s state) removeTemporary() {
	if s.Temporary && !s.answers() {
		_ = os.Remove(s.socket())
		_ = os.Remove(s.socket() + ".lock")
		_ = os.Remove(s.SocketDir)
	}
}

// listenAt places the socket beside the data, or else in a private temporary
// directory.
func (c *cluster) listenAt(port int) (state, error) {
	at := state{SocketDir: c.path, Port: port}
	if at.usable() {
		return at, nil
	}
	dir, err := os.MkdirTemp(shortTempDir(), "parlor-")
	if err == nil {
		at = state{SocketDir: dir, Port: port, Temporary: true}
		err = c.account.own(dir)
		if !at.usable() {
			err = fmt.Errorf("neither %q nor %q can hold one", c.path, dir)
		}
	}
	if err != nil {
		return at, fmt.Errorf("no place for the database's socket (%w): %s", err, plainerDir)
	}
	return at, nil
}

// awaitReady waits out start-up and crash recovery, however long they take,
// and then makes sure that Parlor's database exists.
func (s *Server) awaitReady(ctx context.Context, log io.Reader) error {
	began := time.Now()
	saySlow := sync.OnceFunc(func() {
		s.cfg.Log.InfoContext(ctx, "the private PostgreSQL is still starting, which takes a while after a crash", "log", s.logPath())
	})
	for lastBusy := began; ; {
		ready := s.cluster.ready() // first, so that a failure after it is not for coming too early
		err := s.state.ensureDatabase(ctx)
		if err == nil {
			return nil
		}
		switch refused, answered := errors.AsType[*pgconn.PgError](err); {
		case answered && !strings.HasPrefix(refused.Code, startingOrStopping):
			return fmt.Errorf("the private PostgreSQL refused Parlor: %w", refused)
		case answered || !ready:
			lastBusy = time.Now()
			if lastBusy.Sub(began) > patience {
				saySlow()
			}
		case time.Since(lastBusy) > patience && ctx.Err() == nil:
			return fmt.Errorf("the private PostgreSQL runs, but its socket cannot be reached (%s): %s", oneLine(err.Error()), plainerDir)
		}
		select {
		case <-s.process.done:
			output, _ := io.ReadAll(log)
			return s.failure(cmp.Or(complaint(output), "it exited while starting"))
		case <-ctx.Done():
			return fmt.Errorf("starting the private PostgreSQL: %w", ctx.Err())
		case <-time.After(pollEvery):
		}
	}
}

func (s state) connect(ctx context.Context, database string) (*pgx.Conn, error) {
	return pgx.Connect(ctx, fmt.Sprintf("%s&connect_timeout=%.0f", s.url(database), connectTimeout.Seconds()))
}

func (s state) ensureDatabase(ctx context.Context) error {
	conn, err := s.connect(ctx, "postgres")
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	var exists bool
	err = conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", database).Scan(&exists)
	if err == nil && !exists {
		_, err = conn.Exec(ctx, "CREATE DATABASE "+database+" TEMPLATE template0 ENCODING 'UTF8'") // whatever the cluster's
	}
	return err
}
