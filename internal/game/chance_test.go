package game_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"parlor/internal/game"
)

func TestChanceVector(t *testing.T) {
	data, err := os.ReadFile("../games/testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Chance struct {
			Seed, Commitment string
			ServerSeed       game.Seed `json:"server_seed"`
			ClientSeed       string    `json:"client_seed"`
			N                int
			Draws            []int
		}
	}
	if err := json.Unmarshal(data, &file); err != nil || len(file.Chance.Draws) == 0 {
		t.Fatalf("the file has no draws: %v", err)
	}
	v := file.Chance

	seed := game.SeedFrom(v.Seed)
	if seed != v.ServerSeed || seed.Commitment() != v.Commitment {
		t.Errorf("got the seed %x and the commitment %s", seed, seed.Commitment())
	}
	running := game.Chance{Seed: seed, ClientSeed: v.ClientSeed}
	for k, want := range v.Draws {
		resumed := game.Chance{Seed: seed, ClientSeed: v.ClientSeed, Next: k}
		if a, b := running.Draw(v.N), resumed.Draw(v.N); a != want || b != want {
			t.Errorf("draw %d is %d in a run and %d alone, want %d", k, a, b, want)
		}
	}
}

func TestSeedText(t *testing.T) {
	seed := game.SeedFrom("demo")
	text, _ := seed.MarshalText()
	var read game.Seed
	if err := read.UnmarshalText(text); err != nil || read != seed || string(text) != strings.ToLower(string(text)) {
		t.Errorf("%s is read back as %x, %v", text, read, err)
	}
	for _, bad := range []string{"", "2a97", string(text) + "00", strings.Repeat("g", 64)} {
		if read.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q is read as a seed", bad)
		}
	}
}
