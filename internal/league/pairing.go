package league

import (
	"cmp"
	"slices"

	"github.com/google/uuid"
)

const (
	// sweeps bounds the search. Each gives every player one chance to change places.
	sweeps = 4
	// repeatCost outweighs any difference in points between those at a table.
	repeatCost = 1 << 32
)

// pair seats a field, given best first, at as few tables as hold it. Their sizes differ by one at most,
// and a table of one is a bye. It begins in the field's order, and then swaps two players at a time
// while that spares a repeat, or else brings those of like points together.
func pair(field []Standing, earlier []*Round, maxSeats int) [][]uuid.UUID {
	s := newSeating(field, earlier, maxSeats)
	for range sweeps {
		if !s.sweep() {
			break
		}
	}
	var tables [][]uuid.UUID
	order := map[int]int{}
	for p, t := range s.table {
		if _, ok := order[t]; !ok {
			order[t], tables = len(tables), append(tables, nil)
		}
		tables[order[t]] = append(tables[order[t]], field[p].Player)
	}
	return tables
}

// seating knows players by their index in the field.
type seating struct {
	table []int     // of each player
	full  int       // how many tables are not short. They come first
	turns []turn    // of each player
	cost  [][]int64 // of two players at one table
	costs [][]int64 // of each player with all who sit at each table
}

// turn says when a player last had a short table, and how often. Those with the least have the next.
type turn struct{ last, count int }

func (t turn) compare(other turn) int {
	return cmp.Or(cmp.Compare(t.last, other.last), cmp.Compare(t.count, other.count))
}

func newSeating(field []Standing, earlier []*Round, maxSeats int) *seating {
	n := len(field)
	tables := (n + maxSeats - 1) / maxSeats
	size := (n + tables - 1) / tables
	s := &seating{table: make([]int, n), full: n - tables*(size-1), cost: matrix(n, n), costs: matrix(n, tables)}
	for a := range n {
		for b := range n {
			gap := int64(field[a].Points - field[b].Points)
			s.cost[a][b] = gap * gap
		}
	}
	s.recall(field, earlier)

	queue := make([]int, n)
	for p := range queue {
		queue[p] = p
	}
	slices.SortStableFunc(queue, func(a, b int) int { return s.turns[b].compare(s.turns[a]) })
	full, short := queue[:s.full*size], queue[s.full*size:]
	slices.Sort(full)
	slices.Sort(short)
	for i, p := range full {
		s.join(p, i/size)
	}
	for i, p := range short {
		s.join(p, s.full+i/(size-1))
	}
	return s
}

// recall notes who has met whom, and who has had the short tables.
func (s *seating) recall(field []Standing, earlier []*Round) {
	index := make(map[uuid.UUID]int, len(field))
	s.turns = make([]turn, len(field))
	for p, standing := range field {
		index[standing.Player] = p
		if standing.Games+standing.Byes == 0 { // a newcomer plays first
			s.turns[p].last = len(earlier)
		}
	}
	for _, r := range earlier {
		largest := len(slices.MaxFunc(r.Tables, func(a, b Pairing) int { return len(a.Players) - len(b.Players) }).Players)
		for _, t := range append(slices.Clip(r.Tables), Pairing{Players: []uuid.UUID{r.Bye}}) {
			var mates []int
			for _, player := range t.Players {
				if p, ok := index[player]; ok {
					mates = append(mates, p)
				}
			}
			s.note(mates, r.Number, len(t.Players) < largest)
		}
	}
}

func (s *seating) note(mates []int, round int, short bool) {
	for _, a := range mates {
		if short {
			s.turns[a] = turn{round, s.turns[a].count + 1}
		}
		for _, b := range mates {
			if a != b {
				s.cost[a][b] += repeatCost
			}
		}
	}
}

// sweep reports whether it moved anyone.
func (s *seating) sweep() (moved bool) {
	for a := range s.table {
		best, gain := a, int64(0)
		for b := range s.table {
			if g := s.gain(a, b); g > gain {
				best, gain = b, g
			}
		}
		if best != a {
			from, to := s.table[a], s.table[best]
			s.leave(a)
			s.leave(best)
			s.join(a, to)
			s.join(best, from)
			moved = true
		}
	}
	return moved
}

// gain is what it saves for two players to change places. It is 0 if that would give one a short table out of turn.
func (s *seating) gain(a, b int) int64 {
	ta, tb := s.table[a], s.table[b]
	if ta == tb || ((ta < s.full) != (tb < s.full) && s.turns[a] != s.turns[b]) {
		return 0
	}
	return s.costs[a][ta] + s.costs[b][tb] - s.costs[a][tb] - s.costs[b][ta] + 2*s.cost[a][b]
}

func (s *seating) join(p, t int) {
	s.table[p] = t
	for other, cost := range s.cost[p] {
		s.costs[other][t] += cost
	}
}

func (s *seating) leave(p int) {
	for other, cost := range s.cost[p] {
		s.costs[other][s.table[p]] -= cost
	}
}

func matrix(rows, columns int) [][]int64 {
	return slices.Collect(slices.Chunk(make([]int64, rows*columns), columns))
}
