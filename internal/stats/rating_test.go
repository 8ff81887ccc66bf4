package stats

import (
	"cmp"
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
	g := &table.GameSummary{Seats: make([]game.Seat, len(places)), Ranked: true, Stakes: game.Stakes{Rated: true}, Result: &game.Result{}}
	for _, place := range places {
		g.Ruling.Seats = append(g.Ruling.Seats, game.Verdict{Place: place, Outcome: map[bool]game.Outcome{true: game.Win, false: game.Loss}[place == 1]})
	}
	for seat := range teams {
		g.Seats[seat].Team = &teams[seat]
	}
	return g
}

func anyRatings(luck *rand.Rand, n int) (ratings []Rating) {
	for range n {
		ratings = append(ratings, Rating{Mu: 60 * luck.Float64(), Sigma: 0.5 + 8*luck.Float64(), Games: 1})
	}
	return ratings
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

func TestAmongEqualsABetterPlaceGainsMore(t *testing.T) {
	for _, places := range [][]int{{1, 1, 3, 4}, {1, 2, 2, 4}, {1, 2, 3, 3}, {1, 1, 1, 4}, {1, 1, 3, 3}, {1, 1, 1, 1, 1, 1, 7, 8}} {
		after := Rate(rated(places), make([]Rating, len(places)))
		for seat := 1; seat < len(places); seat++ {
			if cmp.Compare(after[seat-1].Change, after[seat].Change) != cmp.Compare(places[seat], places[seat-1]) {
				t.Errorf("places %v give %+v", places, after)
			}
		}
	}
}

func TestATieIsTheMeanOfItsOrders(t *testing.T) {
	before := anyRatings(rand.New(rand.NewPCG(1, 2)), 5)
	orders := [][]int{{1, 2, 3, 4, 5}, {1, 2, 4, 3, 5}, {1, 3, 2, 4, 5}, {1, 3, 4, 2, 5}, {1, 4, 2, 3, 5}, {1, 4, 3, 2, 5}}
	for seat, got := range Rate(rated([]int{1, 2, 2, 2, 5}), before) {
		var want float64
		for _, places := range orders {
			want += Rate(rated(places), before)[seat].Mu / float64(len(orders))
		}
		if math.Abs(got.Mu-want) > 1e-9 {
			t.Errorf("seat %d has a mu of %v, want %v", seat, got.Mu, want)
		}
	}
}

func TestAQuitterAlwaysLoses(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		seats := 2 + luck.IntN(7)
		g, before, stayed := rated([]int{1, 2, 3, 4, 5, 6, 7, 8}[:seats]), anyRatings(luck, seats), 1+luck.IntN(seats-1)
		for seat := range seats {
			if v := &g.Ruling.Seats[seat]; seat >= stayed {
				if v.Quit, v.Early = true, luck.IntN(2) == 0; luck.IntN(3) == 0 {
					v.Place, v.Exclusion = 0, game.RepeatedNoShow
				}
			}
			if seats%2 == 0 {
				g.Seats[seat].Team = &[]game.Team{game.Red, game.Blue}[seat%2]
			}
		}
		after := Rate(g, before)
		for seat := stayed; seat < seats; seat++ {
			if r := after[seat]; r.Games != 2 || r.Change >= 0 || r.Mu >= before[seat].Mu {
				t.Fatalf("seat %d of %+v went from %+v to %+v", seat, g.Ruling, before[seat], r)
			}
		}
	}
}

func TestOthersAreRatedAsIfANoShowHadNeverSat(t *testing.T) {
	before := anyRatings(rand.New(rand.NewPCG(1, 2)), 4)
	g := rated([]int{2, 1, 3, 0})
	g.Ruling.Seats[3].Exclusion = game.NoShow
	expect(t, "ratings", Rate(g, before), Rate(rated([]int{2, 1, 3}), before[:3]))
}

func TestAStandInRaisesNoRatingAndChangesNobodyElses(t *testing.T) {
	plain := Rate(rated([]int{1, 2, 3, 4}), make([]Rating, 4))
	g := rated([]int{1, 2, 3, 4})
	for _, seat := range []int{0, 1, 3} {
		g.Ruling.Seats[seat].StoodIn, g.Ruling.Seats[seat].Exclusion = true, game.StandIn
	}
	after := Rate(g, make([]Rating, 4))
	expect(t, "whether the second gains by the model", plain[1].Change > 0, true)
	expect(t, "ratings", after, map[int]Rating{1: {Mu: startMu, Sigma: plain[1].Sigma, Games: 1}, 2: plain[2], 3: plain[3]})
}

func TestALoserGainsNothingByAnEarlyQuitterOrInATeam(t *testing.T) {
	three, teams := rated([]int{1, 2, 3}), rated([]int{1, 2, 3, 4}, game.Red, game.Blue, game.Red, game.Blue)
	three.Ruling.Seats[2].Quit, three.Ruling.Seats[2].Early = true, true
	teams.Ruling.Seats[2].Quit, teams.Ruling.Seats[3].Quit = true, true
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
