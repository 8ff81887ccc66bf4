package blackjack

import (
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// table is a game under test. Even seats are red, and odd seats blue.
type table struct {
	gametest.Playout
	t *testing.T
}

func cards(t testing.TB, text string) []game.Card {
	t.Helper()
	var list []game.Card
	for _, name := range strings.Fields(text) {
		card, err := game.ParseCard(name)
		if err != nil {
			t.Fatalf("%s %v", name, err)
		}
		list = append(list, card)
	}
	return list
}

func handOf(t testing.TB, text string) (h hand) {
	t.Helper()
	for _, card := range cards(t, text) {
		h.add(card)
	}
	return h
}

// given is a game at its first ballot, in which the teams hold those cards.
func given(t *testing.T, setup gametest.Table, red, blue string) table {
	t.Helper()
	g := table{gametest.Start(t, Rules, setup, "given"), t}
	g.Emit(game.NoSeat, RoundStarted{Round: 1})
	for i, text := range []string{red, blue} {
		for j, card := range cards(t, text) {
			g.Emit(game.NoSeat, CardDealt{Team: teams[i], Card: &card, FaceUp: j == 0})
		}
	}
	g.Emit(game.NoSeat, BallotOpened{Prompt: 1, Teams: teams[:]})
	g.Log.Records = nil
	return g
}

// vote casts the votes of seats 0, 1, 2 and on, as in "hit - stand", where - is no vote.
func (g table) vote(choices string) {
	g.t.Helper()
	for seat, choice := range strings.Fields(choices) {
		if choice != "-" {
			g.want("", g.Move(seat, Vote{Choice(choice)}, 0))
		}
	}
}

func (g table) want(code refusal.Code, err error) {
	g.t.Helper()
	if refusal.CodeOf(err) != code || (code == "" && err != nil) {
		g.t.Fatalf("got the error %v (%s), want the code %q", err, refusal.CodeOf(err), code)
	}
}

// then checks the types of the events since the last call, and returns them.
func (g table) then(types string) []game.Record {
	g.t.Helper()
	records := g.Log.Records
	g.Log.Records = nil
	var got []string
	for _, r := range records {
		got = append(got, r.Event.Type())
	}
	if strings.Join(got, " ") != types {
		g.t.Fatalf("got the events %v, want [%s]", got, types)
	}
	return records
}

func (g table) wantJSON(value any, want string) {
	g.t.Helper()
	if got := gametest.JSON(g.t, value); got != want {
		g.t.Errorf("got  %s\nwant %s", got, want)
	}
}

func (g table) view(v game.Viewer) View { return g.Game().State.View(v).(View) }

func (g table) viewer(seat int) game.Viewer { return game.ViewerAt(g.Game().Seats, seat) }
