package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/procfs"

	"parlor/internal/platform/localpg"
)

// lab is what the scenarios share: the binary, and one PostgreSQL with stock settings that every
// contender reaches by its Unix socket.
type lab struct {
	options
	root, dir  string // of the module, and of this run's files
	postgres   *localpg.Server
	postmaster int
	admin      *pgx.Conn

	serial   int // makes names unique
	cleanups []func() error
}

func openLab(ctx context.Context, o options) (_ *lab, err error) {
	l := &lab{options: o}
	if l.root, err = output(command(ctx, "go", "list", "-m", "-f", "{{.Dir}}")); err != nil {
		return nil, err
	}
	if l.dir, err = os.MkdirTemp("", "parlor-bench-"); err != nil {
		return nil, err
	}
	if err := l.start(ctx); err != nil {
		return nil, errors.Join(err, l.close())
	}
	return l, nil
}

func (l *lab) start(ctx context.Context) (err error) {
	build := command(ctx, "go", "build", "-o", l.binary(), "parlor")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if _, err := output(build); err != nil {
		return err
	}
	if l.postgres, err = localpg.Start(ctx, localpg.Config{Dir: l.dir}); err != nil {
		return err
	}
	if l.admin, err = pgx.Connect(ctx, l.postgres.URL()); err != nil {
		return err
	}
	backend, err := stat(int(l.admin.PgConn().PID()))
	l.postmaster = backend.PPID
	return err
}

func (l *lab) binary() string { return filepath.Join(l.dir, "parlor") }

func (l *lab) close() (err error) {
	if l.postgres != nil {
		err = l.postgres.Crash() // the data is not worth a checkpoint
	}
	return errors.Join(err, os.RemoveAll(l.dir))
}

// clear stops the servers and drops the databases made so far, so that none disturbs the next run.
func (l *lab) clear(ctx context.Context) (err error) {
	for _, cleanup := range slices.Backward(l.cleanups) {
		err = errors.Join(err, cleanup())
	}
	l.cleanups = nil
	return errors.Join(err, l.checkpoint(ctx))
}

// apart runs a part of a scenario, and then clears only what that part made.
func (l *lab) apart(ctx context.Context, part func() error) error {
	earlier := l.cleanups
	l.cleanups = nil
	defer func() { l.cleanups = earlier }()
	return errors.Join(part(), l.clear(ctx))
}

func (l *lab) checkpoint(ctx context.Context) error {
	_, err := l.admin.Exec(ctx, `CHECKPOINT`)
	return err
}

func (l *lab) unique(name string) string {
	l.serial++
	return fmt.Sprintf("%s_%d", name, l.serial)
}

// database lasts until the lab is cleared.
type database struct {
	*pgxpool.Pool
	name, url string

	// On Citus, the process ids of the coordinator and the workers.
	postmaster int
	workers    []int
}

// execAll runs each statement in a transaction of its own, as VACUUM demands.
func (db *database) execAll(ctx context.Context, statements ...string) error {
	for _, sql := range statements {
		if _, err := db.Exec(ctx, sql); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) newDatabase(ctx context.Context, purpose string) (*database, error) {
	return l.copyDatabase(ctx, purpose, "template0")
}

func (l *lab) copyDatabase(ctx context.Context, purpose, template string) (*database, error) {
	address, err := url.Parse(l.postgres.URL())
	if err != nil {
		return nil, err
	}
	db := &database{name: l.unique(purpose)}
	address.Path = "/" + db.name
	db.url = address.String()
	if _, err := l.admin.Exec(ctx, `CREATE DATABASE `+db.name+` TEMPLATE `+template+` ENCODING 'UTF8'`); err != nil {
		return nil, err
	}
	if db.Pool, err = pgxpool.New(ctx, db.url); err != nil {
		return nil, err
	}
	l.cleanups = append(l.cleanups, func() error {
		db.Close()
		_, err := l.admin.Exec(ctx, `DROP DATABASE `+db.name+` WITH (FORCE)`)
		return err
	})
	return db, nil
}

// describe prints the hardware, and refuses a PostgreSQL that is not durable.
func (l *lab) describe(ctx context.Context) error {
	var (
		version, buffers string
		durable          bool
	)
	err := l.admin.QueryRow(ctx, `
		SELECT split_part(current_setting('server_version'), ' ', 1), current_setting('shared_buffers'),
		       'on' = ALL (ARRAY[current_setting('fsync'), current_setting('synchronous_commit'), current_setting('full_page_writes')])`,
	).Scan(&version, &buffers, &durable)
	if err != nil {
		return err
	}
	if !durable {
		return errors.New("fsync, synchronous_commit or full_page_writes is off: check PGOPTIONS")
	}
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return err
	}
	cpus, cpuErr := proc.CPUInfo()
	memory, memoryErr := proc.Meminfo()
	if err := errors.Join(cpuErr, memoryErr); err != nil {
		return err
	}
	fmt.Printf("# Benchmark\n\n%d cores of %s and %.1f GB, shared by server, database and driver. %s. "+
		"PostgreSQL %s on a Unix socket, with fsync and synchronous commit on and %s of shared buffers.\n",
		runtime.NumCPU(), cpus[0].ModelName, float64(*memory.MemTotalBytes)/(1<<30), runtime.Version(), version, buffers)
	if l.size != 1 || l.profiles != "" {
		fmt.Println("\nThis run is resized or profiled, so its verdicts are only a guide.")
	}
	return nil
}

func command(ctx context.Context, program string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, program, args...) //nolint:gosec // the benchmark chooses every program and argument
}

// output runs a command to its end. An error holds what the command complained of.
func output(cmd *exec.Cmd) (string, error) {
	var complaint strings.Builder
	cmd.Stderr = &complaint
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, complaint.String())
	}
	return strings.TrimSpace(string(text)), nil
}
