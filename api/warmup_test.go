package api_test

import (
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/node"
)

type writerFunc func(line string)

func (f writerFunc) Write(line []byte) (int, error) {
	f(string(line))
	return len(line), nil
}

// This is here because these tests build the tables anyway.
func TestANodeSaysWhenItHasWarmedUp(t *testing.T) {
	t.Parallel()
	var warm atomic.Bool
	log := writerFunc(func(line string) {
		if strings.Contains(line, `msg="warmed up"`) {
			warm.Store(true)
		}
	})
	nodetest.Start(t, node.Config{DatabaseURL: nodetest.NewDatabase(t), WarmUp: true, Log: slog.New(slog.NewTextHandler(log, nil))})
	nodetest.Await(t, "the warm-up", warm.Load)
}
