package localpg

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const parentDirEnv = "LOCALPG_TEST_PARENT_DIR"

// The test binary can stand in for Parlor: it starts a server, prints the URL
// and stays until its input ends.
func init() {
	dir := os.Getenv(parentDirEnv)
	if dir == "" {
		return
	}
	s, err := Start(context.Background(), Config{Dir: dir, Throwaway: true})
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	fmt.Println(s.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = s.Stop()
	os.Exit(0)
}

// startParent starts that stand-in, and has it store a row.
func startParent(t *testing.T, dir string, as *account) (*exec.Cmd, state) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "/proc/self/exe")
	cmd.Env = append(os.Environ(), parentDirEnv+"="+dir, "PATH="+programsDir(t))
	cmd.Dir = "/"
	if as != nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(as.uid), Gid: uint32(as.gid)}}
	}
	_, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })

	url, err := bufio.NewReader(out).ReadString('\n')
	if !strings.HasPrefix(url, "postgres:") {
		t.Fatalf("the parent said %q, %v", url, err)
	}
	expect(t, strings.TrimSpace(url), writeDice, "1")
	run, err := readState(dir)
	must(t, err)
	return cmd, run
}

// awaitExit blocks until every process of the cluster in dir has gone.
func awaitExit(t *testing.T, dir string) {
	t.Helper()
	home, err := os.Open(filepath.Join(dir, homeDir))
	must(t, err)
	defer unlock(home)
	must(t, unix.Flock(int(home.Fd()), unix.LOCK_EX))
}

func TestKilledParent(t *testing.T) {
	t.Parallel()
	for name, between := range map[string]func(*testing.T, string){
		"takes PostgreSQL with it": awaitExit,
		"restarts at once":         func(*testing.T, string) {},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Under root this is an ordinary user's server, which root then takes up.
			var as *account
			if os.Geteuid() == 0 {
				as = &account{nobody, nobody}
			}
			dir := shortDir(t)
			must(t, as.own(dir))
			parent, _ := startParent(t, dir, as)
			must(t, parent.Process.Kill())
			_ = parent.Wait()
			between(t, dir)
			expect(t, start(t, Config{Dir: dir}).URL(), readDice, "⚅")
		})
	}
}

// Where there is no parent-death signal, the server runs on without the lock.
func TestOrphanIsStopped(t *testing.T) {
	t.Parallel()
	dir := newCluster.CopyTo(t, shortDir(t))
	orphan := start(t, Config{Dir: dir, Throwaway: true})
	expect(t, orphan.URL(), writeDice, "1")
	unlock(orphan.lock)
	must(t, orphan.cluster.handle.Close())

	expect(t, start(t, Config{Dir: dir}).URL(), readDice, "⚅")
	<-orphan.process.done
}

// After a power cut, the pid in PostgreSQL's lock files may be a stranger's.
func TestStalePIDIsNeitherBelievedNorSignaled(t *testing.T) {
	t.Parallel()
	dir := newCluster.CopyTo(t, shortDir(t))
	parent, run := startParent(t, dir, nil)
	must(t, syscall.Kill(run.PID, syscall.SIGKILL))
	must(t, parent.Process.Kill())
	_ = parent.Wait()
	awaitExit(t, dir)

	home, err := openCluster(filepath.Join(dir, homeDir))
	must(t, err)
	defer home.close()
	stranger, err := spawn(command(t.Context(), home.account, "sleep", "600"))
	must(t, err)
	for _, name := range []string{pidFile, run.socketName() + ".lock"} {
		text, err := home.root.ReadFile(name)
		must(t, err)
		reused := strings.Replace(string(text), strconv.Itoa(run.PID), strconv.Itoa(stranger.Pid), 1)
		must(t, home.root.WriteFile(name, []byte(reused), 0o600))
	}
	run.PID = stranger.Pid
	must(t, run.write(dir))

	expect(t, start(t, Config{Dir: dir}).URL(), readDice, "⚅")
	select {
	case <-stranger.done:
		t.Errorf("the stranger was ended: %v", stranger.err)
	default:
	}
}

func TestPrivateDirectoryStaysPrivateAndDeathIsReported(t *testing.T) {
	t.Parallel()
	outer := shortDir(t)
	dir := filepath.Join(outer, "data")
	s := start(t, Config{Dir: dir, Throwaway: true})
	for _, path := range []string{outer, dir, filepath.Join(dir, homeDir)} {
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode().Perm() != 0o700 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}

	must(t, s.process.Kill())
	<-s.process.done
	expectLine(t, s.Stop(), "PostgreSQL failed (signal: killed)", logFile)
	expect(t, start(t, Config{Dir: dir}).URL(), "SELECT 1", "1")
}
