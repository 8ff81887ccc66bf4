package engine_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/table"
)

// unwell is a database whose timers go through a func before they are read or claimed.
type unwell struct {
	engine.Store
	read, write func() error
}

func (u unwell) NextDue(ctx context.Context) (time.Time, error) {
	if err := u.read(); err != nil {
		return time.Time{}, err
	}
	return u.Store.NextDue(ctx)
}

func (u unwell) ClaimDue(ctx context.Context, now, lease time.Time, limit int) ([]engine.Timer, error) {
	if err := u.write(); err != nil {
		return nil, err
	}
	return u.Store.ClaimDue(ctx, now, lease, limit)
}

// clockEvents tells what the clock has done at a table, and in which second from its start.
func (r rig) clockEvents(t *testing.T, s nodetest.Solo) string {
	records, err := r.Store.Records(t.Context(), s.ID, table.Span{After: s.Seq})
	nodetest.Check(t, err)
	var told []string
	for _, record := range records {
		if name := record.Event.Type(); name == "clock_restarted" || name == "seat_timed_out" {
			told = append(told, fmt.Sprint(name, " ", record.At.Sub(s.At).Truncate(time.Second)))
		}
	}
	return strings.Join(told, ", ")
}

func TestADeadlineOpensAgainOnlyIfNoNodeCouldAct(t *testing.T) {
	const reopened, expired = "clock_restarted 12s, seat_timed_out 22s", "seat_timed_out 10s, seat_timed_out 20s"
	well := func() error { return nil }
	// runUntil runs a node's clock, and returns once it has been stopped.
	runUntil := func(t *testing.T, e *engine.Engine, stop time.Time) {
		ctx, cancel := context.WithDeadline(t.Context(), stop)
		defer cancel()
		e.Run(ctx)
	}
	type outage struct{ from, to time.Time }
	refusing := func(o outage) func() error {
		return func() error {
			if now := time.Now(); now.After(o.from) && now.Before(o.to) {
				return errors.New("away")
			}
			return nil
		}
	}
	for name, test := range map[string]struct {
		want string
		node func(t *testing.T, r rig, o outage) *engine.Engine
	}{
		"the node is down": {reopened, func(t *testing.T, r rig, o outage) *engine.Engine {
			runUntil(t, r.Engine, o.from)
			time.Sleep(time.Until(o.to))
			return r.engineOn(r.Store)
		}},
		"one of two nodes is down": {expired, func(t *testing.T, r rig, o outage) *engine.Engine {
			nodetest.Background(t, r.Engine.Run)
			time.Sleep(time.Until(o.to))
			return r.engineOn(r.Store)
		}},
		"the node is back in time": {expired, func(_ *testing.T, r rig, o outage) *engine.Engine {
			time.Sleep(time.Until(o.from))
			return r.Engine
		}},
		"the database refuses": {reopened, func(_ *testing.T, r rig, o outage) *engine.Engine {
			return r.engineOn(unwell{r.Store, refusing(o), well})
		}},
		"the database takes no writes": {reopened, func(_ *testing.T, r rig, o outage) *engine.Engine {
			return r.engineOn(unwell{r.Store, well, refusing(o)})
		}},
		"the database is silent": {reopened, func(_ *testing.T, r rig, o outage) *engine.Engine {
			return r.engineOn(unwell{r.Store, func() error {
				if refusing(o)() != nil {
					time.Sleep(time.Until(o.to))
				}
				return nil
			}, well})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(t *testing.T, r rig) {
				s := nodetest.StartSolo(t, r.Engine, tenSeconds)
				runUntil(t, test.node(t, r, outage{s.At.Add(9 * time.Second), s.At.Add(12 * time.Second)}), s.At.Add(25*time.Second))
				if got := r.clockEvents(t, s); got != test.want {
					t.Errorf("got %s, want %s", got, test.want)
				}
			})
		})
	}
}

func TestAMoveThatBeatsTheClockBackFromAnOutageCounts(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		s := nodetest.StartSolo(t, r.Engine, tenSeconds)
		time.Sleep(time.Minute)
		if s.Play(r.Engine, yahtzee.Roll{}); r.clockEvents(t, s) != "clock_restarted 1m0s" {
			t.Errorf("got %s", r.clockEvents(t, s))
		}
	})
}
