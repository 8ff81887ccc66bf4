//go:build unix

package localpg

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

const (
	exeSuffix = ""
	nobody    = 65534
)

// accountFor chooses who runs PostgreSQL, which refuses to run as root: the
// owner of the data, or else a system account, which is then given the data.
func accountFor(home *os.Root) (*account, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	info, err := home.Stat(".")
	if err != nil {
		return nil, err
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Uid != 0 {
		return &account{int(stat.Uid), int(stat.Gid)}, nil
	}
	a := systemAccount()
	err = fs.WalkDir(home.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		return home.Lchown(path, a.uid, a.gid)
	})
	if err != nil {
		return nil, err
	}
	return a, home.Lchown(".", a.uid, a.gid) // last, because it marks the rest as done
}

func systemAccount() *account {
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, _ := strconv.Atoi(u.Uid)
			gid, _ := strconv.Atoi(u.Gid)
			if uid != 0 {
				return &account{uid, gid}
			}
		}
	}
	return &account{nobody, nobody}
}

func processAttributes(as *account) *syscall.SysProcAttr {
	// In a group of its own, PostgreSQL does not hear Ctrl-C, and so stays up
	// while Parlor finishes the moves in flight.
	attr := &syscall.SysProcAttr{Setpgid: true}
	if as != nil {
		attr.Credential = &syscall.Credential{Uid: uint32(as.uid), Gid: uint32(as.gid)}
	}
	stopWithParent(attr)
	return attr
}

// bequeath hands the cluster's directory to a child as descriptor 3.
func (c *cluster) bequeath(cmd *exec.Cmd) { cmd.ExtraFiles = []*os.File{c.handle} }

// childName is a path as PostgreSQL must be given it. Here any will do.
func childName(path string) (_ string, ok bool) { return path, true }

// childPath is the cluster's directory as a child names it. Going through the
// inherited descriptor lets the account work under a directory that it may not
// enter, such as /root, with no permission widened.
func (c *cluster) childPath() string {
	if _, err := os.Stat("/proc/self/fd"); err == nil && c.account != nil {
		return "/proc/self/fd/3"
	}
	return c.path
}

// busy reports whether any process of an earlier run is alive. They all
// inherited the lock on the directory, which otherwise passes to this run.
func (c *cluster) busy(state) (bool, error) {
	locked, err := tryLock(c.handle)
	return !locked, err
}

func tryLock(file *os.File) (bool, error) {
	err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return false, nil
	}
	return err == nil, err
}

func unlock(file *os.File) {
	// Closing alone would leave the lock with any child between fork and exec.
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN)
	_ = file.Close()
}

func signal(_ string, pid int, how shutdown) error {
	if how == immediateShutdown {
		return syscall.Kill(pid, syscall.SIGQUIT)
	}
	return syscall.Kill(pid, syscall.SIGINT)
}

// shortTempDir ignores TMPDIR, which may be long or closed to the account.
func shortTempDir() string { return "/tmp" }
