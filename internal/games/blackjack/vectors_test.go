package blackjack

import (
	"encoding/json"
	"os"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

type vector struct {
	About, Seed string
	Kind        game.Kind
	TeamSize    int `json:"team_size"`
	Options     json.RawMessage
	Ballots     []struct {
		Round int
		Cards map[game.Team][]game.Card
		Votes map[game.Team][]Choice
	}
	Winner any // a team here, a seat in other games
}

func TestVectors(t *testing.T) {
	data, err := os.ReadFile("../testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Games []vector }
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	played := 0
	for _, v := range file.Games {
		if v.Kind == Kind {
			played++
			t.Run(v.About, v.play)
		}
	}
	if played == 0 {
		t.Error("the file has no game of Blackjack")
	}
}

func (v vector) play(t *testing.T) {
	g := table{gametest.Start(t, Rules, gametest.Table{Seats: 2 * v.TeamSize, Options: string(v.Options)}, v.Seed), t}
	for i, ballot := range v.Ballots {
		view := g.view(game.Viewer{All: true})
		g.wantJSON([]any{view.Round, view.Teams[0].Cards, view.Teams[1].Cards},
			gametest.JSON(t, []any{ballot.Round, ballot.Cards[game.Red], ballot.Cards[game.Blue]}))
		for side, team := range teams {
			for member, choice := range ballot.Votes[team] {
				g.want("", g.Move(2*member+side, Vote{choice}, i+1))
			}
		}
	}
	if !g.Game().Over() {
		t.Fatal("the game goes on")
	}
	showdowns := g.view(game.Viewer{}).Showdowns
	g.wantJSON(showdowns[len(showdowns)-1].Winner, gametest.JSON(t, v.Winner))
}
