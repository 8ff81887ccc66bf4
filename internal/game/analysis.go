package game

import (
	"iter"
	"reflect"
	"slices"

	"parlor/internal/platform/refusal"
)

// Analysis says what each decision of a finished game cost.
type Analysis struct {
	Unit      Unit
	Estimate  bool
	Decisions []Decision
	Seats     []SeatAnalysis
}

// Decision is one choice between two or more moves, judged on what its seat could see then.
type Decision struct {
	Seq, Prompt, Seat int
	Made, Best        Valued
	Cost              float64 // Best.Value less Made.Value
}

// SeatAnalysis sums up one seat's game. In a game for points, total = par + luck - cost - unplayed.
// In other games those four are null.
type SeatAnalysis struct {
	Seat      int      `json:"seat"`
	Decisions int      `json:"decisions"`
	Cost      float64  `json:"cost"`                             // What all its choices cost.
	Total     *int     `json:"total" extensions:"x-nullable"`    // In a game for points: par + luck - cost - unplayed.
	Par       *float64 `json:"par" extensions:"x-nullable"`      // The mean total under best play.
	Luck      *float64 `json:"luck" extensions:"x-nullable"`     // What the dice gave beyond their mean.
	Unplayed  *float64 `json:"unplayed" extensions:"x-nullable"` // The points still to come when a resignation stopped the seat; 0 if it played to the end.
} //@name SeatAnalysis

// Ledger is a State whose moves are valued exactly, as a mean final total, so that a total can
// be split into par, luck and cost.
type Ledger interface {
	// Standing is a seat's points so far, and the mean of those to come if it plays on at its best.
	Standing(seat int) (total int, toCome float64)
	// Luck is what chance adds to a seat's mean final total in an event that is about to be applied.
	Luck(seat int, e Event) float64
}

// Aliased is a Sight in which one move can be written in several ways.
type Aliased interface {
	// Listed returns a move in the form in which Moves lists it.
	Listed(move Move) Move
}

// Analyse judges each decision in the records of a finished game, the first of which must be its Started.
// Moves made for a seat that timed out count as its own. Of a changed vote, only the last counts.
func (c *Catalog) Analyse(records iter.Seq2[Record, error]) (*Analysis, error) {
	var a *analyst
	for r, err := range records {
		switch {
		case err != nil:
			return nil, err
		case a == nil:
			g, err := c.Open(r)
			if err != nil {
				return nil, err
			}
			a = newAnalyst(g)
		case r.Game == a.game.Number:
			a.study(r)
			a.game.Apply(r)
		}
	}
	if a == nil {
		return nil, errNoStart
	}
	if a.game.Result == nil {
		return nil, refusal.New(refusal.GameNotOver, "This game is still being played. Ask for its analysis once it is over.")
	}
	return a.sumUp(), nil
}

// analyst looks at each record of a game just before it is applied.
type analyst struct {
	game      *Game
	ledger    Ledger // nil unless the game is played for points
	decisions []Decision
	seats     []SeatAnalysis

	prompt   int
	earlier  int       // how many of the decisions belong to earlier prompts
	rankings []ranking // made in this prompt
}

type ranking struct {
	sight Sight
	moves []Valued
}

func newAnalyst(g *Game) *analyst {
	a := &analyst{game: g, decisions: []Decision{}, seats: make([]SeatAnalysis, len(g.Seats))}
	a.ledger, _ = g.State.(Ledger)
	for seat := range a.seats {
		a.seats[seat].Seat = seat
		if a.ledger != nil {
			_, par := a.ledger.Standing(seat)
			a.seats[seat].Par, a.seats[seat].Luck = &par, new(0.0)
		}
	}
	return a
}

func (a *analyst) study(r Record) {
	if r.Seat == NoSeat {
		return
	}
	state := a.game.State
	if prompt := state.Prompt(); prompt != a.prompt {
		a.prompt, a.earlier, a.rankings = prompt, len(a.decisions), nil
	}
	if a.ledger != nil {
		*a.seats[r.Seat].Luck += a.ledger.Luck(r.Seat, r.Event)
	}
	if move := state.MoveOf(r.Event); move != nil {
		a.judge(r, move, state.Sight(r.Seat))
	}
}

// judge notes a decision, if the move is one of several answers to the prompt. Freezing dice is none.
func (a *analyst) judge(r Record, move Move, sight Sight) {
	listed := move
	if aliased, ok := sight.(Aliased); ok {
		listed = aliased.Listed(move)
	}
	ranked := a.rank(sight)
	i := slices.IndexFunc(ranked, func(v Valued) bool { return reflect.DeepEqual(v.Move, listed) })
	if i < 0 || len(ranked) < 2 {
		return
	}
	made, best := Valued{Move: move, Value: ranked[i].Value}, ranked[0]
	if made.Value == best.Value {
		best = made
	}
	others := slices.DeleteFunc(a.decisions[a.earlier:], func(d Decision) bool { return d.Seat == r.Seat })
	a.decisions = append(a.decisions[:a.earlier+len(others)],
		Decision{Seq: r.Seq, Prompt: a.prompt, Seat: r.Seat, Made: made, Best: best, Cost: best.Value - made.Value})
}

// rank ranks each sight once in a prompt, however many team-mates share it.
func (a *analyst) rank(sight Sight) []Valued {
	for _, known := range a.rankings {
		if reflect.DeepEqual(known.sight, sight) {
			return known.moves
		}
	}
	moves := sight.Rank()
	a.rankings = append(a.rankings, ranking{sight, moves})
	return moves
}

func (a *analyst) sumUp() *Analysis {
	for _, d := range a.decisions {
		a.seats[d.Seat].Decisions++
		a.seats[d.Seat].Cost += d.Cost
	}
	if a.ledger != nil {
		for seat := range a.seats {
			total, unplayed := a.ledger.Standing(seat)
			a.seats[seat].Total, a.seats[seat].Unplayed = &total, &unplayed
		}
	}
	info := a.game.Rules.Info()
	return &Analysis{Unit: info.Unit, Estimate: info.Estimate, Decisions: a.decisions, Seats: a.seats}
}
