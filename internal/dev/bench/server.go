package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/pprof"
	"sync"
	"syscall"
	"time"

	"parlor/internal/cli"
)

// profileVariable turns this program into a profiled parlor. It holds the start of the profiles' paths.
const profileVariable = "PARLOR_BENCH_PROFILE"

var listenAddress = regexp.MustCompile(`http://(127\.0\.0\.1:\d+)`)

// server is a process that listens on loopback.
type server struct {
	address string
	pid     int
	stop    func() // may be called again
	output  *bufio.Scanner
}

// nextAddress reads on to the next address that the server announces, or "". Parlor's second is that of its metrics.
func (s *server) nextAddress() string {
	for s.output.Scan() {
		if found := listenAddress.FindStringSubmatch(s.output.Text()); found != nil {
			return found[1]
		}
	}
	return ""
}

const (
	noLimits = "--rate-limit=0"
	// warmUp is off unless it is given: most nodes here live for seconds, and would be measured only while they warm up.
	warmUp = "--warm-up"
)

// serve starts a build with some flags. Only this source's own can be profiled.
func (h *harness) serve(ctx context.Context, program string, db *database, settings ...string) (*server, error) {
	env := append(os.Environ(), "PARLOR_METRICS_LISTEN=127.0.0.1:0", "PARLOR_WARM_UP=false")
	if h.profiles != "" && program == h.binary() {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		program, env = self, append(env, profileVariable+"="+filepath.Join(h.profiles, h.unique(db.name)))
	}
	cmd := command(ctx, program, append([]string{"serve", "--listen=127.0.0.1:0", "--database-url=" + db.url}, settings...)...)
	cmd.Env = env
	return h.launch(cmd)
}

// serveNew starts a build on a database of its own, with its limits off.
func (h *harness) serveNew(ctx context.Context, program, purpose string) (*server, *database, error) {
	db, err := h.newDatabase(ctx, purpose)
	if err != nil {
		return nil, nil, err
	}
	s, err := h.serve(ctx, program, db, noLimits)
	return s, db, err
}

// launch starts a server that logs to a file, and waits for the line that gives its address.
func (h *harness) launch(cmd *exec.Cmd) (*server, error) {
	logFile, err := os.CreateTemp(h.dir, "server-*.log")
	if err != nil {
		return nil, err
	}
	defer logFile.Close()
	cmd.Stderr = logFile
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s := &server{pid: cmd.Process.Pid, output: bufio.NewScanner(stdout), stop: sync.OnceFunc(func() {
		defer time.AfterFunc(hangTimeout, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait() // a server that died early has failed a request
	})}
	h.cleanups = append(h.cleanups, func() error {
		s.stop()
		return errors.Join(showWarnings(logFile.Name()), os.Remove(logFile.Name()))
	})
	s.address = s.nextAddress()
	if s.address == "" {
		return nil, fmt.Errorf("%s ended before it listened", cmd.Args[0])
	}
	return s, nil
}

var infoLine = regexp.MustCompile(`^time=\S+ level=INFO `)

// showWarnings passes on the first lines of a server's log that are not routine.
func showWarnings(path string) error {
	file, err := os.Open(path) //nolint:gosec // launch made it
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for shown := 0; shown < 10 && lines.Scan(); {
		if !infoLine.Match(lines.Bytes()) {
			log.Printf("the server logged %q", lines.Text())
			shown++
		}
	}
	return lines.Err()
}

// serveProfiled runs the parlor command under the profiler, and returns its exit status.
func serveProfiled(prefix string) int {
	create := func(kind string) *os.File {
		_ = os.MkdirAll(filepath.Dir(prefix), 0o750)           //nolint:gosec // the user chooses the folder; Create reports a failure
		file, err := os.Create(prefix + "." + kind + ".pprof") //nolint:gosec // as above
		if err != nil {
			log.Fatal(err)
		}
		return file
	}
	cpu, allocs := create("cpu"), create("allocs")
	if err := pprof.StartCPUProfile(cpu); err != nil {
		log.Fatal(err)
	}
	status := cli.Main()
	pprof.StopCPUProfile()
	if err := errors.Join(pprof.Lookup("allocs").WriteTo(allocs, 0), cpu.Close(), allocs.Close()); err != nil {
		log.Fatal(err)
	}
	return status
}
