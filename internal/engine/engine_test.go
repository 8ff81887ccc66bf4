package engine_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/engine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/node"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// rig is a real database under a fake clock, which stands still while a query runs.
type rig struct {
	*node.Node
	db nodetest.Session
}

func inRig(t *testing.T, test func(t *testing.T, r rig)) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	synctest.Test(t, func(t *testing.T) {
		test(t, rig{nodetest.Open(t, node.Config{DatabaseURL: url, RateLimit: 100}), nodetest.Connect(t, url)})
	})
}

// newEngine is another node's, whose appends go through a func.
func (r rig) newEngine(appendThrough func(engine.Append) error) *engine.Engine {
	return r.engineOn(meddled{r.Store, func(_ context.Context, a engine.Append) error { return appendThrough(a) }})
}

func (r rig) append(a engine.Append) error { return r.Store.Append(context.Background(), a) }

func (r rig) engineOn(store engine.Store) *engine.Engine {
	return engine.New(engine.Config{
		Store: store, Catalog: r.Admin.Catalog, Shares: r.Shares, Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler), Now: time.Now,
	})
}

type meddled struct {
	engine.Store
	appendThrough func(context.Context, engine.Append) error
}

func (m meddled) Append(ctx context.Context, a engine.Append) error {
	return m.appendThrough(ctx, a)
}

func TestAStaleEngineDecidesAgainAndItsListenerHearsOnce(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		var heard []int
		r.Engine.OnCommit(func(a engine.Append) { heard = append(heard, a.Draft.Seq) })
		s, other := nodetest.StartSolo(t, r.Engine, table.Plan{}), r.newEngine(r.append)
		s.Play(other, yahtzee.Roll{})
		s.Play(r.Engine, yahtzee.Freeze{Positions: []int{0}}) // which the cached table would refuse
		s.Play(other, yahtzee.Roll{})
		s.Play(r.Engine, yahtzee.Roll{}) // which it would allow, at a seq that is taken
		if want := []int{s.Seq - 1, s.Seq, s.Seq + 2, s.Seq + 4}; !slices.Equal(heard, want) {
			t.Errorf("heard of commits through %v, want %v", heard, want)
		}
	})
}

func TestARetryAfterALostAnswerRecordsNothing(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		errLost, lose := errors.New("lost"), true
		e := r.newEngine(func(a engine.Append) error {
			if err := r.append(a); err != nil || !lose {
				return err
			}
			return errLost
		})
		s := nodetest.StartSolo(t, r.Engine, table.Plan{})
		key := engine.NewRetryKey(s.HostID, "once", []byte("roll"))
		if _, err := s.Try(e, key, yahtzee.Roll{}); !errors.Is(err, errLost) {
			t.Fatal(err)
		}
		lose = false
		if _, err := s.Try(e, engine.NewRetryKey(s.HostID, "once", []byte("other")), yahtzee.Roll{}); refusal.CodeOf(err) != refusal.IdempotencyKeyReused {
			t.Errorf("the key with another request: %v", err)
		}
		if retry, err := s.Try(e, key, yahtzee.Roll{}); err != nil || retry.Seq != s.Seq+1 || retry.Table.Seq != s.Seq+1 {
			t.Errorf("the retry gave %+v, %v; want the first roll, at %d", retry, err, s.Seq+1)
		}
	})
}

func TestACommandThatAlwaysLosesGivesUp(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		e := r.newEngine(func(engine.Append) error {
			time.Sleep(time.Second)
			return engine.ErrConflict
		})
		began := time.Now()
		_, err := nodetest.StartSolo(t, r.Engine, table.Plan{}).Try(e, engine.RetryKey{}, yahtzee.Roll{})
		if refusal.CodeOf(err) != refusal.Unavailable || time.Since(began) != 10*time.Second {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}

func TestSinceGivesTheNewsUnlessThereIsMuch(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		for turns, wantNews := range map[int]bool{1: true, 6: false} {
			s := nodetest.StartSolo(t, r.Engine, table.Plan{})
			if same, news, err := r.Engine.Since(t.Context(), s.Table); same != s.Table || news != nil || err != nil {
				t.Errorf("with no news: %d records, %v", len(news), err)
			}
			head := s.Dither(r.newEngine(r.append), turns).Head()
			now, news, err := r.Engine.Since(t.Context(), s.Table)
			nodetest.Check(t, err)
			if !now.IsAt(head) || (len(news) == head.Seq-s.Seq) != wantNews {
				t.Errorf("from seq %d to %d: the table is at %d, with %d records", s.Seq, head.Seq, now.Seq, len(news))
			}
		}
	})
}

func TestARewoundTableIsReadAfresh(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		s := nodetest.StartSolo(t, r.Engine, table.Plan{})
		lost := s.Play(r.Engine, yahtzee.Roll{})
		r.db.Rewind(s.ID, s.Seq)
		time.Sleep(time.Second)
		rewritten := s.Play(r.newEngine(r.append), yahtzee.Roll{})
		if _, _, err := r.Engine.Since(t.Context(), lost); !errors.Is(err, engine.ErrRewound) {
			t.Errorf("since a lost event: %v", err)
		}
		if now, err := r.Engine.Table(t.Context(), s.ID); err != nil || !now.IsAt(rewritten.Head()) {
			t.Errorf("the table is not the rewritten one (%v)", err)
		}

		r.db.Exec(`TRUNCATE events, tables`)
		if _, err := r.Engine.Table(t.Context(), s.ID); !errors.Is(err, table.ErrNotFound) {
			t.Errorf("a table that is gone: %v", err)
		}
	})
}
