package table_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// leagueRoom seats that many players, Ada, Bob and Cyd first, in a round of a day whose largest table has four.
func leagueRoom(t *testing.T, kind game.Kind, size int, edit table.Edit) *room {
	t.Helper()
	rules, _ := catalog.Rules(kind)
	settings, err := table.LeagueSettings(rules, nil, edit)
	equal(t, "the settings' fault", err, nil)
	round := table.Round{Number: 1, Sides: 4, Deadline: time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)}
	if teams := len(rules.Info().Teams); teams > 0 {
		round.Sides = teams
	}
	return newRoom(t, kind, round.Plan(uuid.UUID{7}, table.Label{}, rules, settings, []uuid.UUID{ada, bob, cyd, {4}}[:size]))
}

func (r *room) allReady() {
	for _, player := range r.Players() {
		r.do(r.ready(player))
	}
}

func (r *room) placings() (all string) {
	for _, m := range r.Members {
		all += fmt.Sprintf("[%d %s %d]", m.Placing.Place, m.Placing.Outcome, m.Placing.Points)
	}
	return all
}

func TestALeagueTableAlwaysComesToAResult(t *testing.T) {
	t.Parallel()
	for _, kind := range catalog.Kinds() {
		for seed := range uint64(24) {
			luck := rand.New(rand.NewPCG(seed, 1))
			edit := table.Edit{Match: &[]table.Goal{{}, {}, {Wins: 2}, {Games: 2}}[luck.IntN(4)], MoveSeconds: []*int{nil, new(60)}[luck.IntN(2)]}
			r := leagueRoom(t, game.Kind(kind), 2+luck.IntN(3), edit)
			size := r.Size()
			for range luck.IntN(60) {
				r.now = r.now.Add(time.Duration(luck.IntN(20)) * time.Second)
				if _, err := r.try(leagueCommand(r, luck)); err != nil && refusal.CodeOf(err) == "" {
					t.Fatal(err)
				}
				equal(t, "the members", len(r.Members), size)
				equal(t, "all who are here have a seat", len(r.Seated()), r.Size())
				equal(t, "it waits for nobody", r.Status() == table.Open && len(r.Awaited()) == 0, false)
			}
			equal(t, "it wakes by the deadline", r.Closed || (!r.Due().IsZero() && !r.Due().After(r.Round.Deadline)), true)
			r.wait(24 * time.Hour)
			r.checkPlacings()
			folded := &table.Table{ID: r.ID}
			for _, record := range r.log {
				equal(t, "the fold's fault", folded.Apply(catalog, stored(t, record)), nil)
			}
			equal(t, "folded", portrait(t, folded), portrait(t, r.Table))
		}
	}
}

func leagueCommand(r *room, luck *rand.Rand) table.Command {
	m := r.Members[luck.IntN(len(r.Members))]
	switch player, n := *m.PlayerID, luck.IntN(20); {
	case n == 0:
		return []table.Command{table.Leave(player), table.Retire(player), table.ShutDown}[luck.IntN(3)]
	case n < 4 && !r.Closed && r.Size() > 0:
		return randomCommand(r, luck)
	case r.Status() != table.Playing:
		return table.ChangeMember(player, m.MemberID, table.MemberEdit{Ready: new(true)})
	case n < 8:
		return table.Resign(player, r.Latest, nil, 0)
	}
	seat := r.Game.State.Waiting()[0]
	return table.Move(*r.Game.Seats[seat].PlayerID, r.Latest, r.Game.BotMove(seat, game.Bot{Level: game.Easy}), 0)
}

func (r *room) checkPlacings() {
	t := r.t
	equal(t, "closed", r.Closed, true)
	equal(t, "more than one game, with no match", r.Settings.Match == table.Goal{} && r.GamesPlayed > 1, false)
	for _, m := range r.Members {
		p := m.Placing
		equal(t, "points out of range", p.Points < 0 || p.Points > table.BeatenPoints*(r.Round.Sides-1), false)
		equal(t, "a loss goes with not being first", p.Outcome == game.Loss, p.Place != 1)
		equal(t, "points for someone who did not come", p.Place == 0 && p.Points != 0, false)
		for _, other := range r.Members {
			o, rival := other.Placing, other.MemberID != m.MemberID && (m.Team == nil || m.Side() != other.Side())
			equal(t, "a second winner", rival && p.Outcome == game.Win && o.Place == 1, false)
			equal(t, "a better place with no more points", p.Place != 0 && p.Place < o.Place && p.Points <= o.Points, false)
		}
		if r.MatchDecided() && !m.Left() && p.Place != 0 && !slices.ContainsFunc(r.Members, func(m table.Member) bool { return m.Placing.Place == 0 || m.Left() }) {
			equal(t, "the match's winners are first", slices.Contains(r.Match().Winners, m.MemberID), p.Place == 1)
		}
	}
}

func TestAMatchThatIsCutShortGoesByItsScore(t *testing.T) {
	t.Parallel()
	r := leagueRoom(t, "ninety_nine", 3, table.Edit{Match: &table.Goal{Wins: 3}})
	r.allReady()
	r.do(table.Resign(ada, r.Latest, nil, 0), table.Resign(bob, r.Latest, nil, 0), table.Leave(bob))
	r.allReady()
	equal(t, "the two who are left play on", r.Status(), table.Playing)
	r.do(table.EndRound)
	equal(t, "the placings", r.placings(), "[2 loss 3][3 loss 1][1 win 5]")
}

func TestReadinessThatLapsesStillCountsAsComing(t *testing.T) {
	t.Parallel()
	r := leagueRoom(t, "yahtzee", 2, table.Edit{MoveSeconds: new(60)})
	r.world.presence = map[uuid.UUID]table.Presence{ada: {}}
	r.do(r.ready(ada))
	r.wait(time.Hour)
	r.do(r.ready(bob))
	equal(t, "the table waits for Ada again", r.Status() == table.Open && len(r.ItemsFor(ada)) == 1, true)
	r.wait(23 * time.Hour)
	equal(t, "the placings", r.placings(), "[1 draw 3][1 draw 3]")
}

func TestAStandInWinsNoLeagueGame(t *testing.T) {
	t.Parallel()
	r := leagueRoom(t, "yahtzee", 2, table.Edit{})
	r.allReady()
	r.do(table.Move(ada, r.Latest, r.Game.BotMove(0, game.Bot{Level: game.Easy}), 0))
	for r.Status() == table.Playing {
		if r.Game.State.Waiting()[0] == 1 {
			r.do(table.Move(bob, r.Latest, r.Game.BotMove(1, game.Bot{Level: game.Easy}), 0))
		} else {
			r.wait(game.CallAfter)
			_, _ = r.try(table.CallClock(bob, r.Latest, 0)) // which is needed only the first time
		}
	}
	equal(t, "the board's winner", r.Latest.Result.Seats[0].Outcome, game.Win)
	equal(t, "the placings", r.placings(), "[2 loss 2][1 win 4]")
}

func TestWhoeverNeverMovesWinsNoLeagueMatch(t *testing.T) {
	t.Parallel()
	r := leagueRoom(t, "yahtzee", 2, table.Edit{MoveSeconds: new(60), Match: &table.Goal{Games: 3}})
	for range 2 {
		for r.allReady(); r.Status() == table.Playing; {
			r.wait(time.Minute)
		}
	}
	r.do(table.EndRound)
	equal(t, "the placings", r.placings(), "[0 loss 0][0 loss 0]")
}

func TestThoseWhoAreOutOfAGameThatIsCutShortKeepTheirOrder(t *testing.T) {
	t.Parallel()
	r := leagueRoom(t, "ninety_nine", 4, table.Edit{})
	r.allReady()
	r.do(table.Resign(ada, r.Latest, nil, 0))
	for r.Game.State.InPlay(1) && r.Game.State.InPlay(2) && r.Game.State.InPlay(3) {
		seat := r.Game.State.Waiting()[0]
		r.do(table.Move(*r.Game.Seats[seat].PlayerID, r.Latest, r.Game.BotMove(seat, game.Bot{Level: game.Easy}), 0))
	}
	want := "[4 loss 0]"
	for seat := 1; seat < 4; seat++ {
		want += map[bool]string{true: "[1 draw 5]", false: "[3 loss 2]"}[r.Game.State.InPlay(seat)]
	}
	r.do(table.EndRound)
	equal(t, "the placings", r.placings(), want)
}
