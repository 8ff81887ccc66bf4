package localpg

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"parlor/internal/platform/wake"
)

const (
	// maxRestarts is how many restarts may follow one another before one lasts for steadyAfter.
	maxRestarts = 5
	steadyAfter = 10 * time.Minute
	// restartPause is how much longer each restart waits than the one before.
	restartPause = 500 * time.Millisecond
)

// Run keeps a server running for the length of use. One that dies is started
// again at the same URL. If it will not stay up, use's context ends and Run
// returns the reason.
func Run(ctx context.Context, cfg Config, use func(ctx context.Context, url string) error) (err error) {
	s, err := Start(ctx, cfg)
	if err != nil {
		return err
	}
	url := s.URL()
	s.cfg.Log.InfoContext(ctx, "started a private PostgreSQL", "data", s.cfg.Dir, "url", url)

	ctx, cancel := context.WithCancel(ctx)
	gaveUp := make(chan error)
	go func() {
		err := s.keepUp(ctx)
		cancel()
		gaveUp <- err
	}()
	defer func() {
		cancel()
		err = cmp.Or(<-gaveUp, err, s.Stop()) // the first is the cause of the others
	}()
	return use(ctx, url)
}

// keepUp returns nil once ctx ends, or else why it gave up.
func (s *Server) keepUp(ctx context.Context) error {
	var down error
	for restarts := 0; ; restarts++ {
		if down == nil {
			since := time.Now()
			down = s.awaitDeath(ctx)
			if time.Since(since) >= steadyAfter {
				restarts = 0
			}
		}
		if ctx.Err() != nil {
			return nil
		}
		if restarts == maxRestarts {
			return fmt.Errorf("gave up after %d restarts: %w", maxRestarts, down)
		}
		s.cfg.Log.WarnContext(ctx, "restarting the private PostgreSQL", "attempt", restarts+1, "of", maxRestarts, "error", down)
		if !wake.Sleep(ctx, time.Duration(restarts)*restartPause) {
			return nil
		}
		down = s.restart(ctx)
		if down == nil {
			s.cfg.Log.InfoContext(ctx, "the private PostgreSQL is back")
		}
	}
}

func (s *Server) awaitDeath(ctx context.Context) error {
	select {
	case <-s.process.done:
		return s.failure(fmt.Sprint(cmp.Or[any](s.process.err, "it was shut down")))
	case <-ctx.Done():
		return ctx.Err()
	}
}

// restart keeps the directory's lock, the socket and the log. It never creates
// a cluster, which would pass off lost data as an empty database.
func (s *Server) restart(ctx context.Context) error {
	_ = s.process.stop(s.cluster.bin, immediateShutdown) // a restart that failed may have left it running
	if err := s.cluster.reopen(); err != nil {
		return unusable(s.cfg.Dir, err)
	}
	if err := s.cluster.clearAfter(ctx, s.state); err != nil {
		return err
	}
	return s.launch(ctx)
}
