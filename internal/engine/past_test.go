package engine_test

import (
	"context"
	"math/rand/v2"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// counting counts the records that are read.
type counting struct {
	engine.Store
	records atomic.Int64
}

func (c *counting) Records(ctx context.Context, id uuid.UUID, span table.Span) ([]game.Record, error) {
	records, err := c.Store.Records(ctx, id, span)
	c.records.Add(int64(len(records)))
	return records, err
}

// expectAtMost checks how many records were read since the last check.
func (c *counting) expectAtMost(t *testing.T, what string, most int) {
	t.Helper()
	if read := int(c.records.Swap(0)); read > most {
		t.Errorf("%s read %d records, want at most %d", what, read, most)
	}
}

// do runs commands as one.
func do(t *testing.T, e *engine.Engine, id uuid.UUID, commands ...table.Command) engine.Outcome {
	t.Helper()
	outcome, err := e.Do(t.Context(), id, engine.RetryKey{}, func(d *table.Draft) error {
		for _, command := range commands {
			if err := command(d); err != nil {
				return err
			}
		}
		return nil
	})
	nodetest.Check(t, err)
	return outcome
}

func (r rig) create(ctx context.Context, t *testing.T, host uuid.UUID, kind game.Kind, plan table.Plan) *table.Table {
	t.Helper()
	var err error
	plan.Rules, err = r.Admin.Catalog.Rules(kind)
	nodetest.Check(t, err)
	created, err := r.Engine.Create(ctx, host, engine.RetryKey{}, plan, func() error { return nil })
	nodetest.Check(t, err)
	return created.Table
}

// crowdedBallot starts Blackjack for 40, and returns the table with all but the host.
func (r rig) crowdedBallot(t *testing.T) (started *table.Table, guests []uuid.UUID) {
	created := r.create(t.Context(), t, uuid.New(), blackjack.Kind, table.Plan{Edit: table.Edit{MoveSeconds: new(3600)}})
	var commands []table.Command
	for range 39 {
		guests = append(guests, uuid.New())
		commands = append(commands, table.Join(guests[len(guests)-1], table.Seating{}, "", ""))
	}
	return do(t, r.Engine, created.ID, append(commands, table.Start(created.HostID, "", nil))...).Table, guests
}

// waver has each guest change their vote 99 times.
func waver(t *testing.T, e *engine.Engine, at *table.Table, guests []uuid.UUID) *table.Table {
	for _, guest := range guests {
		var votes []table.Command
		for n := range 99 {
			votes = append(votes, table.Move(guest, at.Latest, blackjack.Vote{Choice: []blackjack.Choice{blackjack.Hit, blackjack.Stand}[n%2]}, 0))
		}
		at = do(t, e, at.ID, votes...).Table
	}
	return at
}

// expectGameAt checks a moment of the latest game against a fold from its start.
func (r rig) expectGameAt(t *testing.T, e *engine.Engine, at *table.Table, seq int) {
	t.Helper()
	records, err := r.Store.Records(t.Context(), at.ID, at.Latest.Span(0, seq))
	nodetest.Check(t, err)
	want, err := r.Admin.Catalog.Fold(records)
	nodetest.Check(t, err)
	got, err := e.GameAt(t.Context(), at, at.Latest, seq)
	nodetest.Check(t, err)
	if got.Seq != want.Seq || !got.At.Equal(want.At) || !reflect.DeepEqual(got.State, want.State) {
		t.Errorf("the game at %d is\n%+v\nwant\n%+v", seq, got.State, want.State)
	}
}

func TestAnyMomentOfALongGameTakesAPageOfItsLog(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		written, read := &counting{Store: r.Store}, &counting{Store: r.Store}
		writer, reader := r.engineOn(written), r.engineOn(read)
		started, guests := r.crowdedBallot(t)
		long := waver(t, writer, started, guests[:30])
		for _, step := range []table.Command{table.Leave(guests[0]), table.Move(long.HostID, long.Latest, blackjack.Vote{Choice: blackjack.Hit}, 0)} {
			long = do(t, writer, long.ID, step).Table
			loaded, err := r.engineOn(r.Store).Table(t.Context(), long.ID)
			if nodetest.Check(t, err); !loaded.IsAt(long.Head()) || !reflect.DeepEqual(loaded.Game.State, long.Game.State) {
				t.Errorf("a new node loads the table at %d, want %d", loaded.Seq, long.Seq)
			}
		}

		r.expectGameAt(t, reader, long, started.Seq+1)
		read.expectAtMost(t, "the first vote", 20)
		r.expectGameAt(t, reader, long, long.Seq-1)
		read.expectAtMost(t, "the first way to the end", long.Seq)
		random := rand.New(rand.NewPCG(1, 2))
		for range 20 {
			seq := started.Seq + random.IntN(long.Seq-started.Seq)
			r.expectGameAt(t, reader, long, seq)
			read.expectAtMost(t, "a moment", 502)
			r.expectGameAt(t, writer, long, seq)
			written.expectAtMost(t, "a moment on the node that wrote it", 650)
		}
	})
}

func TestCheckpointsDoNotOutliveARewind(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		started, guests := r.crowdedBallot(t)
		waver(t, r.Engine, started, guests[:12])
		r.db.Rewind(started.ID, started.Seq)
		time.Sleep(time.Second)
		rewritten := waver(t, r.engineOn(r.Store), started, guests[12:24])
		r.expectGameAt(t, r.Engine, rewritten, rewritten.Seq-1)
	})
}

func TestALateRetryTakesAPageHoweverManyHaveJoined(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		read := &counting{Store: r.Store}
		e, id := r.engineOn(read), r.create(t.Context(), t, uuid.New(), yahtzee.Kind, table.Plan{}).ID
		var first engine.Outcome
		for range 30 {
			var visits []table.Command
			for range 50 {
				guest := uuid.New()
				visits = append(visits, table.Join(guest, table.Seating{}, "", ""), table.Leave(guest))
			}
			first = do(t, e, id, visits...)
		}
		first = do(t, e, id, table.Start(first.Table.HostID, "", nil))
		retry := engine.Outcome{Table: do(t, e, id, table.Leave(first.Table.HostID)).Table, Seq: first.Seq}
		for most, node := range map[int]*engine.Engine{502: e, first.Seq + 20: r.engineOn(read)} {
			then, err := node.TableAfter(t.Context(), retry)
			nodetest.Check(t, err)
			read.expectAtMost(t, "the retry", most)
			if then.Seq != first.Seq || then.Status() != table.Playing || !reflect.DeepEqual(then.Members, first.Table.Members) {
				t.Errorf("the retry has the table %s at %d, want it as at %d", then.Status(), then.Seq, first.Seq)
			}
		}
	})
}

func TestAGameIsAnalysedOnceHoweverManyAsk(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		s, read := nodetest.StartSolo(t, r.Engine, table.Plan{}), &counting{Store: r.Store}
		s.Dither(r.Engine, 1)
		e, g := r.engineOn(read), do(t, r.Engine, s.ID, table.Resign(s.HostID, s.Latest, nil, 0)).Table.Latest

		hungUp, hangUp := context.WithCancel(t.Context())
		hangUp()
		if _, err := e.Analysis(hungUp, g); err == nil {
			t.Error("a caller who hung up got an analysis")
		}
		read.records.Store(0)
		var asking sync.WaitGroup
		for range 65 {
			asking.Go(func() {
				job := r.Shares.Begin(t.Context(), share.Client{Player: uuid.New()}, share.Terms{})
				defer share.Rest(job)
				if analysis, err := e.Analysis(job, g); err != nil || len(analysis.Decisions) != 1 {
					t.Errorf("got %+v, %v", analysis, err)
				}
			})
		}
		asking.Wait()
		read.expectAtMost(t, "65 analyses", g.LastSeq-g.FirstSeq+1)
	})
}
