//go:build unix

package faults_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"parlor/internal/dev/nodetest"
)

// programs holds what the tests build.
var programs string

func TestMain(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "parlor-faults-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(programs)
	m.Run()
}

func build(t *testing.T, name string, flags ...string) string {
	t.Helper()
	program := filepath.Join(programs, name)
	args := append(append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", program}, flags...), "parlor")
	if out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return program
}

var built struct {
	once    sync.Once
	program string
}

// parlor is the program as it is released.
func parlor(t *testing.T) string {
	t.Helper()
	if built.once.Do(func() { built.program = build(t, "parlor") }); built.program == "" {
		t.Fatal("parlor did not build")
	}
	return built.program
}

// process is a node in a process of its own. It takes a new port at each start.
type process struct {
	t                 *testing.T
	program, database string
	cmd               *exec.Cmd
	url               atomic.Value
}

func startProcess(t *testing.T, program, database string) *process {
	t.Helper()
	p := &process{t: t, program: program, database: database}
	t.Cleanup(func() { _ = p.end(syscall.SIGKILL) })
	p.start()
	return p
}

func (p *process) start() {
	p.t.Helper()
	p.cmd = exec.CommandContext(p.t.Context(), p.program, "serve",
		"--listen=127.0.0.1:0", "--database-url="+p.database, "--rate-limit=0", "--log-level=error", "--no-warm-up")
	p.cmd.Env, p.cmd.Stderr = []string{}, p.t.Output()
	out, err := p.cmd.StdoutPipe()
	nodetest.Check(p.t, err)
	nodetest.Check(p.t, p.cmd.Start())
	greeting, err := bufio.NewReader(out).ReadString('\n')
	nodetest.Check(p.t, err)
	p.url.Store(regexp.MustCompile(`http://\S+`).FindString(greeting))
}

// end returns the process's exit, which is nil for status 0.
func (p *process) end(signal syscall.Signal) error {
	if p.cmd.Process == nil {
		return nil
	}
	_ = p.cmd.Process.Signal(signal) // if it is gone, Wait says how
	return p.cmd.Wait()
}

func (p *process) client() nodetest.Client { return nodetest.Client{URL: p.url.Load().(string)} }
