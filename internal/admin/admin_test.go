package admin_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/engine"
	"parlor/internal/games"
	"parlor/internal/games/yahtzee"
	"parlor/internal/node"
	"parlor/internal/table"
)

// The tests of packages api and node cover rebuilding.

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestARetryKeyLastsADayAndThenGoes(t *testing.T) {
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	synctest.Test(t, func(t *testing.T) {
		n := nodetest.Open(t, cfg)
		nodetest.Background(t, n.Admin.Run)
		s := nodetest.StartSolo(t, n.Engine, table.Plan{})
		key := engine.NewRetryKey(s.HostID, "once", nil)
		_, err := s.Try(n.Engine, key, yahtzee.Roll{})
		nodetest.Check(t, err)

		time.Sleep(24*time.Hour + time.Minute)
		_, err = n.Store.Receipt(t.Context(), s.ID, key)
		nodetest.Check(t, err)
		time.Sleep(2 * time.Hour)
		if _, err := n.Store.Receipt(t.Context(), s.ID, key); !errors.Is(err, engine.ErrNoReceipt) {
			t.Errorf("after 26 hours: %v", err)
		}
	})
}

func TestTidyingDropsTheWebhooksThatNoAppWants(t *testing.T) {
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	n, database := nodetest.Open(t, cfg), nodetest.Connect(t, cfg.DatabaseURL)
	listening, err := n.Admin.AddApp(t.Context(), "listening", "http://127.0.0.1/")
	nodetest.Check(t, err)
	deaf, err := n.Admin.AddApp(t.Context(), "deaf", "")
	nodetest.Check(t, err)
	for _, app := range []uuid.UUID{listening.ID, deaf.ID, uuid.New()} {
		database.Exec(`INSERT INTO webhooks VALUES ($1, $1, $1, now(), NULL, '{}')`, app)
	}
	nodetest.Background(t, n.Admin.Run)
	nodetest.Await(t, "one webhook to be left", func() bool {
		return slices.Equal(database.Column(`SELECT app_id::text FROM webhooks`), []string{listening.ID.String()})
	})
}

func TestTidyingWarnsOfAFaultButNotOfAStop(t *testing.T) {
	var log strings.Builder
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t), Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn}))}
	nodetest.Connect(t, cfg.DatabaseURL).Exec(`ALTER TABLE webhooks RENAME COLUMN app_id TO broken`)
	synctest.Test(t, func(t *testing.T) {
		n := nodetest.Open(t, cfg)
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		n.Admin.Run(ctx)
		n.Admin.Run(ctx)
	})
	if said := log.String(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "cannot delete the webhooks") {
		t.Errorf("the log is %q", said)
	}
}

func TestOnlyAnAppsLatestFiveKeysWork(t *testing.T) {
	n := nodetest.Open(t, node.Config{DatabaseURL: nodetest.NewDatabase(t)})
	app, err := n.Admin.AddApp(t.Context(), "chat", "")
	nodetest.Check(t, err)
	keys := []string{app.Key}
	for range 6 {
		app, err = n.Admin.RotateApp(t.Context(), app.ID, time.Hour)
		nodetest.Check(t, err)
		keys = append(keys, app.Key)
	}
	for i, key := range keys {
		if _, err := n.Accounts.AuthenticateApp(t.Context(), key); (err == nil) != (i >= 2) {
			t.Errorf("key %d of %d: %v", i+1, len(keys), err)
		}
	}
}

func TestABanFollowsAPlayerToATableThatTheyReachedBeforeEveryNodeKnew(t *testing.T) {
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	synctest.Test(t, func(t *testing.T) {
		n := nodetest.Open(t, cfg)
		rude, _, err := n.Accounts.CreateGuest(t.Context(), "Rude", false)
		nodetest.Check(t, err)
		host := func() uuid.UUID {
			rules, _ := games.Catalog().Rules(yahtzee.Kind)
			made, err := n.Engine.Create(t.Context(), rude.ID, engine.RetryKey{}, table.Plan{Rules: rules}, func() error { return nil })
			nodetest.Check(t, err)
			return made.Table.ID
		}
		closed := func(what string, id uuid.UUID) {
			if made, err := n.Engine.Table(t.Context(), id); err != nil || !made.Closed {
				t.Errorf("%s is not closed: %v", what, err)
			}
		}
		first := host()
		nodetest.Check(t, n.Admin.Ban(t.Context(), rude.ID))
		closed("the first table", first)

		second := host() // through a node that was out of touch
		nodetest.Background(t, n.Admin.Run)
		time.Sleep(time.Second)
		closed("the second table", second)

		nodetest.Background(t, n.Accounts.Run)
		time.Sleep(account.Spread)
		third := host() // by a slow request, after the first poll
		time.Sleep(account.Spread)
		closed("the third table", third)
	})
}

func TestTidyingResignsTheGameOfABannedPlayerButNotOfAGuestWhoSignedOut(t *testing.T) {
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	synctest.Test(t, func(t *testing.T) {
		n := nodetest.Open(t, cfg)
		play := func(name string) (player, tableID uuid.UUID) {
			p, _, err := n.Accounts.CreateGuest(t.Context(), name, false)
			nodetest.Check(t, err)
			rules, _ := games.Catalog().Rules(yahtzee.Kind)
			made, err := n.Engine.Create(t.Context(), p.ID, engine.RetryKey{}, table.Plan{Rules: rules}, func() error { return nil })
			nodetest.Check(t, err)
			_, err = n.Engine.Do(t.Context(), made.Table.ID, engine.RetryKey{}, table.Start(p.ID, "", nil))
			nodetest.Check(t, err)
			return p.ID, made.Table.ID
		}
		rude, rudes := play("Rude")
		nodetest.Check(t, n.Accounts.SetBanned(t.Context(), rude, true)) // as a ban that was cut short leaves it
		guest, guests := play("Guest")
		nodetest.Check(t, n.Store.RemoveToken(t.Context(), guest, nil, time.Now()))

		nodetest.Background(t, n.Admin.Run)
		time.Sleep(time.Second)
		for id, want := range map[uuid.UUID]bool{rudes: false, guests: true} {
			got, err := n.Engine.Table(t.Context(), id)
			nodetest.Check(t, err)
			if running := got.Status() == table.Playing; running != want {
				t.Errorf("the game runs: %v, want %v", running, want)
			}
		}
	})
}
