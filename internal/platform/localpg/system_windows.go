package localpg

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"unicode/utf8"

	"golang.org/x/sys/windows"
)

const exeSuffix = ".exe"

func accountFor(*os.Root) (*account, error) { return nil, nil }

// processAttributes keeps Ctrl-C from PostgreSQL, so that it stays up while
// Parlor finishes the moves in flight.
func processAttributes(*account) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

func (c *cluster) bequeath(*exec.Cmd) {}

// childName is a path in ASCII, by its short names if need be, and says whether
// it has such a form. PostgreSQL reads its arguments in the system's code page,
// which lacks most letters, while Windows reads a socket's path as UTF-8.
// Short names have never been tried on Windows, and some drives have none.
func childName(path string) (_ string, ok bool) {
	const utf8CodePage = 65001
	safe := func() bool { return utf8.RuneCountInString(path) == len(path) || windows.GetACP() == utf8CodePage }
	if long, err := windows.UTF16PtrFromString(path); err == nil && !safe() {
		short := make([]uint16, windows.MAX_PATH)
		if n, err := windows.GetShortPathName(long, &short[0], windows.MAX_PATH); err == nil && n < windows.MAX_PATH {
			path = windows.UTF16ToString(short)
		}
	}
	return path, safe()
}

func (c *cluster) childPath() string {
	path, _ := childName(c.path)
	return path
}

// busy reports whether the server of an earlier run still answers.
func (c *cluster) busy(last state) (bool, error) { return last.answers(), nil }

func tryLock(file *os.File) (bool, error) {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, new(windows.Overlapped))
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return false, nil
	}
	return err == nil, err
}

func unlock(file *os.File) { _ = file.Close() }

// signal goes through pg_ctl, because PostgreSQL emulates signals on Windows.
func signal(bin string, pid int, how shutdown) error {
	return command(context.Background(), nil, filepath.Join(bin, "pg_ctl"), "kill", string(how), strconv.Itoa(pid)).Run()
}

func shortTempDir() string { return os.TempDir() }
