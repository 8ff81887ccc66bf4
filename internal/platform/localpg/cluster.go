package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/internal/platform/wake"
)

const (
	dataDir    = "data"
	stagingDir = "data.new"
	pidFile    = dataDir + "/postmaster.pid"
)

// cluster is the directory that PostgreSQL owns, and the means to run its
// programs there.
type cluster struct {
	path    string
	root    *os.Root // keeps root from following a link that the account planted
	handle  *os.File // the directory itself, which every child inherits
	account *account // nil unless Parlor runs as root
	bin     string
}

func openCluster(path string) (_ *cluster, err error) {
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, err
	}
	c := &cluster{path: path}
	if c.root, err = os.OpenRoot(path); err != nil {
		return nil, err
	}
	if c.handle, err = c.root.Open("."); err == nil {
		c.account, err = accountFor(c.root)
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *cluster) close() {
	_ = c.handle.Close()
	_ = c.root.Close()
}

func (c *cluster) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	bin, _ := childName(c.bin)
	cmd := command(ctx, c.account, filepath.Join(bin, program), args...)
	c.bequeath(cmd)
	return cmd
}

// reopen lets go of the handle that an earlier run inherited, so that busy can
// see whether any of its processes still holds it.
func (c *cluster) reopen() (err error) {
	_ = c.handle.Close()
	c.handle, err = c.root.Open(".")
	return err
}

// reclaim clears up after a Parlor that was killed, and stops the PostgreSQL
// that it left running.
func (c *cluster) reclaim(ctx context.Context, dir string) error {
	last, _ := readState(dir)
	if busy, err := c.busy(last); err != nil {
		return unusable(dir, err)
	} else if busy && c.startedAs(last) {
		_ = signal(c.bin, last.PID, fastShutdown) // it may be on its way out
	}
	defer last.removeTemporary()
	return c.clearAfter(ctx, last)
}

// clearAfter waits for the last process of a run, and removes its lock files.
func (c *cluster) clearAfter(ctx context.Context, last state) error {
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	for {
		if busy, err := c.busy(last); err != nil {
			return unusable(c.path, err)
		} else if !busy {
			break
		}
		if !wake.Sleep(ctx, pollEvery) {
			return fmt.Errorf("an earlier PostgreSQL still runs in %q (%w): end it and start again", c.path, ctx.Err())
		}
	}
	// PostgreSQL believes these files while any process has their pid, even a
	// zombie or a stranger after a reboot. Those of a server that someone
	// started by hand are left for PostgreSQL to judge.
	if c.startedAs(last) {
		_ = c.root.Remove(pidFile)
		_ = c.root.Remove(last.socketName() + ".lock")
	}
	return nil
}

// startedAs reports whether the cluster's pid file is that of the given run.
func (c *cluster) startedAs(run state) bool {
	text, err := c.root.ReadFile(pidFile)
	return err == nil && run.PID > 0 && strings.HasPrefix(string(text), strconv.Itoa(run.PID)+"\n")
}

// ready reports whether the server says, in its pid file, that it takes connections.
func (c *cluster) ready() bool {
	text, _ := c.root.ReadFile(pidFile)
	return strings.HasSuffix(strings.TrimSpace(string(text)), "\nready")
}

// create runs initdb unless there is data. The cluster gets its name only once
// it is whole, so an interrupted first start leaves nothing to repair.
func (c *cluster) create(ctx context.Context, cfg Config) error {
	if _, err := c.root.Stat(dataDir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	cfg.Log.InfoContext(ctx, "creating the private PostgreSQL", "dir", c.path)
	if err := c.root.RemoveAll(stagingDir); err != nil {
		return err
	}
	args := []string{
		"--pgdata", filepath.Join(c.childPath(), stagingDir), "--username", role,
		"--encoding=SQL_ASCII", // initdb fails in any that the path of its own files is not; Parlor's database is UTF8
		"--locale=C", "--data-checksums",
		"--auth-local=trust", "--auth-host=scram-sha-256",
	}
	if cfg.Throwaway {
		args = append(args, "--no-sync")
	}
	var output strings.Builder
	cmd := c.command(ctx, "initdb", args...)
	cmd.Stderr = &output
	initdb, err := spawn(cmd)
	if err != nil {
		return fmt.Errorf("cannot run initdb: %w", err)
	}
	<-initdb.done
	if initdb.err != nil {
		return fmt.Errorf("cannot create a database in %q (%w) %s", c.path,
			cmp.Or(ctx.Err(), initdb.err), complaint([]byte(output.String())))
	}
	if err := c.root.Rename(stagingDir, dataDir); err != nil {
		return err
	}
	_ = c.handle.Sync() // not every system can sync a directory
	return nil
}

func (c *cluster) serverArgs(cfg Config, at state) []string {
	socketDir := c.childPath()
	if at.Temporary {
		socketDir, _ = childName(at.SocketDir)
	}
	settings := map[string]string{
		"listen_addresses":        "",
		"port":                    strconv.Itoa(at.Port),
		"unix_socket_directories": `"` + strings.ReplaceAll(socketDir, `"`, `""`) + `"`,
		"unix_socket_permissions": "0700",
		"timezone":                utc,
		"log_checkpoints":         "off",
		"log_error_verbosity":     "terse", // an error's detail can quote a row
	}
	if runtime.GOOS == "darwin" {
		settings["wal_sync_method"] = "fsync_writethrough" // every other method stops at the drive's cache
	}
	if cfg.Port != 0 {
		settings["listen_addresses"] = "127.0.0.1"
	}
	if cfg.Throwaway {
		settings["fsync"] = "off"
		settings["full_page_writes"] = "off"
	}
	maps.Copy(settings, cfg.Settings)

	args := []string{"-D", filepath.Join(c.childPath(), dataDir)}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		args = append(args, "-c", name+"="+settings[name])
	}
	return args
}

var complaints = regexp.MustCompile(`(?m)(?:FATAL|PANIC|error|^postgres): +(.+)$`)

// complaint picks the gravest last words from a program's output, as one line.
func complaint(output []byte) string {
	for _, match := range slices.Backward(complaints.FindAllSubmatch(output, -1)) {
		// Clients that came too early or too late are not the cause.
		if text := string(match[1]); !strings.HasPrefix(text, "the database system is") {
			return oneLine(text)
		}
	}
	return ""
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
