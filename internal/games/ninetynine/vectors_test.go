package ninetynine

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"parlor/internal/game"
)

type vector struct {
	About      string          `json:"about"`
	Kind       game.Kind       `json:"kind"`
	Seed       string          `json:"seed"`
	ClientSeed string          `json:"client_seed"`
	Seats      int             `json:"seats"`
	Options    json.RawMessage `json:"options"`
	Dealt      [][]game.Card   `json:"dealt"`
	Plays      []struct {
		Seat  int       `json:"seat"`
		Card  game.Card `json:"card"`
		Count int       `json:"count"`
	} `json:"plays"`
	Winner int `json:"winner"`
}

func readVectors(t *testing.T) []vector {
	t.Helper()
	data, err := os.ReadFile("../testdata/vectors.json")
	must(t, err)
	var file struct {
		Games []json.RawMessage `json:"games"`
	}
	must(t, json.Unmarshal(data, &file))
	var vectors []vector
	for _, raw := range file.Games {
		var v vector
		// The cases of other games have other shapes, and may not fit.
		if err := json.Unmarshal(raw, &v); v.Kind == Kind {
			must(t, err)
			vectors = append(vectors, v)
		}
	}
	if len(vectors) == 0 {
		t.Fatal("there are no vectors for 99")
	}
	return vectors
}

func TestVectorsReproduce(t *testing.T) {
	for _, v := range readVectors(t) {
		t.Run(v.About, func(t *testing.T) {
			started := game.Started{
				Kind: Kind, Number: 1, Seats: make([]game.Seat, v.Seats), Options: v.Options,
				Seed: game.SeedFrom(v.Seed), ClientSeed: v.ClientSeed,
			}
			p, err := game.Begin(Rules, started, &game.Log{})
			must(t, err)
			s := p.Game().State.(*state)
			for seat, want := range v.Dealt {
				if got := s.hands[seat].cards(); !slices.Equal(got, want) {
					t.Errorf("seat %d was dealt %v, want %v", seat, got, want)
				}
			}
			for i, play := range v.Plays {
				must(t, p.Move(play.Seat, Play{Card: play.Card}, i+1))
				if s.count != play.Count {
					t.Fatalf("play %d left the count at %d, want %d", i+1, s.count, play.Count)
				}
			}
			if r := s.Result(); r == nil || r.Seats[v.Winner].Outcome != game.Win {
				t.Errorf("result %+v, want a win for seat %d", r, v.Winner)
			}
		})
	}
}
