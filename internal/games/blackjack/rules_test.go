package blackjack

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

var (
	duel  = gametest.Table{Seats: 2}
	pairs = gametest.Table{Seats: 4}
)

func TestTotals(t *testing.T) {
	for text, want := range map[string]int{
		"AS AH": 12, "AS AH 10D": 12, "AS AH AD 6C": 19, "AS KD": 21, "JS QD KH": 30, "AS 5D 9C": 15,
		"AC AD AH AS 2C 2D 2H 2S 3C 3D 3H KS": 31,
	} {
		if got := handOf(t, text).total(); got != want {
			t.Errorf("%s is %d, want %d", text, got, want)
		}
	}
}

func TestOptions(t *testing.T) {
	for data, want := range map[string]TieBreak{``: TieRandom, `{"tie_break":null}`: TieRandom, `{"tie_break":" HIT "}`: TieHit} {
		if got, err := Rules.Options([]byte(data)); err != nil || got != (Options{want}) {
			t.Errorf("%s gives %v, %v; want %s", data, got, err, want)
		}
	}
	for data, field := range map[string]string{`{"tie_break":"split"}`: "tie_break", `{"decks":2}`: "decks"} {
		if _, err := Rules.Options([]byte(data)); refusal.CodeOf(err) != refusal.InvalidRequest || !strings.HasPrefix(err.Error(), field) {
			t.Errorf("%s gives %v, want %s refused", data, err, field)
		}
	}
}

func TestShowdown(t *testing.T) {
	const (
		redWins  = `{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0}]}`
		blueWins = `{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]}`
		drawn    = `{"reason":"completed","seats":[{"seat":0,"outcome":"draw","points":0},{"seat":1,"outcome":"draw","points":0}]}`
	)
	for _, c := range []struct{ red, blue, want string }{
		{"KH 9D", "KS 8D", redWins},
		{"KH 9D", "AS 9C", blueWins},
		{"KH 9D 3C", "2S 2D", blueWins},
		{"KH 9D 3C", "KS QD JC", drawn},
		{"KH 9D 3C", "KS 9C 3D", drawn},
	} {
		g := given(t, duel, c.red, c.blue)
		g.vote("stand stand")
		g.then("vote_cast vote_cast ballot_closed round_finished")
		g.wantJSON(g.Game().State.Result(), c.want)
		g.wantJSON(g.view(game.Viewer{}).Teams[1].Cards, gametest.JSON(t, cards(t, c.blue)))
	}
}

func TestEqualTotalsStartANewRound(t *testing.T) {
	g := given(t, duel, "AS KD", "7H 7D 7C") // two cards are worth no more than three
	g.vote("stand stand")
	g.then("vote_cast vote_cast ballot_closed round_finished round_started card_dealt card_dealt card_dealt card_dealt ballot_opened")

	view := g.view(game.Viewer{})
	g.wantJSON(view.Showdowns, `[{"round":1,"teams":[{"team":"red","cards":["AS","KD"],"total":21},`+
		`{"team":"blue","cards":["7H","7D","7C"],"total":21}],"winner":null}]`)
	g.wantJSON([]any{view.Round, g.Game().State.Prompt(), g.Game().State.Waiting(), view.Teams[0].Cards[1]}, `[2,2,[0,1],null]`)
}

func TestRedsDecision(t *testing.T) {
	for _, c := range []struct {
		tieBreak, votes string
		want            Choice
	}{
		{"stand", "hit - hit - stand", Hit},
		{"hit", "hit - stand - stand", Stand},
		{"hit", "hit - stand", Hit},
		{"stand", "hit - stand", Stand},
		{"stand", "hit", Hit},
		{"hit", "", Stand}, // no votes are no tie
		{"random", "", Stand},
	} {
		g := given(t, gametest.Table{Seats: 6, Options: fmt.Sprintf(`{"tie_break":%q}`, c.tieBreak)}, "2H 3D", "KS 9C")
		g.vote(c.votes)
		draws := g.Drawn()
		g.want("", g.TimeOut())

		i := slices.IndexFunc(g.Log.Records, func(r game.Record) bool { return r.Event.Type() == "ballot_closed" })
		if got := g.Log.Records[i].Event.(BallotClosed).Teams[0].Decision; got != c.want {
			t.Errorf("%q with the tie-break %s: red's decision is %s, want %s", c.votes, c.tieBreak, got, c.want)
		}
		if dealt := len(g.view(game.Viewer{}).Teams[0].Cards) - 2; g.Drawn()-draws != dealt {
			t.Errorf("%q with the tie-break %s took %d draws for %d cards", c.votes, c.tieBreak, g.Drawn()-draws, dealt)
		}
	}
}

func TestOnlyTheLastVoteCounts(t *testing.T) {
	g := given(t, pairs, "2H 3D", "KS 9C")
	g.vote("stand")
	g.vote("hit stand hit stand")
	records := g.then("vote_cast vote_cast vote_cast vote_cast vote_cast ballot_closed card_dealt ballot_opened")
	g.wantJSON(records[5].Event.Redact(game.NoSeat, g.viewer(0)),
		`{"teams":[{"team":"red","decision":"hit","tally":{"hit":2,"stand":0}},{"team":"blue","decision":"stand","tally":null}]}`)
	g.wantJSON(records[7].Event, `{"prompt":2,"teams":["red"],"deadline":"2026-03-14T19:30:30Z"}`)
}

func TestRefusals(t *testing.T) {
	g := given(t, duel, "KH QD AS", "KS 9C")
	g.vote("hit stand") // 21 may hit, and any card busts it
	g.then("vote_cast vote_cast ballot_closed card_dealt ballot_opened")

	g.want(TeamStood, g.Move(1, Vote{Stand}, 2))
	g.want(MustStand, g.Move(0, Vote{Hit}, 2))
	g.want(refusal.StalePrompt, g.Move(0, Vote{Stand}, 1))
	g.want(refusal.InvalidRequest, g.Move(0, Vote{}, 2))
	g.then("")
	g.wantJSON([][]Choice{g.view(g.viewer(0)).Choices, g.view(g.viewer(1)).Choices}, `[["stand"],[]]`)
}

func TestNoVoteIsOfferedOnceTheChangesAreUsedUp(t *testing.T) {
	g := given(t, duel, "2H 3D", "KS 9C")
	offered := func() []any {
		return []any{g.Game().Actions([]int{0}, time.Time{}), g.view(g.viewer(0)).Choices, len(g.Game().State.Sight(0).Rank())}
	}
	for range game.MaxChanges {
		g.wantJSON(offered(), `[["vote","resign"],["hit","stand"],2]`)
		g.vote("hit")
	}
	g.wantJSON(offered(), `[["resign"],[],0]`)
	g.vote("- stand")
	g.wantJSON(offered(), `[["vote","resign"],["hit","stand"],2]`)
}

func TestAResignedMembersVoteIsDropped(t *testing.T) {
	g := given(t, gametest.Table{Seats: 4, Options: `{"tie_break":"hit"}`}, "KH 9D", "KS 8C")
	g.vote("hit stand stand")
	g.want("", g.Resign(0, game.GaveUp, 0))
	g.want(refusal.NotYourTurn, g.Move(0, Vote{Hit}, 0))
	g.then("vote_cast vote_cast vote_cast seat_resigned")

	g.want("", g.Resign(3, game.LeftTable, 0)) // the last who was waited for
	g.then("seat_resigned ballot_closed round_finished")
	g.wantJSON(g.Game().State.Result(), `{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},`+
		`{"seat":1,"outcome":"loss","points":0},{"seat":2,"outcome":"win","points":1},{"seat":3,"outcome":"loss","points":0}]}`)
}

func TestATeamWithNobodyLeftLoses(t *testing.T) {
	g := given(t, duel, "KH AD", "KS QC JD")
	g.vote("- stand")
	g.want("", g.Resign(0, game.GaveUp, 0))
	g.then("vote_cast seat_resigned")
	g.wantJSON(g.Game().State.Result(),
		`{"reason":"resignation","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]}`)
}

func TestWhatRedSees(t *testing.T) {
	g := given(t, pairs, "KH 4D", "7S 9C")
	g.vote("hit stand")
	g.wantJSON(g.view(g.viewer(2)), `{"round":1,"choices":["hit","stand"],"teams":[`+
		`{"team":"red","cards":["KH","4D"],"total":14,"bust":false,"stood":false,"votes":[{"seat":0,"choice":"hit"}]},`+
		`{"team":"blue","cards":["7S",null],"total":null,"bust":null,"stood":false,"votes":[{"seat":1,"choice":null}]}],"showdowns":[]}`)
}

// The inherited suite compares single states and events. This compares all that follows from them.
func TestBlueCannotTellABustOrATie(t *testing.T) {
	seenByBlue := func(red, redsVotes string) string {
		g := given(t, gametest.Table{Seats: 4, Options: `{"tie_break":"stand"}`}, red, "2S 3C")
		g.vote(redsVotes)
		g.vote("- hit - hit")
		seen := []any{g.view(g.viewer(1)).Teams[0], g.Game().State.Waiting(), fmt.Sprint(g.Move(1, Vote{Hit}, 1))}
		for _, r := range g.Log.Records {
			if _, dealt := r.Event.(CardDealt); !dealt { // its card depends on the pile
				seen = append(seen, r.Seq, r.Seat, r.Event.Redact(r.Seat, g.viewer(1)))
			}
		}
		return gametest.JSON(t, seen)
	}
	plain := seenByBlue("KH 4D 5C", "stand - stand")
	if bust := seenByBlue("KH 4D QC", "stand - stand"); bust != plain {
		t.Errorf("a bust shows:\n%s\n%s", plain, bust)
	}
	if tie := seenByBlue("KH 4D 5C", "hit - stand"); tie != plain {
		t.Errorf("a tie shows:\n%s\n%s", plain, tie)
	}
}
