package live_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
	"parlor/internal/live"
	"parlor/internal/node"
	"parlor/internal/table"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var quiet = slog.New(slog.DiscardHandler)

// deaf is a real store to which no notification comes. A listener on a socket would stop the fake clock.
type deaf struct {
	live.Store
	listenErr    error // nil for one that seems to listen
	reads, lists int
	sent         chan []live.Notification
}

func (d *deaf) Listen(ctx context.Context, _ live.Node, _ func(), _ func(string)) error {
	if d.listenErr == nil {
		<-ctx.Done()
	}
	return d.listenErr
}

func (d *deaf) Notify(ctx context.Context, all []live.Notification) error {
	d.sent <- all
	return d.Store.Notify(ctx, all)
}

func (d *deaf) Records(ctx context.Context, id uuid.UUID, span table.Span) ([]game.Record, error) {
	d.reads++
	return d.Store.Records(ctx, id, span)
}

func (d *deaf) InboxEntries(ctx context.Context, players []uuid.UUID) ([]table.InboxEntry, error) {
	d.lists++
	return d.Store.InboxEntries(ctx, players)
}

// rig is a game, watched here and playable there too, under a fake clock.
type rig struct {
	nodetest.Solo
	here, there *engine.Engine
	store       *deaf
	feeds       *live.Feeds
	feed        *live.Feed
	db          nodetest.Session
}

func inRig(t *testing.T, test func(t *testing.T, r rig)) {
	t.Parallel()
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	synctest.Test(t, func(t *testing.T) {
		n := nodetest.Open(t, cfg)
		r := rig{here: n.Engine, there: nodetest.Open(t, cfg).Engine, db: nodetest.Connect(t, cfg.DatabaseURL)}
		r.Solo, r.store = nodetest.StartSolo(t, r.here, table.Plan{}), &deaf{Store: n.Store, sent: make(chan []live.Notification, 10)}
		r.feeds = live.New(r.here, r.store, quiet)
		r.feed = watch(t, r.feeds, r.ID)
		test(t, r)
	})
}

func watch(t *testing.T, feeds *live.Feeds, id uuid.UUID) *live.Feed {
	feed, err := feeds.Watch(t.Context(), id)
	nodetest.Check(t, err)
	t.Cleanup(feed.Close)
	select {
	case <-feed.News: // of its own first read
	default:
	}
	return feed
}

// expectNews waits for news, and then reads every record from the game's start through a table's last.
func (r rig) expectNews(t *testing.T, within time.Duration, through *table.Table) {
	t.Helper()
	began := time.Now()
	select {
	case <-r.feed.News:
	case <-time.After(time.Minute):
	}
	if time.Since(began) != within {
		t.Fatalf("news came after %v, want %v", time.Since(began), within)
	}
	for seq := r.Seq; seq < through.Seq; {
		_, records, err := r.feed.Read(t.Context(), seq)
		if err != nil || len(records) == 0 {
			t.Fatalf("the feed ends at %d of %d (%v)", seq, through.Seq, err)
		}
		for _, record := range records {
			if seq++; record.Seq != seq {
				t.Fatalf("got record %d, want %d", record.Seq, seq)
			}
		}
	}
}

func TestAReaderWhoKeepsUpCostsNoQuery(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		if r.expectNews(t, 0, r.Dither(r.here, 2)); r.store.reads != 0 {
			t.Errorf("the log was read %d times", r.store.reads)
		}
	})
}

func TestASlowReaderMissesNothing(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		if r.expectNews(t, 0, r.Dither(r.here, 5)); r.store.reads == 0 {
			t.Error("500 records were kept in memory")
		}
	})
}

func TestAnIdleTableLetsGoOfItsRecords(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.feeds.Run)
		rolled := r.Play(r.here, yahtzee.Roll{})
		time.Sleep(5 * time.Second)
		if r.expectNews(t, 0, rolled); r.store.reads != 1 {
			t.Errorf("the log was read %d times, want once", r.store.reads)
		}
	})
}

func TestPollsStandInForNotifications(t *testing.T) {
	for name, c := range map[string]struct {
		listenErr error
		within    time.Duration
	}{
		"a lost one":        {nil, 2 * time.Second},
		"behind a pooler":   {live.ErrCannotListen, 250 * time.Millisecond},
		"a broken listener": {errors.New("cut"), 250 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(t *testing.T, r rig) {
				r.store.listenErr = c.listenErr
				nodetest.Background(t, r.feeds.Run)
				r.expectNews(t, c.within, r.Play(r.there, yahtzee.Roll{}))
			})
		})
	}
}

func TestACommitHereBringsTheNewsFromThere(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.feeds.Run)
		r.Play(r.there, yahtzee.Roll{})
		r.expectNews(t, 0, r.Play(r.here, yahtzee.Roll{}))
	})
}

func TestARewindEndsOnlyTheFeedsThatWereMisled(t *testing.T) {
	for name, notice := range map[string]func(t *testing.T, r rig){
		"by a poll":       func(*testing.T, rig) { time.Sleep(2 * time.Second) },
		"by a commit":     func(_ *testing.T, r rig) { r.Play(r.here, yahtzee.Roll{}) },
		"by a new reader": func(t *testing.T, r rig) { watch(t, r.feeds, r.ID) },
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(t *testing.T, r rig) {
				nodetest.Background(t, r.feeds.Run)
				r.expectNews(t, 0, r.Play(r.here, yahtzee.Roll{}))
				r.db.Rewind(r.ID, r.Seq)
				time.Sleep(time.Millisecond)
				r.Play(r.there, yahtzee.Roll{}) // so that the seq is the same again
				notice(t, r)
				synctest.Wait()
				if _, _, err := r.feed.Read(t.Context(), r.Seq); len(r.feed.News) == 0 || !errors.Is(err, engine.ErrRewound) {
					t.Errorf("the feed was not told: %v", err)
				}
				r.feed = watch(t, r.feeds, r.ID)
				r.expectNews(t, 0, r.Play(r.here, yahtzee.Roll{}))
			})
		})
	}
}

func TestCommitsGatherIntoPayloadsThatFit(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		for range 300 {
			nodetest.StartSolo(t, r.here, table.Plan{}).Play(r.here, yahtzee.Roll{})
		}
		nodetest.Background(t, r.feeds.Run)
		var payloads []string
		for _, n := range <-r.store.sent {
			payloads = append(payloads, n.Payload)
		}
		if words := strings.Fields(strings.Join(payloads, " ")); len(words) != 600 || len(payloads) != 3 || len(payloads[0]) >= 8000 { // a table and its player each
			t.Errorf("%d words in %d payloads, the first of %d bytes", len(words), len(payloads), len(payloads[0]))
		}
		began := time.Now()
		r.Play(r.here, yahtzee.Roll{})
		if <-r.store.sent; time.Since(began) != 25*time.Millisecond {
			t.Errorf("the next notification came after %v", time.Since(began))
		}
	})
}

// unpolled is a real store that tells when it listens, and answers no poll.
type unpolled struct {
	live.Store
	listening chan struct{}
}

func (u unpolled) Listen(ctx context.Context, as live.Node, listening func(), heard func(string)) error {
	return u.Store.Listen(ctx, as, func() {
		listening()
		u.listening <- struct{}{}
	}, heard)
}

func (unpolled) Heads(context.Context, []uuid.UUID) ([]table.Head, error) { return nil, nil }

func TestANotificationAloneBringsAnotherNodesMove(t *testing.T) {
	t.Parallel()
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	here, there := nodetest.Open(t, cfg), nodetest.Open(t, cfg)
	store := unpolled{here.Store, make(chan struct{}, 1)}
	feeds, s := live.New(here.Engine, store, quiet), nodetest.StartSolo(t, there.Engine, table.Plan{})
	nodetest.Background(t, feeds.Run)
	nodetest.Background(t, there.Feeds.Run)
	<-store.listening
	feed := watch(t, feeds, s.ID)
	rolled := s.Play(there.Engine, yahtzee.Roll{})
	nodetest.Await(t, "the roll", func() bool { return feed.Table().IsAt(rolled.Head()) })
}
