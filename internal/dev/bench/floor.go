package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"parlor/internal/platform/localpg"
)

// The floor is the least that a durable move can ask of PostgreSQL if it has a commit to itself:
// advance a stream's version if it is the one expected, and store an event of 200 bytes.
const (
	floorStreams = 50_000

	floorSchema = `
		CREATE TABLE streams (id uuid PRIMARY KEY, version integer NOT NULL DEFAULT 0);
		CREATE TABLE appends (stream_id uuid, version integer, event jsonb NOT NULL, PRIMARY KEY (stream_id, version))`

	// Each client moves on to a new stream after 64 appends.
	floorScript = `
		\set stream :first + :client_id + :clients * (:done / 64)
		\set expected :done % 64
		\set done :done + 1
		WITH swapped AS (
			UPDATE streams SET version = version + 1 WHERE id = md5(:stream::integer::text)::uuid AND version = :expected::integer
			RETURNING id, version
		) INSERT INTO appends SELECT id, version, :event::jsonb FROM swapped;`

	floorEvent = `{"type":"dice_rolled","at":"2026-01-01T12:00:00.000Z","player":"019b7974-6a00-7c31-9d52-3f6e1a8b40c7",` +
		`"key":"5b1f0c9e-83d4-4a67-b2e8-d07c64f1a935","round":4,"dice":[2,2,3,6,5],"frozen":[0,1],"rolls_left":1}`
)

var floorRate = regexp.MustCompile(`(?m)^tps = ([\d.]+)`)

func (l *lab) runFloor(ctx context.Context, ld load) (result, error) {
	db, err := l.newDatabase(ctx, "floor")
	if err != nil {
		return result{}, err
	}
	fill := fmt.Sprintf(`INSERT INTO streams (id) SELECT md5(n::text)::uuid FROM generate_series(0, %d) n`, floorStreams-1)
	if err := db.execAll(ctx, floorSchema, fill, `VACUUM ANALYZE streams`, `CHECKPOINT`); err != nil {
		return result{}, err
	}
	warm, err := l.pgbench(ctx, db, ld.clients, ld.warmup, 0)
	if err != nil {
		return result{}, err
	}
	r, err := l.pgbench(ctx, db, ld.clients, ld.duration, floorStreams/4)
	if err != nil {
		return result{}, err
	}
	var stored int
	err = db.QueryRow(ctx, `SELECT count(*) FROM appends`).Scan(&stored)
	if counted := len(warm.times) + len(r.times); err == nil && stored != counted {
		err = fmt.Errorf("pgbench counted %d appends and stored %d: shorten -warmup or -duration", counted, stored)
	}
	return r, err
}

// pgbench appends, for whole seconds, to the streams from first on.
func (l *lab) pgbench(ctx context.Context, db *database, clients int, duration time.Duration, first int) (result, error) {
	program, err := localpg.Program(ctx, l.dir, "pgbench")
	if err != nil {
		return result{}, err
	}
	logPrefix := filepath.Join(l.dir, "pgbench")
	cmd := command(ctx, program, "--no-vacuum", "--protocol=prepared", "--file=-", "--log", "--log-prefix="+logPrefix,
		fmt.Sprint("--client=", clients), fmt.Sprint("--time=", max(1, math.Round(duration.Seconds()))),
		fmt.Sprint("--define=clients=", clients), fmt.Sprint("--define=first=", first), "--define=done=0", "--define=event="+floorEvent, db.url)
	cmd.Stdin = strings.NewReader(floorScript)
	m := meter{postmaster: l.postmaster}
	m.start()
	summary, err := output(cmd)
	if err != nil {
		return result{}, err
	}
	var r result
	if r.usage, err = m.stop(); err != nil {
		return r, err
	}
	r.driver = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	if r.times, err = readLatencies(fmt.Sprint(logPrefix, ".", cmd.Process.Pid)); err != nil {
		return r, err
	}
	// pgbench's own rate leaves out the time that it took to connect.
	found := floorRate.FindStringSubmatch(summary)
	if found == nil {
		return r, fmt.Errorf("pgbench gave no rate: %q", summary)
	}
	rate, err := strconv.ParseFloat(found[1], 64)
	r.elapsed = time.Duration(float64(len(r.times)) / rate * float64(time.Second))
	return r, err
}

// readLatencies reads pgbench's log, whose third field is a transaction's microseconds.
func readLatencies(path string) (times []time.Duration, err error) {
	text, err := os.ReadFile(path) //nolint:gosec // a file of this run
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		var client, number, took int
		if _, err := fmt.Sscan(line, &client, &number, &took); err != nil {
			return nil, fmt.Errorf("pgbench logged %q: %w", line, err)
		}
		times = append(times, time.Duration(took)*time.Microsecond)
	}
	return times, nil
}
