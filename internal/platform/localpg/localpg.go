// Package localpg runs a private PostgreSQL for a Parlor that was given no
// database. The server keeps its data between runs, listens on a Unix socket
// that only its owner can reach, and stops with the process that started it.
//
// PG* environment variables describe other servers, and pgx cannot be told to
// ignore them. So a process that starts or joins a private server loses them.
//
// A data directory holds:
//
//	parlor.lock     locked while a Parlor uses the directory
//	postgres.json   where the running server listens
//	postgres.log    its log; postgres.log.1 is the run before
//	postgres/       its socket, and the cluster in data/
package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"
)

const (
	lockFile  = "parlor.lock"
	stateFile = "postgres.json"
	logFile   = "postgres.log"
	homeDir   = "postgres"

	defaultPort = 5432 // without TCP, it only names the socket
	stopTimeout = 30 * time.Second
	pollEvery   = 10 * time.Millisecond
)

// ErrInUse is wrapped by the error of a Start on a directory that another
// server is using.
var ErrInUse = errors.New("another Parlor is using the data")

// Config describes a server. Only Dir is required.
type Config struct {
	// Dir holds the data, and is created if it is missing.
	Dir string
	// Log hears of restarts and of slow steps, such as a download. Nil discards.
	Log *slog.Logger
	// Port, unless zero, also opens that TCP port on 127.0.0.1. Connections
	// there need a password, and no role has one until the caller sets it.
	Port int
	// Version, unless zero, is the major version of a new cluster.
	Version int
	// Brief says that the server will not run for long, so Running hides it.
	Brief bool
	// Throwaway turns fsync off. A power cut may then destroy the data.
	Throwaway bool
	// Settings are further PostgreSQL settings, such as max_connections.
	Settings map[string]string

	source *source // nil means this machine's
}

// Server is a running PostgreSQL. Its methods are safe for concurrent use.
type Server struct {
	cfg     Config
	lock    *os.File
	cluster *cluster
	state   state
	process *process

	stopOnce sync.Once
	stopErr  error
}

// Start creates the cluster if need be, starts it, and returns once it takes
// connections. ctx bounds only the start. The caller must call Stop, even
// if the server has died. Each error is one line, fit to show to a person.
func Start(ctx context.Context, cfg Config) (*Server, error) {
	if cfg.Dir == "" {
		return nil, errors.New("the private PostgreSQL needs a data directory: set --data-dir")
	}
	dir, err := filepath.Abs(cfg.Dir)
	if err != nil {
		return nil, err
	}
	forgetOtherServers()
	cfg.Dir, cfg.Log = dir, cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	if cfg.source == nil {
		cfg.source = machineSource(ctx)
	}

	s := &Server{cfg: cfg}
	if s.lock, err = lockDir(dir); err != nil {
		return nil, err
	}
	if err := s.start(ctx); err != nil {
		_ = s.Stop() // the cause is err
		return nil, err
	}
	return s, nil
}

func lockDir(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unusable(dir, err)
	}
	file, err := os.OpenFile(filepath.Join(dir, lockFile), os.O_CREATE|os.O_RDWR, 0o600) //nolint:gosec // the operator chooses dir
	if err != nil {
		return nil, unusable(dir, err)
	}
	locked, err := tryLock(file)
	if locked {
		return file, nil
	}
	_ = file.Close()
	if err != nil {
		return nil, unusable(dir, err)
	}
	return nil, fmt.Errorf("%w in %q: stop it, or give this one its own --data-dir", ErrInUse, dir)
}

func unusable(dir string, err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot keep data in %q (%w): choose another --data-dir", dir, err)
}

func (s *Server) start(ctx context.Context) (err error) {
	dir := s.cfg.Dir
	if s.cluster, err = openCluster(filepath.Join(dir, homeDir)); err != nil {
		return unusable(dir, err)
	}
	if s.cluster.bin, err = s.cfg.source.provide(ctx, s.cfg.Log, cmp.Or(dataVersion(dir), s.cfg.Version), s.cluster.account); err != nil {
		return err
	}
	if err := s.cluster.reclaim(ctx, dir); err != nil {
		return err
	}
	if err := s.cluster.create(ctx, s.cfg); err != nil {
		return err
	}
	if s.state, err = s.cluster.listenAt(cmp.Or(s.cfg.Port, defaultPort)); err != nil {
		return err
	}
	_ = os.Rename(s.logPath(), s.logPath()+".1") // evidence of a crash; there is none on the first run
	return s.launch(ctx)
}

// launch runs PostgreSQL on a cluster that is free, until it takes connections.
func (s *Server) launch(ctx context.Context) error {
	log, err := os.OpenFile(s.logPath(), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		return unusable(s.cfg.Dir, err)
	}
	defer log.Close()
	earlier, _ := log.Seek(0, io.SeekEnd)

	// The server outlives ctx, and only Stop ends it.
	cmd := s.cluster.command(context.WithoutCancel(ctx), "postgres", s.cluster.serverArgs(s.cfg, s.state)...)
	cmd.Stdout, cmd.Stderr = log, log
	started, err := spawn(cmd)
	if err != nil {
		return fmt.Errorf("cannot run PostgreSQL: %w", err)
	}
	s.process, s.state.PID, s.state.Brief = started, started.Pid, s.cfg.Brief
	if err := s.state.write(s.cfg.Dir); err != nil {
		return unusable(s.cfg.Dir, err)
	}
	return s.awaitReady(ctx, io.NewSectionReader(log, earlier, math.MaxInt64-earlier))
}

// URL is the connection URL of the database "parlor", for pgx and for psql.
func (s *Server) URL() string { return s.state.url(database) }

// Stop disconnects the clients, writes a checkpoint and frees the directory.
// If PostgreSQL had failed earlier, the error says why. Later calls return the
// first one's result.
func (s *Server) Stop() error { return s.stop(fastShutdown) }

// Crash is Stop with no checkpoint and no flush, so that the next Start has to
// recover from the write-ahead log. It exists to test durability.
func (s *Server) Crash() error { return s.stop(immediateShutdown) }

func (s *Server) stop(how shutdown) error {
	s.stopOnce.Do(func() {
		if s.process != nil {
			if err := s.process.stop(s.cluster.bin, how); err != nil {
				s.stopErr = s.failure(err.Error())
			} else {
				// After a failure it stays, for the next Start to clear up by.
				_ = os.Remove(filepath.Join(s.cfg.Dir, stateFile))
			}
		}
		s.state.removeTemporary()
		if s.cluster != nil {
			s.cluster.close()
		}
		unlock(s.lock)
	})
	return s.stopErr
}

func (s *Server) failure(cause string) error {
	return fmt.Errorf("the private PostgreSQL failed (%s): see %q", cause, s.logPath())
}

func (s *Server) logPath() string { return filepath.Join(s.cfg.Dir, logFile) }

// Empty reports whether Start would make a new database in dir.
func Empty(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, homeDir, dataDir))
	return errors.Is(err, fs.ErrNotExist)
}

// DefaultDir is the usual place for a program's data on this system.
func DefaultDir() (string, error) {
	base, err := dataHome()
	if err != nil {
		return "", fmt.Errorf("no place for the data (%w): set --data-dir", err)
	}
	return filepath.Join(base, "parlor"), nil
}

func dataHome() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%, which does not roam
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
