package cli

import (
	"io"
	"log/slog"
	"sync"
	"time"
)

const (
	// logDelay is the longest that a line waits to be written, and so the most that a kill -9 loses.
	logDelay  = 50 * time.Millisecond
	logBuffer = 32 << 10
)

// logFlags say how a command logs.
type logFlags struct {
	LogFormat string     `env:"PARLOR_LOG_FORMAT" enum:"text,json" default:"text" help:"text or json."`
	LogLevel  slog.Level `env:"PARLOR_LOG_LEVEL" default:"info" help:"debug, info, warn or error. Requests are logged at info."`
}

func (f logFlags) logger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}

// lineBuffer spares a busy server a system call for each request that it logs. It writes only whole lines.
type lineBuffer struct {
	out io.Writer

	mu    sync.Mutex
	lines []byte
}

func (b *lineBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	if len(b.lines) == 0 {
		time.AfterFunc(logDelay, b.flush)
	}
	b.lines = append(b.lines, line...)
	full := len(b.lines) >= logBuffer
	b.mu.Unlock()
	if full {
		b.flush()
	}
	return len(line), nil
}

func (b *lineBuffer) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.lines) > 0 {
		_, _ = b.out.Write(b.lines) // there is nowhere left to report a failure
		b.lines = b.lines[:0]
	}
}
