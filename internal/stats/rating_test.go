package stats

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/table"
)

// rated is a completed game with those places. Teams, if given, are by seat.
func rated(places []int, teams ...game.Team) *table.GameSummary {
	g := &table.GameSummary{Seats: make([]game.Seat, len(places)), Result: &game.Result{Reason: game.Completed}, Ruling: game.Ruling{Places: places}}
	for seat := range teams {
		g.Seats[seat].Team = &teams[seat]
	}
	return g
}

func TestRatingsAgreeWithAnotherImplementation(t *testing.T) {
	var file struct {
		Cases []struct {
			Before, After [][]Rating
			Places        []int
		}
	}
	data, err := os.ReadFile("testdata/ratings.json")
	if err != nil || json.Unmarshal(data, &file) != nil || len(file.Cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for n, c := range file.Cases {
		var (
			before []Rating
			places []int
			teams  []game.Team
		)
		for side, ratings := range c.Before {
			for _, r := range ratings {
				r.Games = 1
				before, places, teams = append(before, r), append(places, c.Places[side]), append(teams, game.Team(rune('a'+side)))
			}
		}
		after := Rate(rated(places, teams...), before)
		for seat, want := range slices.Concat(c.After...) {
			if got := after[seat]; math.Abs(got.Mu-want.Mu) > 2e-6 || math.Abs(got.Sigma-want.Sigma) > 2e-6 {
				t.Errorf("case %d, seat %d: got %+v, want %+v", n, seat, got, want)
			}
		}
	}
}

func TestAFirstGame(t *testing.T) {
	after := Rate(rated([]int{1, 2}), make([]Rating, 2))
	expect(t, "values and changes", []int{after[0].Value(), after[0].Change, after[1].Value(), after[1].Change}, []int{1579, 79, 1421, -79})
}

func TestPlayingAloneAgainstATeamRisksAsMuchAsItGains(t *testing.T) {
	teams := []game.Team{game.Red, game.Blue, game.Blue, game.Blue}
	won, lost := Rate(rated([]int{1, 2, 2, 2}, teams...), make([]Rating, 4)), Rate(rated([]int{4, 1, 1, 1}, teams...), make([]Rating, 4))
	if won[0].Change <= 0 || won[0].Change != -lost[0].Change {
		t.Errorf("a win gives %d, and a loss %d", won[0].Change, lost[0].Change)
	}
}

func TestAQuitterAlwaysLosesAndAGiftRaisesNobody(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		seats := 2 + luck.IntN(7)
		g, before := rated(make([]int, seats)), make([]Rating, seats)
		stayed, gift := 1+luck.IntN(seats-1), luck.IntN(2) == 0
		for seat := range seats {
			before[seat] = Rating{Mu: 60 * luck.Float64(), Sigma: 0.5 + 8*luck.Float64(), Games: 1}
			if g.Ruling.Places[seat] = seat + 1; seat >= stayed {
				g.Ruling.Quitters = append(g.Ruling.Quitters, seat)
			}
			if seats%2 == 0 {
				g.Seats[seat].Team = &[]game.Team{game.Red, game.Blue}[seat%2]
			}
		}
		if gift {
			g.Result.Reason = game.Resignation
		}
		after := Rate(g, before)
		for seat, old := range before {
			r, moved := after[seat]
			if quit := seat >= stayed; moved != (quit || !gift) || (quit && (r.Change >= 0 || r.Mu >= old.Mu)) {
				t.Fatalf("seat %d of %+v went from %+v to %+v", seat, g.Ruling, old, r)
			}
		}
	}
}

func TestALoserGainsNothingByAnEarlyQuitterOrInATeam(t *testing.T) {
	three, teams := rated([]int{1, 2, 3}), rated([]int{1, 2, 3, 4}, game.Red, game.Blue, game.Red, game.Blue)
	three.Ruling.Quitters, three.Ruling.Early, teams.Ruling.Quitters = []int{2}, []int{2}, []int{2, 3}
	for _, g := range []*table.GameSummary{three, teams} {
		after := Rate(g, make([]Rating, len(g.Seats)))
		if after[0].Change <= 0 || after[1].Change != -after[0].Change || after[2].Change >= 0 {
			t.Errorf("%+v gives %+v", g.Ruling, after)
		}
	}
}

// docs/rules/README.md quotes this.
func TestHowFarLuckAloneMovesARating(t *testing.T) {
	const players = 2000
	luck, ratings := rand.New(rand.NewPCG(3, 4)), make([]Rating, players)
	spread := map[int]int{}
	for games := 1; games <= 100; games++ {
		for pair := range slices.Chunk(luck.Perm(players), 2) {
			after := Rate(rated([]int{1, 2}), []Rating{ratings[pair[0]], ratings[pair[1]]})
			ratings[pair[0]], ratings[pair[1]] = after[0], after[1]
		}
		squares := 0.0
		for _, r := range ratings {
			off := float64(r.Value() - startValue)
			squares += off * off
		}
		spread[games] = int(math.Round(math.Sqrt(squares/players)/10)) * 10
	}
	expect(t, "the standard deviation after 10 and 100 games", []int{spread[10], spread[100]}, []int{150, 60})
}

func TestARatingReachesTheBoardForAllTimeOnceEstablished(t *testing.T) {
	for games, want := range map[int]*int{establishedAfter - 1: nil, establishedAfter: new(1530)} {
		c := NewCareer(true)
		c.SetRating(RatingAfter{Player: ada, Kind: "dice", Rating: Rating{Mu: 26, Sigma: 5, Games: games}})
		c.Add(played("W"))
		expect(t, "for all time", c.Standings[BoardAt("dice", AllTime, monday)].Value(ByRating), want)
		expect(t, "for the week", c.Standings[BoardAt("dice", Week, monday)].Value(ByRating), (*int)(nil))
	}
}
