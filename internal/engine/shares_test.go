package engine_test

import (
	"context"
	"errors"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// patron is a player whose commands are charged.
type patron struct {
	rig
	t *testing.T
	share.Client
}

func (r rig) patron(t *testing.T) patron {
	id := uuid.New()
	return patron{r, t, share.Client{Player: id, Address: netip.AddrFrom16(id)}}
}

func (p patron) job() context.Context { return p.Shares.Begin(p.t.Context(), p.Client, share.Terms{}) }

// freeSlot is a job that holds one of the player's slots, or nil if all are taken.
func (p patron) freeSlot() context.Context {
	job := p.job()
	if share.TryAdmit(job) != nil {
		return nil
	}
	return job
}

// overuse puts the player past a share for a time.
func (p patron) overuse(r share.Resource, d time.Duration) {
	perSecond := map[share.Resource]float64{share.Work: 0.25e9, share.Stored: 100e3}[r]
	share.Charge(p.job(), r, int((share.Window+d).Seconds()*perSecond))
}

func (p patron) try(at *table.Table, command table.Command) (engine.Outcome, error) {
	return p.Engine.Do(p.job(), at.ID, engine.RetryKey{}, command)
}

func (p patron) do(at *table.Table, command table.Command) *table.Table {
	p.t.Helper()
	outcome, err := p.try(at, command)
	nodetest.Check(p.t, err)
	return outcome.Table
}

// start begins a game with bots, in which the player is waited for.
func (p patron) start(kind game.Kind, bots int, edit table.Edit, guests ...patron) *table.Table {
	at := p.create(p.t.Context(), p.t, p.Player, kind, table.Plan{Edit: edit, Bots: make([]table.BotPlan, bots)})
	for _, guest := range guests {
		guest.do(at, table.Join(guest.Player, table.Seating{}, "", ""))
	}
	return p.do(at, table.Start(p.Player, "", nil))
}

func (r rig) read(t *testing.T, at *table.Table) *table.Table {
	t.Helper()
	now, err := r.Engine.Table(t.Context(), at.ID)
	nodetest.Check(t, err)
	return now
}

func TestPastAShareACommandIsRefusedWhole(t *testing.T) {
	for name, resource := range map[string]share.Resource{"work": share.Work, "stored": share.Stored} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(t *testing.T, r rig) {
				ada := r.patron(t)
				at := ada.start(ninetynine.Kind, 3, table.Edit{})
				ada.overuse(resource, 5*time.Second)
				resign := table.Resign(ada.Player, at.Latest, nil, 0)
				if _, err := ada.try(at, resign); refusal.CodeOf(err) != refusal.RateLimited || r.read(t, at).Seq != at.Seq {
					t.Fatalf("got %v, and the table went from %d to %d", err, at.Seq, r.read(t, at).Seq)
				}
				time.Sleep(6 * time.Second)
				if ada.do(at, resign).Status() != table.Open {
					t.Error("the answer lacks the bots' moves")
				}
			})
		})
	}
}

func TestAClientWaitsForItsOwnWorkWithoutHoldingUpTheTable(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		ada, bob := r.patron(t), r.patron(t)
		at := ada.start(yahtzee.Kind, 1, table.Edit{BotDelayMS: new(0)}, bob)
		ada.do(at, table.Move(ada.Player, at.Latest, yahtzee.Roll{}, 0))
		defer holdSlots(ada)()
		var scoring sync.WaitGroup
		scoring.Go(func() {
			if outcome, err := ada.try(at, table.Move(ada.Player, at.Latest, yahtzee.Score{Category: "chance"}, 0)); err != nil {
				t.Error(err)
			} else if waiting := outcome.Table.Game.State.Waiting(); waiting[0] != 0 || outcome.Table.At.Sub(at.At) != time.Minute {
				t.Errorf("after %v, seats %v are waited for", outcome.Table.At.Sub(at.At), waiting)
			}
		})
		time.Sleep(time.Second)
		if left := bob.do(at, table.Resign(bob.Player, at.Latest, nil, 0)); time.Since(at.At) != time.Second {
			t.Errorf("Bob resigned at %v, and heard after %v", left.At.Sub(at.At), time.Since(at.At))
		}
		scoring.Wait()
	})
}

func TestOnlyAMoveWhoseAnswerHoldsBotsWaitsForItsClientsWork(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		ada, began := r.patron(t), time.Now()
		withBot, withBots := ada.start(yahtzee.Kind, 1, table.Edit{BotDelayMS: new(0)}), ada.start(ninetynine.Kind, 2, table.Edit{})
		defer holdSlots(ada)()
		ada.do(withBot, table.Move(ada.Player, withBot.Latest, yahtzee.Roll{}, 0))
		if waited := time.Since(began); waited != 0 {
			t.Errorf("a roll waited for %v", waited)
		}
		left := ada.do(withBots, table.Resign(ada.Player, withBots.Latest, nil, 0))
		if waited := time.Since(began); waited != time.Minute || left.Status() != table.Open {
			t.Errorf("after %v, the table that Ada left to its bots is %s", waited, left.Status())
		}
	})
}

func TestCommandsThatQueueAtASlowTableHoldNoSlotAndGiveUpTogether(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		ada := r.patron(t)
		at, began := ada.start(yahtzee.Kind, 1, table.Edit{BotDelayMS: new(0)}), time.Now()
		slow := r.newEngine(func(engine.Append) error {
			time.Sleep(time.Second)
			return refusal.New(refusal.Unavailable, "slow")
		})
		var queue sync.WaitGroup
		for range 30 {
			queue.Go(func() {
				if _, err := slow.Do(ada.job(), at.ID, engine.RetryKey{}, table.Move(ada.Player, at.Latest, yahtzee.Roll{}, 0)); err == nil {
					t.Error("a move was saved")
				}
			})
		}
		time.Sleep(2500 * time.Millisecond)
		if job := ada.freeSlot(); job == nil {
			t.Error("no slot is free")
		} else {
			share.Rest(job)
		}
		queue.Wait()
		if took := time.Since(began); took != 10*time.Second {
			t.Errorf("the last was answered after %v", took)
		}
	})
}

func TestABurstOfAppendsCannotPassTheShareTogether(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		ada := r.patron(t)
		rules, err := r.Admin.Catalog.Rules(blackjack.Kind)
		nodetest.Check(t, err)
		ada.overuse(share.Stored, -time.Second) // which leaves 100 KB, or room to begin two such tables
		var (
			burst sync.WaitGroup
			made  atomic.Int32
		)
		for range 30 {
			draft, err := r.Engine.Draft(t.Context(), ada.Player, table.Plan{Rules: rules, Bots: make([]table.BotPlan, 99)})
			nodetest.Check(t, err)
			burst.Go(func() {
				if _, err := r.Engine.Open(ada.job(), draft, engine.RetryKey{}); err == nil {
					made.Add(1)
				}
			})
		}
		burst.Wait()
		if n := made.Load(); n < 2 || n > 5 { // a few may be between the check and the charge
			t.Errorf("%d tables were made", n)
		}
	})
}

// holdSlots takes all of a player's slots for a minute. It returns a func that waits for that.
func holdSlots(p patron) (wait func()) {
	var holding sync.WaitGroup
	for {
		job := p.freeSlot()
		if job == nil {
			return holding.Wait
		}
		holding.Go(func() {
			time.Sleep(time.Minute)
			share.Rest(job)
		})
	}
}

func TestBotsWaitForTheShareOfWhoeverSetThemGoing(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.Engine.Run)
		ada, bob := r.patron(t), r.patron(t)
		abandoned, other := ada.start(ninetynine.Kind, 3, table.Edit{MoveSeconds: new(1)}), bob.start(ninetynine.Kind, 3, table.Edit{MoveSeconds: new(1)})
		ada.overuse(share.Work, 10*time.Minute)
		time.Sleep(9 * time.Minute)
		if now := r.read(t, abandoned); now.Seq > abandoned.Seq+5 || now.Seq == abandoned.Seq || r.read(t, other).Status() != table.Open {
			t.Errorf("Ada's table went on by %d events, want only her time-out; Bob's is %s", now.Seq-abandoned.Seq, r.read(t, other).Status())
		}
		time.Sleep(3 * time.Minute)
		if r.read(t, abandoned).Status() != table.Open {
			t.Error("the game did not go on once the share allowed")
		}
	})
}

func TestAGreedyPlayerCannotKeepTheBotsFromAnother(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.Engine.Run)
		for _, greed := range []func(patron){
			func(p patron) { p.overuse(share.Work, time.Hour) },
			func(p patron) { t.Cleanup(holdSlots(p)) },
		} {
			ada, bob := r.patron(t), r.patron(t)
			at := ada.start(yahtzee.Kind, 1, table.Edit{}, bob)
			greed(ada)
			ada.do(at, table.Move(ada.Player, at.Latest, yahtzee.Roll{}, 0))
			ada.do(at, table.Move(ada.Player, at.Latest, yahtzee.Score{Category: "chance"}, 0))
			time.Sleep(5 * time.Second)
			if r.read(t, at).Game.State.Waiting()[0] != 2 {
				t.Error("Bob still waits for the bot")
			}
		}
	})
}

func TestAfterAnOutageEveryTablesBotsMoveAtOnce(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		var tables []*table.Table
		for range 10 {
			host := r.patron(t)
			for range 5 {
				tables = append(tables, host.start(blackjack.Kind, 1, table.Edit{MoveSeconds: new(3600)}))
			}
		}
		time.Sleep(time.Minute)
		nodetest.Background(t, r.engineOn(r.Store).Run)
		time.Sleep(time.Second)
		for _, at := range tables {
			if r.read(t, at).Seq == at.Seq {
				t.Fatal("a bot has not voted")
			}
		}
	})
}

func TestNoSlotIsHeldThroughALoadOrACommit(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		started, guests := r.crowdedBallot(t)
		long, ada := waver(t, r.Engine, started, guests[:6]), r.patron(t)
		expectFree := func(when string) {
			for _, job := range []context.Context{ada.freeSlot(), ada.freeSlot()} {
				if job == nil {
					t.Errorf("a slot is held %s", when)
				} else {
					share.Rest(job)
				}
			}
		}
		e := r.newEngine(func(a engine.Append) error {
			expectFree("in a commit")
			return r.append(a)
		})
		_, err := e.Table(ada.job(), long.ID)
		nodetest.Check(t, err)
		expectFree("after a load")
		at := ada.start(ninetynine.Kind, 2, table.Edit{})
		_, err = e.Do(ada.job(), at.ID, engine.RetryKey{}, table.Resign(ada.Player, at.Latest, nil, 0))
		nodetest.Check(t, err)
	})
}

func TestAnErasureThatStopsHalfWayDoesNotSayThatNothingWasDone(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		started, guests := r.crowdedBallot(t)
		waver(t, r.Engine, started, guests[:6])
		ada := patron{r, t, share.Client{Player: guests[0]}}
		ada.overuse(share.Work, time.Hour)
		if err := r.engineOn(r.Store).LeaveAll(ada.job(), ada.Player); refusal.CodeOf(err) != refusal.Unavailable {
			t.Errorf("got %v", err)
		}
	})
}

func TestOnlyADeepDebtHoldsUpADeadline(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.Engine.Run)
		for debt, passes := range map[time.Duration]bool{20 * time.Second: true, time.Minute: false} {
			ada := r.patron(t)
			at := ada.start(yahtzee.Kind, 0, table.Edit{MoveSeconds: new(1)})
			ada.overuse(share.Stored, debt)
			if time.Sleep(1500 * time.Millisecond); (r.read(t, at).Seq > at.Seq) != passes {
				t.Errorf("with a debt of %v, the deadline passes: %v", debt, !passes)
			}
		}
	})
}

func TestATableThatWasPutOffKeepsTimeOnceAnotherMovesItOn(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.Engine.Run)
		ada, bob := r.patron(t), r.patron(t)
		at := ada.start(yahtzee.Kind, 1, table.Edit{MoveSeconds: new(2), BotDelayMS: new(0)}, bob)
		ada.overuse(share.Work, time.Hour)
		bob.overuse(share.Work, 290*time.Second)
		time.Sleep(5 * time.Minute) // her turn times out, and the bot waits
		if waiting := r.read(t, at).Game.State.Waiting(); waiting[0] != 1 {
			t.Fatalf("seat %d is waited for, want the bot's", waiting[0])
		}
		rolled := bob.do(at, table.Move(bob.Player, at.Latest, yahtzee.Roll{}, 0))
		if time.Sleep(2500 * time.Millisecond); r.read(t, at).Seq == rolled.Seq {
			t.Error("Bob's deadline did not pass")
		}
	})
}

func TestErasureLeavesToTheClockWhatItsBotsCannotPlayAtOnce(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.Engine.Run)
		for debt, want := range map[time.Duration]table.Status{-share.Window: table.Closed, time.Minute: table.Playing} {
			ada := r.patron(t)
			at := ada.start(ninetynine.Kind, 3, table.Edit{})
			ada.overuse(share.Work, debt)
			ada.overuse(share.Stored, debt)
			nodetest.Check(t, r.Engine.LeaveAll(ada.job(), ada.Player))
			if now := r.read(t, at); now.HasMember(ada.Player) || now.Status() != want {
				t.Errorf("the table is %s, want %s without Ada", now.Status(), want)
			}
			if time.Sleep(3 * time.Minute); r.read(t, at).Status() != table.Closed || r.read(t, at).GamesPlayed != 1 {
				t.Errorf("later the table is %s", r.read(t, at).Status())
			}
		}
	})
}

// amongApps seats players, each of another app, and returns a func that plays a game. No sender runs, so every webhook stays queued.
func (r rig) amongApps(t *testing.T, kind game.Kind, seats int) (play func()) {
	var at *table.Table
	for n := range seats {
		app, err := r.Admin.AddApp(t.Context(), string(kind)+strconv.Itoa(n), "http://127.0.0.1/")
		nodetest.Check(t, err)
		p, _, err := r.Accounts.PutAppPlayer(t.Context(), account.External{App: app.ID, ExternalID: "ada"}, "Ada", nil, engine.RetryKey{})
		if nodetest.Check(t, err); at == nil {
			at = r.create(t.Context(), t, p.ID, kind, table.Plan{})
		} else {
			do(t, r.Engine, at.ID, table.Join(p.ID, table.Seating{}, "", ""))
		}
	}
	return func() {
		for at = do(t, r.Engine, at.ID, table.Start(at.HostID, "", nil)).Table; at.Status() == table.Playing; {
			var moves []table.Command
			for _, seat := range at.Game.State.Waiting() {
				moves = append(moves, table.Move(*at.Game.Seats[seat].PlayerID, at.Latest, at.Game.BotMove(seat, game.Bot{Level: game.Easy}), 0))
			}
			at = do(t, r.Engine, at.ID, moves...).Table
		}
	}
}

func TestAnAppendIsChargedAtLeastWhatItStores(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		charged := 0
		var counting sync.Mutex
		r.Engine = r.engineOn(meddled{r.Store, func(_ context.Context, a engine.Append) error {
			payer := r.patron(t)
			err := r.Store.Append(payer.job(), a)
			payer.overuse(share.Stored, 0)
			owed, _ := errors.AsType[*refusal.Error](share.Admit(payer.job(), share.Stored))
			counting.Lock()
			defer counting.Unlock()
			charged += int(owed.RetryAfter.Seconds() * 100e3)
			return err
		}})
		size := func() int {
			bytes, err := strconv.Atoi(r.db.Column(`SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables`)[0])
			nodetest.Check(t, err)
			return bytes
		}
		crowd, guests := r.crowdedBallot(t)
		withBots := func(kind game.Kind, bots int) func() {
			return func() {
				at := r.create(t.Context(), t, crowd.HostID, kind, table.Plan{Bots: make([]table.BotPlan, bots)})
				at = do(t, r.Engine, at.ID, table.Start(at.HostID, "", nil)).Table
				do(t, r.Engine, at.ID, table.Resign(at.HostID, at.Latest, nil, 0))
			}
		}
		for kind, play := range map[string]func(){
			"apps' 99": r.amongApps(t, ninetynine.Kind, 4), "apps' Blackjack": r.amongApps(t, blackjack.Kind, 40),
			"solo Yahtzee": withBots(yahtzee.Kind, 0), "99": withBots(ninetynine.Kind, 7), "Blackjack": withBots(blackjack.Kind, 99),
			"a crowd": func() {
				var blues []table.Command
				for n := 0; n < len(guests); n += 2 {
					blues = append(blues, table.Resign(guests[n], crowd.Latest, nil, 0))
				}
				do(t, r.Engine, crowd.ID, blues...)
				crowd = do(t, r.Engine, crowd.ID, table.Start(crowd.HostID, "", nil)).Table
			},
		} {
			before := size()
			for charged = 0; charged < 2<<20; {
				was := charged
				play()
				time.Sleep(time.Duration(charged-was) * time.Second / 200_000) // as fast as an address may
			}
			if stored := size() - before; stored > charged || stored < charged/5 {
				t.Errorf("%s stored %d bytes, and was charged %d", kind, stored, charged)
			} else {
				t.Logf("%s stored %d bytes, and was charged %d", kind, stored, charged)
			}
		}
	})
}
