package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

func (h *harness) peerDir() string { return filepath.Join(h.root, "internal", "dev", "bench", "peer") }

// peer returns boardgame.io as a contender, or none if it is skipped.
func (h *harness) peer(ctx context.Context, ld load) ([]*contender, error) {
	if slices.Contains(h.skip, "peer") {
		return nil, nil
	}
	run := func(ctx context.Context) (result, error) { return h.runPeer(ctx, ld) }
	return []*contender{{name: "boardgame.io in memory", run: run}}, h.installPeer(ctx)
}

// installPeer installs the peer's packages, unless they are newer than its lock file.
func (h *harness) installPeer(ctx context.Context) error {
	lock, err := os.Stat(filepath.Join(h.peerDir(), "package-lock.json"))
	if err != nil {
		return err
	}
	installed, err := os.Stat(filepath.Join(h.peerDir(), "node_modules", ".package-lock.json"))
	if err == nil && !installed.ModTime().Before(lock.ModTime()) {
		return nil
	}
	log.Print("installing boardgame.io")
	cmd := command(ctx, "npm", "ci", "--ignore-scripts")
	cmd.Dir = h.peerDir()
	if _, err := output(cmd); err != nil {
		return fmt.Errorf("the peer needs Node.js and npm, or else -skip peer: %w", err)
	}
	return nil
}

func (h *harness) node(ctx context.Context, args ...string) *exec.Cmd {
	cmd := command(ctx, "node", args...)
	cmd.Dir, cmd.Env = h.peerDir(), append(os.Environ(), "NODE_ENV=production")
	return cmd
}

func (h *harness) runPeer(ctx context.Context, ld load) (r result, err error) {
	s, err := h.launch(h.node(ctx, "server.js"))
	if err != nil {
		return r, err
	}
	driver := h.node(ctx, "driver.js", s.address, fmt.Sprint(ld.tables), fmt.Sprint(ld.seats),
		fmt.Sprint(ld.warmup.Milliseconds()), fmt.Sprint(ld.duration.Milliseconds()), fmt.Sprint(ld.think.Milliseconds()))
	driver.Stderr = os.Stderr
	stdout, err := driver.StdoutPipe()
	if err != nil {
		return r, err
	}
	if err := driver.Start(); err != nil {
		return r, err
	}
	lines, m := bufio.NewReader(stdout), meter{servers: []int{s.pid}, driver: driver.Process.Pid}
	_, _ = lines.ReadString('\n') // the window opens; Decode reports a driver that ended early
	m.start()
	_, _ = lines.ReadString('\n')
	r.usage, err = m.stop()
	err = errors.Join(err, json.NewDecoder(lines).Decode(&r.times), driver.Wait())
	return r, err
}
