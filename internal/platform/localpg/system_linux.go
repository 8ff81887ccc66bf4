package localpg

import "syscall"

// stopWithParent asks the kernel for a fast shutdown when Parlor dies.
func stopWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGINT }
