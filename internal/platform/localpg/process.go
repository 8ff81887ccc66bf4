package localpg

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// utc is a rule rather than a name, and so needs no tzdata on the system.
const utc = "UTC0"

// shutdown is one of PostgreSQL's ways to stop, by the name of its signal.
type shutdown string

const (
	fastShutdown      shutdown = "INT"
	immediateShutdown shutdown = "QUIT"
)

// account is the unprivileged user that runs PostgreSQL for root. A nil
// account is the current user.
type account struct{ uid, gid int }

func (a *account) own(path string) error {
	if a == nil {
		return nil
	}
	return os.Lchown(path, a.uid, a.gid)
}

// command prepares one of PostgreSQL's programs, whatever the user's language
// and time zone.
func command(ctx context.Context, as *account, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...) //nolint:gosec // PostgreSQL's own programs, with no shell
	cmd.Dir = string(os.PathSeparator)                // the account may be unable to enter ours
	cmd.Env = append(os.Environ(), "LC_ALL=C", "TZ="+utc)
	cmd.SysProcAttr = processAttributes(as)
	return cmd
}

// process is a child that is being waited for.
type process struct {
	*os.Process
	done chan struct{}
	err  error // set before done is closed
}

func spawn(cmd *exec.Cmd) (*process, error) {
	p := &process{done: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux sends the parent-death signal when the starting thread ends,
		// so that thread has to last as long as the child.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
			close(p.done)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	p.Process = cmd.Process
	return p, nil
}

// stop ends the server, more harshly each time that it fails to, and reports
// whether the exit was a clean one.
func (p *process) stop(bin string, how shutdown) error {
	for _, step := range []shutdown{how, immediateShutdown} {
		select {
		case <-p.done:
			return p.err
		default:
		}
		_ = signal(bin, p.Pid, step) // it may have just exited
		select {
		case <-p.done:
			return p.err
		case <-time.After(stopTimeout):
		}
	}
	_ = p.Kill()
	<-p.done
	return errors.New("it would not stop, and was killed")
}
