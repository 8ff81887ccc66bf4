package node_test

import (
	"context"
	"strings"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

func ignoreProgress(admin.Progress) {}

func TestADamagedLogFailsNoOtherTable(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	n, db := start(t, url), nodetest.Connect(t, url)
	ada := n.SignUp(t, "Ada")
	damaged, sound := ada.Begin(t, solo), ada.Begin(t, solo)
	db.Exec(`INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
		VALUES ($1, now(), $2, 1, 99, 1, 'category_scored', '{"category": "chance", "points": 5}')`, damaged.TableID, damaged.Seq+1)

	// This is the call that background goroutines make, where a panic would end the process.
	if _, err := n.Engine.Table(t.Context(), uuid.MustParse(damaged.TableID)); err == nil {
		t.Error("a score for seat 99 was folded")
	}
	expect(t, ada.Send(t.Context(), get(damaged.Path())), 500, "internal_error")
	ada.Finish(t, sound)
	before := db.Derived()
	db.Exec(`DELETE FROM stats; DELETE FROM games WHERE id = $1`, sound.ID)
	if err := n.Admin.Rebuild(t.Context(), ignoreProgress); err == nil || !strings.Contains(err.Error(), damaged.TableID) {
		t.Errorf("the rebuild did not name the damaged table: %v", err)
	}
	nodetest.SameRows(t, "after a rebuild", db.Derived(), before)
}

func TestRebuildBesideLivePlayAndInterrupted(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	n, db := start(t, url), nodetest.Connect(t, url)
	ada := n.SignUp(t, "Ada")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	rebuilt := make(chan error, 1)
	go func() {
		var err error
		for err == nil && ctx.Err() == nil {
			err = n.Admin.Rebuild(t.Context(), ignoreProgress)
		}
		rebuilt <- err
	}()
	for _, kind := range nodetest.Kinds {
		ada.Finish(t, ada.Begin(t, nodetest.AgainstBot(kind)))
	}
	stop()
	nodetest.Check(t, <-rebuilt)
	before := db.Derived()

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if n.Admin.Rebuild(ctx, func(admin.Progress) { interrupt() }) == nil {
		t.Error("an interrupted rebuild reported success")
	}
	nodetest.SameRows(t, "after an interruption", db.Derived(), before)
	db.Exec(`TRUNCATE tables, memberships, invitations, seeks, timers, games, history, stats, standings, league_seats`)
	nodetest.Check(t, n.Admin.Rebuild(t.Context(), ignoreProgress))
	nodetest.SameRows(t, "after a rebuild from nothing", db.Derived(), before)
}
