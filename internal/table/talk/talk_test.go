package talk_test

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/table/talk"
)

func personalities() (all []game.Personality) {
	for _, p := range game.Personality("").Values() {
		all = append(all, game.Personality(p))
	}
	return all
}

func TestAFullTableOfBotsHasValidNamesThatAllDiffer(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range personalities() {
		for n := range 300 {
			name := talk.Name(p, n)
			var read input.Name
			if err := read.UnmarshalText([]byte(name)); err != nil || string(read) != name || seen[name] {
				t.Errorf("name %d of %s is %q: repeated %t, error %v", n, p, name, seen[name], err)
			}
			seen[name] = true
		}
	}
}

func TestTenGamesRepeatNoLine(t *testing.T) {
	speakers := map[game.Occasion]int{game.Won: 1, game.Lost: 3, game.Drew: 1, game.MockLoser: 1, game.MockQuitter: 1}
	for _, first := range []int{0, 7, math.MaxInt - 30} {
		seen := map[string]bool{}
		for _, p := range personalities() {
			for occasion, perGame := range speakers {
				for n := range 10 * perGame {
					line := talk.Line(p, occasion, first+n)
					if line == "" || seen[line] || input.Printable(line) != nil {
						t.Errorf("line %d of %s, %s is empty, repeated or unprintable: %q", first+n, p, occasion, line)
					}
					seen[line] = true
				}
			}
		}
	}
}

// Windows PowerShell garbles all else when it saves curl's output, and the export would then fail its checksum.
func TestLinesAreASCII(t *testing.T) {
	for _, p := range personalities() {
		for _, occasion := range []game.Occasion{game.Won, game.Lost, game.Drew, game.MockLoser, game.MockQuitter} {
			for n := range 100 {
				if line := talk.Line(p, occasion, n); utf8.RuneCountInString(line) != len(line) {
					t.Fatalf("%q is not ASCII", line)
				}
			}
		}
	}
}

func TestLinesForEveryGameNameNoOneGame(t *testing.T) {
	for _, p := range personalities() {
		for _, occasion := range []game.Occasion{game.Won, game.Lost, game.Drew} {
			for n := range 100 {
				line := strings.ToLower(talk.Line(p, occasion, n))
				for _, word := range []string{"dice", "card", "bust", "deck", "yahtzee", "blackjack", "ninety"} {
					if strings.Contains(line, word) {
						t.Errorf("%q says %q", line, word)
					}
				}
			}
		}
	}
}
