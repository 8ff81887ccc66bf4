package postgres

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/dev/pgtest"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// club is a store with two players, whose appends a test batches by hand.
type club struct {
	*Store
	t       *testing.T
	ada, bo uuid.UUID
	opened  time.Time
}

// outside is the world of a club's tables, whose players have done nothing elsewhere.
type outside struct{ table.World }

func (outside) Think(func()) (time.Duration, error) { return 0, table.ErrBotsRest }

func (outside) NewID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

func (outside) PlayerNames([]uuid.UUID) ([]string, error) { return nil, nil }

func (outside) Presence([]uuid.UUID) ([]table.Presence, error) { return nil, nil }

func (outside) BlocksAmong([]uuid.UUID) ([]table.Block, error) { return nil, nil }

func (outside) UpSince() time.Time { return time.Time{} }

func (outside) NewSeed() game.Seed { return game.SeedFrom(uuid.NewString()) }

func (c *club) check(errs ...error) {
	c.t.Helper()
	if err := errors.Join(errs...); err != nil {
		c.t.Fatal(err)
	}
}

func connectClub(t *testing.T) *club {
	t.Parallel()
	c := &club{t: t, ada: uuid.New(), bo: uuid.New(), opened: time.Now()}
	var err error
	c.Store, err = Open(t.Context(), Config{
		URL: pgtest.NewDatabase(t), Decode: games.Catalog().Decode, Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler), Now: time.Now,
	})
	c.check(err)
	t.Cleanup(c.Close)
	return c
}

func openClub(t *testing.T) *club {
	c := connectClub(t)
	_, err := c.Migrate(t.Context())
	if c.check(err); pgtest.OnCitus {
		_, err = c.Distribute(t.Context(), pgtest.Shards, func(string) {})
		c.check(err)
	}
	for _, id := range []uuid.UUID{c.ada, c.bo} { // results wait for each other by locking their players' rows
		c.check(c.CreatePlayer(t.Context(), &account.Player{ID: id, Name: "Member", TokenHashes: [][]byte{}}))
	}
	return c
}

func (c *club) append(a engine.Append) error { return c.Append(c.t.Context(), a) }

func (c *club) decide(t *table.Table, second int, command table.Command) engine.Append {
	draft, err := table.Run(t, c.opened.Add(time.Duration(second)*time.Second), outside{}, command)
	c.check(err)
	return engine.Append{Before: t, Draft: draft}
}

// resignation starts a game, and returns the append that would end it at that second.
func (c *club) resignation(loser uuid.UUID, second int) engine.Append {
	rules, err := games.Catalog().Rules("yahtzee")
	c.check(err)
	created, err := table.Create(c.ada, table.Plan{Rules: rules}, c.opened, outside{})
	c.check(err)
	joined := c.decide(created.Table, 0, table.Join(c.bo, table.Seating{}, "", ""))
	started := c.decide(joined.Draft.Table, 0, table.Start(c.ada, "", nil))
	c.check(c.append(engine.Append{Draft: created}), c.append(joined), c.append(started))
	return c.decide(started.Draft.Table, second, table.Resign(loser, started.Draft.Latest, nil, 0))
}

// together commits appends, in the order of their tables, as one batch.
func (c *club) together(appends ...engine.Append) (errs []error) {
	var batch []*pending
	for _, a := range appends {
		p, err := c.newPending(c.t.Context(), a)
		c.check(err)
		batch = append(batch, p)
	}
	c.commit(c.t.Context(), batch, sharedLockWait)
	for _, p := range batch {
		errs = append(errs, <-p.done)
	}
	return errs
}

func TestStreaksFollowTheOrderInWhichGamesFinished(t *testing.T) {
	c := openClub(t)
	expect := func(current, best int) {
		t.Helper()
		stats, err := c.Stats(t.Context(), c.ada)
		if c.check(err); stats[0].CurrentStreak != current || stats[0].BestStreak != best {
			t.Fatalf("stats are %+v, want streaks of %d and %d", stats[0], current, best)
		}
	}
	c.check(c.append(c.resignation(c.bo, 30)))
	c.check(c.together(c.resignation(c.bo, 10), c.resignation(c.bo, 40))...)
	expect(3, 3)
	c.check(c.append(c.resignation(c.ada, 20)))
	expect(2, 2)
	c.check(c.append(c.resignation(c.bo, 1000)))
	c.check(c.append(c.resignation(c.ada, 35))) // too late for the recent results
	expect(2, 2)
}

func TestOneTableFailsNoOtherInItsBatch(t *testing.T) {
	c := openClub(t)
	stale, locked, sound := c.resignation(c.bo, 1), c.resignation(c.bo, 2), c.resignation(c.bo, 3)
	c.check(c.append(stale))
	tx, err := c.pool.Begin(t.Context())
	c.check(err)
	defer tx.Rollback(t.Context())
	_, err = tx.Exec(t.Context(), `SELECT FROM tables WHERE id = $1 FOR UPDATE`, locked.Draft.ID)
	c.check(err)
	errs := c.together(stale, locked, sound)
	if !errors.Is(errs[0], engine.ErrConflict) || refusal.CodeOf(errs[1]) != refusal.Unavailable || errs[2] != nil {
		t.Errorf("got %v; want a conflict, unavailable and success", errs)
	}
}

func TestLoadingTablesSparesTheirCommitsALookUpOfApps(t *testing.T) {
	c := openClub(t)
	a := c.resignation(c.bo, 1)
	c.ForgetPlayers()
	_, err := c.Snapshots(t.Context(), []uuid.UUID{a.Draft.ID}, 100)
	c.check(err)
	var reads pgx.Batch
	if apps := c.queueReach(&reads, []uuid.UUID{c.ada, c.bo}); len(apps) != 2 || reads.Len() != 0 {
		t.Errorf("the apps of %d players are known, and %d queries are needed", len(apps), reads.Len())
	}
}

func TestRetryKeysExpire(t *testing.T) {
	c := openClub(t)
	old, recent := c.resignation(c.bo, 10), c.resignation(c.bo, 30)
	old.Key, recent.Key = engine.NewRetryKey(c.bo, "old", nil), engine.NewRetryKey(c.bo, "recent", nil)
	c.check(c.append(old), c.append(recent), c.Expire(t.Context(), c.opened.Add(20*time.Second)))
	if _, err := c.Receipt(t.Context(), old.Draft.ID, old.Key); !errors.Is(err, engine.ErrNoReceipt) {
		t.Errorf("the old key: %v", err)
	}
	_, err := c.Receipt(t.Context(), recent.Draft.ID, recent.Key)
	c.check(err)
}

func TestALostClaimWritesNoneOfItsEvents(t *testing.T) {
	c := openClub(t)
	taken, rewound, sound := c.resignation(c.bo, 1), c.resignation(c.bo, 2), c.resignation(c.bo, 3)
	taken.Key = engine.NewRetryKey(c.bo, "taken", nil)
	_, err := c.UseKey(t.Context(), taken.Draft.ID, taken.Key, c.opened)
	c.check(err)
	_, err = c.pool.Exec(t.Context(), `DELETE FROM events WHERE table_id = $1 AND seq = $2`, rewound.Draft.ID, rewound.Before.Seq)
	c.check(err)

	errs := append(c.together(taken, rewound, sound), c.append(taken), c.append(rewound))
	if want := []error{engine.ErrConflict, engine.ErrConflict, nil, engine.ErrConflict, engine.ErrConflict}; !slices.Equal(errs, want) {
		t.Errorf("got %v, want %v", errs, want)
	}
	for a, want := range map[*engine.Append]int{&taken: 0, &rewound: 0, &sound: 2} {
		added, err := c.Records(t.Context(), a.Draft.ID, table.Span{After: a.Before.Seq})
		if c.check(err); len(added) != want {
			t.Errorf("%d events were added, want %d", len(added), want)
		}
	}
}
