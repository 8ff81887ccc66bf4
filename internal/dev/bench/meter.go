package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"parlor/internal/platform/wake"
)

// tick is the unit of CPU time in /proc.
const tick = 10 * time.Millisecond

// usage is what the processes of a run cost over a time.
type usage struct {
	elapsed                  time.Duration
	server, postgres, driver time.Duration // CPU time
	workers                  time.Duration // the part of postgres that the workers of Citus took
	memory                   int           // resident bytes at the end, of the largest server
}

// meter measures from start to stop. A pid of 0 is left out.
type meter struct {
	servers            []int
	postmaster, driver int
	workers            []int // of Citus

	began time.Time
	first usage
	err   error
}

func (m *meter) start() {
	m.began = time.Now()
	m.first = m.read()
}

func (m *meter) stop() (usage, error) {
	elapsed := time.Since(m.began)
	last := m.read()
	return usage{
		elapsed: elapsed, memory: last.memory, workers: last.workers - m.first.workers,
		server: last.server - m.first.server, postgres: last.postgres - m.first.postgres, driver: last.driver - m.first.driver,
	}, m.err
}

func (m *meter) read() usage {
	u := usage{driver: m.cpuOf(m.driver)}
	for _, pid := range m.servers {
		server, err := stat(pid)
		m.err = errors.Join(m.err, err)
		u.server += m.cpuOf(pid)
		u.memory = max(u.memory, server.ResidentMemory())
	}
	postgres, err := familyCPU(m.postmaster)
	m.err = errors.Join(m.err, err)
	for _, pid := range m.workers {
		worker, err := familyCPU(pid)
		m.err = errors.Join(m.err, err)
		u.workers += worker
	}
	u.postgres = postgres + u.workers
	return u
}

// cpuOf adds up a process's living threads, whose times are exact where its own come in ticks.
func (m *meter) cpuOf(pid int) (total time.Duration) {
	if pid == 0 {
		return 0
	}
	threads, err := procfs.AllThreads(pid)
	for _, thread := range threads {
		if s, err := thread.Schedstat(); err == nil {
			total += time.Duration(s.RunningNanoseconds)
		}
	}
	m.err = errors.Join(m.err, err)
	return total
}

func stat(pid int) (procfs.ProcStat, error) {
	if pid == 0 {
		return procfs.ProcStat{}, nil
	}
	process, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStat{}, fmt.Errorf("the benchmark needs Linux's /proc, and process %d alive: %w", pid, err)
	}
	return process.Stat()
}

// peakMemory is the most resident bytes that a process has had.
func peakMemory(pid int) (int, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return 0, err
	}
	status, err := process.NewStatus()
	if err == nil && status.VmHWM == 0 {
		err = fmt.Errorf("process %d has died", pid)
	}
	return int(status.VmHWM), err
}

// familyCPU is the CPU time of a process and its children, living and dead.
func familyCPU(pid int) (total time.Duration, err error) {
	if pid == 0 {
		return 0, nil
	}
	all, err := procfs.AllProcs()
	for _, process := range all {
		if s, err := process.Stat(); err == nil && (s.PID == pid || s.PPID == pid) {
			total += time.Duration(int(s.UTime+s.STime)+s.CUTime+s.CSTime) * tick
		}
	}
	return total, err
}

// quantile is the value that a share of the values lie below. There must be some.
func quantile[T cmp.Ordered](values []T, share float64) T {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}

func median[T cmp.Ordered](values []T) T { return quantile(values, 0.5) }

// concurrently runs n calls at once. The first to fail cancels the others' context.
func concurrently(ctx context.Context, n int, do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for i := range n {
		group.Go(func() error { return do(ctx, i) })
	}
	return group.Wait()
}

func sleep(ctx context.Context, d time.Duration) error {
	if !wake.Sleep(ctx, d) {
		return ctx.Err()
	}
	return nil
}
