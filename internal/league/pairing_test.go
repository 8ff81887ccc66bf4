package league

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/table"
)

// season plays rounds among players whose ids hold their numbers. Dice decide each table.
type season struct {
	field  []Standing
	rounds []*Round
	met    [][]int
	short  []int
	luck   *rand.Rand
}

func newSeason(n, seed int) *season {
	s := &season{short: make([]int, n), luck: rand.New(rand.NewPCG(uint64(n), uint64(seed)))}
	for p := range n {
		s.field, s.met = append(s.field, Standing{Tally: Tally{Player: uuid.UUID{1, byte(p)}}}), append(s.met, make([]int, n))
	}
	return s
}

func number(player uuid.UUID) int { return int(player[1]) }

// play returns the round's tables, how many pairs at them had met before, and the mean gap in points between two at a table.
func (s *season) play(maxSeats int) (tables [][]uuid.UUID, repeats int, gap float64) {
	ranked := slices.Clone(s.field)
	s.luck.Shuffle(len(ranked), func(i, j int) { ranked[i], ranked[j] = ranked[j], ranked[i] })
	slices.SortStableFunc(ranked, byPoints)
	tables = pair(ranked, s.rounds, maxSeats)
	largest, pairs := len(slices.MaxFunc(tables, bySize)), 0
	r := &Round{Round: table.Round{Number: len(s.rounds) + 1}}
	for _, players := range tables {
		if len(players) == 1 {
			r.Bye = players[0]
		} else {
			r.Tables = append(r.Tables, Pairing{Players: players})
		}
		for i, a := range players {
			for _, b := range players[:i] {
				a, b := min(number(a), number(b)), max(number(a), number(b))
				repeats, pairs = repeats+min(s.met[a][b], 1), pairs+1
				gap += math.Abs(float64(s.field[a].Points - s.field[b].Points))
				s.met[a][b]++
			}
		}
		for i, beaten := range s.luck.Perm(len(players)) {
			p := number(players[i])
			s.field[p].Games++
			s.field[p].Points += 2*beaten + largest - len(players)
			s.short[p] += largest - len(players)
		}
	}
	s.rounds = append(s.rounds, r)
	return tables, repeats, gap / float64(pairs)
}

func bySize(a, b []uuid.UUID) int { return len(a) - len(b) }

func TestEveryFieldIsSeatedAtEverySizeOfTable(t *testing.T) {
	t.Parallel()
	for n := 2; n <= MaxSize; n++ {
		if testing.Short() && n > 20 && n%50 != 6 {
			continue
		}
		for maxSeats := 2; maxSeats <= 100; maxSeats++ {
			want := (n + maxSeats - 1) / maxSeats
			if maxSeats > 2 && want == (n+maxSeats-2)/(maxSeats-1) { // a seat less made the same tables
				continue
			}
			checkSeating(t, n, maxSeats, want)
		}
	}
}

// checkSeating plays a first round, and one that has a past.
func checkSeating(t *testing.T, n, maxSeats, wantTables int) {
	s := newSeason(n, maxSeats)
	for round := 1; round <= 2; round++ {
		tables, _, _ := s.play(maxSeats)
		seated := map[uuid.UUID]bool{}
		for _, player := range slices.Concat(tables...) {
			seated[player] = true
		}
		least, most := len(slices.MinFunc(tables, bySize)), len(slices.MaxFunc(tables, bySize))
		if len(seated) != n || len(slices.Concat(tables...)) != n || len(tables) != wantTables || most > maxSeats || most-least > 1 || (least == 1 && maxSeats > 2) {
			t.Fatalf("%d at tables of %d, round %d: %d seated at %d tables of %d to %d", n, maxSeats, round, len(seated), len(tables), least, most)
		}
		if slices.Max(s.short)-slices.Min(s.short) > 1 {
			t.Fatalf("%d at tables of %d, round %d: short tables do not go round: %v", n, maxSeats, round, s.short)
		}
	}
}

func TestDuelsRepeatNobodyInTheFirstRounds(t *testing.T) {
	t.Parallel()
	for n := 2; n <= MaxSize; n++ {
		for seed := range max(1, 400/(n*n/8+1)) {
			s := newSeason(n, seed)
			for round := 1; round <= bits.Len(uint(n-1)) && (n < 40 || !testing.Short()); round++ { // log₂ n, rounded up
				if _, repeats, _ := s.play(2); repeats > 0 {
					t.Fatalf("%d players, seed %d: round %d has %d repeats", n, seed, round, repeats)
				}
			}
		}
	}
}

func TestShortTablesGoRoundForAWholeSeason(t *testing.T) {
	t.Parallel()
	for n := 3; n <= 23; n++ {
		for maxSeats := 2; maxSeats <= 8; maxSeats++ {
			s := newSeason(n, maxSeats)
			for round := 1; round <= 30; round++ {
				if s.play(maxSeats); slices.Max(s.short)-slices.Min(s.short) > 1 {
					t.Fatalf("%d at tables of %d, round %d: %v", n, maxSeats, round, s.short)
				}
			}
		}
	}
}

func TestThoseOfLikeStandingMeetAndSeldomAgain(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ n, maxSeats, rounds int }{{16, 2, 4}, {64, 2, 6}, {64, 4, 6}, {256, 8, 4}} {
		s := newSeason(c.n, 1)
		for round := 1; round <= c.rounds; round++ {
			atRandom := 0.0
			for _, a := range s.field {
				for _, b := range s.field {
					atRandom += math.Abs(float64(a.Points-b.Points)) / float64(c.n*(c.n-1))
				}
			}
			if _, repeats, gap := s.play(c.maxSeats); repeats > 0 || gap > atRandom/2 {
				t.Errorf("%+v, round %d: %d repeats, and a gap of %.1f where chance gives %.1f", c, round, repeats, gap, atRandom)
			}
		}
	}
}

func TestANewcomerPlaysFirst(t *testing.T) {
	t.Parallel()
	s := newSeason(5, 1)
	newcomer := s.field[4]
	s.field = s.field[:4]
	s.play(2)
	s.field = append(s.field, newcomer)
	if s.play(2); s.rounds[1].Bye == newcomer.Player || s.rounds[1].Bye == uuid.Nil {
		t.Errorf("the bye is %v's", s.rounds[1].Bye)
	}
}
