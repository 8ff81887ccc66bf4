//go:build unix && !linux

package localpg

import "syscall"

// stopWithParent has no means here. The next Start stops what a killed Parlor
// left running.
func stopWithParent(*syscall.SysProcAttr) {}
