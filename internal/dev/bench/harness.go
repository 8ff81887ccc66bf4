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

// harness is what the scenarios share: the binary, and one PostgreSQL with stock settings that every
// contender reaches by its Unix socket.
type harness struct {
	options
	root, dir  string // of the module, and of this run's files
	postgres   *localpg.Server
	postmaster int
	admin      *pgx.Conn

	serial   int // makes names unique
	cleanups []func() error
}

func openHarness(ctx context.Context, o options) (_ *harness, err error) {
	h := &harness{options: o}
	if h.root, err = output(command(ctx, "go", "list", "-m", "-f", "{{.Dir}}")); err != nil {
		return nil, err
	}
	if h.dir, err = os.MkdirTemp("", "parlor-bench-"); err != nil {
		return nil, err
	}
	if err := h.start(ctx); err != nil {
		return nil, errors.Join(err, h.close())
	}
	return h, nil
}

func (h *harness) start(ctx context.Context) (err error) {
	build := command(ctx, "go", "build", "-o", h.binary(), "parlor")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if _, err := output(build); err != nil {
		return err
	}
	if h.postgres, err = localpg.Start(ctx, localpg.Config{Dir: h.dir}); err != nil {
		return err
	}
	if h.admin, err = pgx.Connect(ctx, h.postgres.URL()); err != nil {
		return err
	}
	backend, err := stat(int(h.admin.PgConn().PID()))
	h.postmaster = backend.PPID
	return err
}

func (h *harness) binary() string { return filepath.Join(h.dir, "parlor") }

func (h *harness) close() (err error) {
	if h.postgres != nil {
		err = h.postgres.Crash() // the data is not worth a checkpoint
	}
	return errors.Join(err, os.RemoveAll(h.dir))
}

// clear stops the servers and drops the databases made so far, so that none disturbs the next run.
func (h *harness) clear(ctx context.Context) (err error) {
	for _, cleanup := range slices.Backward(h.cleanups) {
		err = errors.Join(err, cleanup())
	}
	h.cleanups = nil
	return errors.Join(err, h.checkpoint(ctx))
}

// isolated runs a part of a scenario, and then clears only what that part made.
func (h *harness) isolated(ctx context.Context, part func() error) error {
	earlier := h.cleanups
	h.cleanups = nil
	defer func() { h.cleanups = earlier }()
	return errors.Join(part(), h.clear(ctx))
}

func (h *harness) checkpoint(ctx context.Context) error {
	_, err := h.admin.Exec(ctx, `CHECKPOINT`)
	return err
}

func (h *harness) unique(name string) string {
	h.serial++
	return fmt.Sprintf("%s_%d", name, h.serial)
}

// database lasts until the harness is cleared.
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

func (h *harness) newDatabase(ctx context.Context, purpose string) (*database, error) {
	return h.copyDatabase(ctx, purpose, "template0")
}

func (h *harness) copyDatabase(ctx context.Context, purpose, template string) (*database, error) {
	address, err := url.Parse(h.postgres.URL())
	if err != nil {
		return nil, err
	}
	db := &database{name: h.unique(purpose)}
	address.Path = "/" + db.name
	db.url = address.String()
	if _, err := h.admin.Exec(ctx, `CREATE DATABASE `+db.name+` TEMPLATE `+template+` ENCODING 'UTF8'`); err != nil {
		return nil, err
	}
	if db.Pool, err = pgxpool.New(ctx, db.url); err != nil {
		return nil, err
	}
	h.cleanups = append(h.cleanups, func() error {
		db.Close()
		_, err := h.admin.Exec(ctx, `DROP DATABASE `+db.name+` WITH (FORCE)`)
		return err
	})
	return db, nil
}

// describe prints the hardware, and refuses a PostgreSQL that is not durable.
func (h *harness) describe(ctx context.Context) error {
	var (
		version, buffers string
		durable          bool
	)
	err := h.admin.QueryRow(ctx, `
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
	if h.size != 1 || h.profiles != "" {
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
