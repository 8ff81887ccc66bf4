package table_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// Whatever people do at a table, its stored log folds to the live table, nothing stays overdue, its
// rules hold and its games verify.
func TestTheLogFoldsToTheLiveTable(t *testing.T) {
	seen := map[string]bool{}
	play := func(t *testing.T, kind game.Kind, plan table.Plan, seed uint64) {
		for _, record := range playAtRandom(newRoom(t, kind, plan), rand.New(rand.NewPCG(seed, 0))) {
			seen[record.Event.Type()] = true
		}
	}
	for _, kind := range catalog.Kinds() {
		for seed := range uint64(9) {
			t.Run(kind+"/"+strconv.Itoa(int(seed)), func(t *testing.T) {
				plan := table.Plan{Visibility: table.Public, Bots: []table.BotPlan{{}}}
				if seed == 8 { // whose seeks do not lapse, and which bots fill, so that it stays open
					plan = table.Seek{Player: ada, MaxSeats: 3, MoveSeconds: new(600), Wishes: table.Wishes{BotsAfter: new(300)}}.Plan()
				}
				play(t, game.Kind(kind), plan, seed)
			})
		}
	}
	for seed := range uint64(2) {
		t.Run("real dice/"+strconv.Itoa(int(seed)), func(t *testing.T) {
			play(t, yahtzee.Kind, table.Plan{Visibility: table.Public, Edit: table.Edit{Options: []byte(`{"real_dice":true}`)}}, seed)
		})
	}
	for _, e := range append(table.Events(), game.ClockCalled{}, game.ClockRestarted{}, game.SeatReturned{}, yahtzee.EntryTakenBack{}) {
		equal(t, "came upon "+e.Type(), seen[e.Type()] || e.Type() == table.ClosedDown{}.Type(), true)
	}
}

func playAtRandom(r *room, luck *rand.Rand) []game.Record {
	t := r.t
	folded := &table.Table{ID: r.ID}
	for step := range 600 {
		if step%150 == 149 {
			d := table.Reseed(r.Table, r.Head(), r.now, game.SeedFrom(strconv.Itoa(step)))
			r.Table, r.log = d.Table, append(r.log, d.Log.Records...)
		}
		r.now = r.now.Add(time.Duration(luck.ExpFloat64() * float64(20*time.Second)))
		if luck.IntN(30) == 0 {
			r.world.upSince = r.now
		}
		if luck.IntN(10) == 0 { // long enough to call a clock, or for a called one to run out
			r.now = r.now.Add(game.CallAfter)
		}
		if r.Status() == table.Playing && luck.IntN(20) == 0 { // long enough for a reminder
			r.now = r.now.Add(45 * time.Minute)
		}
		if _, err := r.try(randomCommand(r, luck)); err != nil && refusal.CodeOf(err) == "" {
			t.Fatal(err)
		}
		for _, record := range r.log[folded.Seq:] {
			equal(t, "seq", record.Seq, folded.Seq+1)
			r.checkRecord(folded, record)
			if err := folded.Apply(catalog, stored(t, record)); err != nil {
				t.Fatal(err)
			}
		}
		equal(t, "folded", portrait(t, folded), portrait(t, r.Table))
		r.checkRules()
	}
	equal(t, "played some games", r.GamesPlayed > 1 || (r.BySeek && r.Latest != nil), true)
	return r.log
}

// checkRules checks what holds of a table after every command.
func (r *room) checkRules() {
	t := r.t
	equal(t, "overdue", !r.Due().IsZero() && !r.Due().After(r.now), false)
	equal(t, "overfull", r.FreeSeats() < 0, false)
	equal(t, "the host is a member", r.HasMember(r.HostID), true)
	equal(t, "a game in a decided match", r.MatchDecided() && r.Status() == table.Playing, false)
	equal(t, "a match past its games", r.Settings.Match.Games != 0 && r.Match().GamesPlayed > r.Settings.Match.Games, false)
	for _, i := range r.Invitations {
		equal(t, "an invitation from a non-member, or to a member or the barred", !r.HasMember(i.From) || r.HasMember(i.To) || r.Bars(i.To), false)
	}
	for _, m := range r.Present() {
		equal(t, "a barred member", m.PlayerID != nil && slices.Contains(r.Barred, *m.PlayerID), false)
		equal(t, "a local member without its player", m.Local && !r.HasMember(*m.PlayerID), false)
		equal(t, "waiting for a game that has ended", (m.NextGame || r.Leaving(m)) && r.Status() != table.Playing, false)
	}
}

// checkRecord checks a game's start or end against the table before it.
func (r *room) checkRecord(before *table.Table, record game.Record) {
	switch e := record.Event.(type) {
	case game.Started:
		withBot := slices.ContainsFunc(e.Seats, func(s game.Seat) bool { return s.Bot != nil })
		equal(r.t, "real dice that count, or with a bot or a clock", e.RealDice && (e.Ranked || withBot || e.MoveSeconds != nil), false)
		equal(r.t, "seats", len(e.Seats), before.MaxSeats()-before.FreeSeats())
		equal(r.t, "an automatic table started with the unready", before.Settings.AutoStart && len(e.Unready) > 0, false)
	case game.Finished:
		records := slices.DeleteFunc(slices.Clone(r.log[before.Latest.FirstSeq-1:record.Seq]), func(r game.Record) bool { return r.Game == 0 })
		gametest.Verify(r.t, catalog, records)
	}
}

func stored(t *testing.T, r game.Record) game.Record {
	t.Helper()
	data, err := game.Encode(r.Event)
	if err == nil {
		r.Event, err = catalog.Decode(r.Event.Type(), game.EventVersion, data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// randomCommand never takes the last player from the table, so that it stays open.
func randomCommand(r *room, luck *rand.Rand) table.Command {
	players := slices.Concat(r.Players(), r.Players(), []uuid.UUID{r.HostID, bob, {9, byte(luck.IntN(256))}})
	player, m := players[luck.IntN(len(players))], r.Members[luck.IntN(len(r.Members))]
	if present := r.Present(); luck.IntN(4) > 0 {
		m = present[luck.IntN(len(present))]
	}
	coin, seed := func() bool { return luck.IntN(2) == 0 }, []string{"", "a", "b", "c"}[luck.IntN(4)]
	place := table.Seating{SittingOut: luck.IntN(5) == 0, NextGame: coin()}
	change := func(edit table.MemberEdit) table.Command { return table.ChangeMember(player, m.MemberID, edit) }
	commands := []table.Command{
		table.Tick, table.Join(player, place, "", seed), table.Start(player, seed, nil), table.AddLocal(player, "Grace", place),
		table.AddBot(player, table.BotPlan{Seating: table.Seating{NextGame: coin()}}), table.React(player, table.Ouch),
		change(table.MemberEdit{Team: game.Blue}), change(table.MemberEdit{Name: "Gracie"}),
		change(table.MemberEdit{Ready: new(true), ClientSeed: seed}), change(table.MemberEdit{Ready: new(coin()), SittingOut: new(luck.IntN(4) == 0)}),
		table.Change(player, table.Edit{BotDelayMS: new(luck.IntN(2) * 800), AutoStart: new(coin()), MaxSeats: new(2 + luck.IntN(3))}),
		table.Change(player, table.Edit{Clock: new(luck.IntN(3) == 0), ClockPer: []game.ClockPer{game.PerMove, game.PerTurn}[luck.IntN(2)]}),
	}
	if luck.IntN(4) == 0 {
		commands = append(commands, table.Change(player, table.Edit{MoveSeconds: new([]int{120, 3600}[luck.IntN(2)])}), table.HandOver(player, players[luck.IntN(len(players))]))
	}
	if luck.IntN(6) == 0 {
		goal := []table.Goal{{}, {Wins: 1}, {Wins: 2}, {Games: 2}}[luck.IntN(4)]
		commands = append(commands, table.Change(player, table.Edit{Match: &goal}), table.BeginMatch(player))
	}
	if other := players[luck.IntN(len(players))]; r.Arranged() && r.Latest == nil && !r.Closed {
		commands = append(commands, r.seek(uuid.UUID{8, byte(luck.IntN(4))}), table.KeepSeeking(player))
	} else {
		commands = append(commands, []table.Command{table.Invite(player, other, luck.IntN(4) == 0, nil), table.EndInvitation(player, other)}[luck.IntN(2)])
	}
	othersStay := func(player *uuid.UUID) bool {
		return slices.ContainsFunc(r.Present(), func(o table.Member) bool { return o.IsPlayer() && !r.Leaving(o) && !o.BelongsTo(*player) })
	}
	if !m.IsPlayer() || othersStay(m.PlayerID) {
		commands = append(commands, table.Unseat(player, m.MemberID, luck.IntN(4) == 0))
	}
	if othersStay(&player) && luck.IntN(4) == 0 {
		commands = append(commands, table.Retire(player))
	}
	if r.Status() == table.Playing {
		seat := r.Game.State.Waiting()[0]
		move := table.Move(player, r.Latest, r.Game.BotMove(seat, game.Bot{Level: game.Easy}), 0)
		commands = append(commands, move, move, move, table.Resign(player, r.Latest, nil, 0),
			table.CallClock(player, r.Latest, 0), table.Return(player, r.Latest))
		if r.Game.RealDice {
			roll := table.Move(player, r.Latest, yahtzee.Roll{Frozen: []int{}, Dice: []int{1 + luck.IntN(6), 2, 3, 3, 3}, Last: coin()}, 0)
			commands = append(commands, roll, roll, roll, table.Move(player, r.Latest, yahtzee.TakeBack{}, 0))
		}
	}
	return commands[luck.IntN(len(commands))]
}
