package game

import (
	"cmp"
	"iter"
	"slices"

	"parlor/internal/platform/refusal"
)

// Analysis says what each decision of a finished game cost and why, and how the chances of winning moved.
type Analysis struct {
	Unit         Unit
	Estimate     bool
	Decisions    []Decision
	Seats        []SeatAnalysis
	WinChances   []WinChances  // none in a game for one
	TurningPoint *TurningPoint // nil if no winner's chance ever rose
}

// SeatAnalysis sums up one seat's game. In a game for points, total = par + luck - cost - unplayed.
// In other games those four are null.
type SeatAnalysis struct {
	Seat      int      `json:"seat"`
	Decisions int      `json:"decisions"`
	Cost      float64  `json:"cost"`                             // What all its choices cost.
	Mistakes  Mistakes `json:"mistakes"`                         // That cost by its reasons, the dearest first. Points given up for a better chance of winning are left out.
	Total     *int     `json:"total" extensions:"x-nullable"`    // In a game for points: par + luck - cost - unplayed.
	Par       *float64 `json:"par" extensions:"x-nullable"`      // The mean total under best play.
	Luck      *float64 `json:"luck" extensions:"x-nullable"`     // What the dice gave beyond their mean.
	Unplayed  *float64 `json:"unplayed" extensions:"x-nullable"` // The points still to come when a resignation stopped the seat; 0 if it played to the end.
} //@name SeatAnalysis

// Mistake is one kind of mistake, however often it was made.
type Mistake struct {
	Code  LessonCode `json:"code"`
	Count int        `json:"count" example:"3"`
	Cost  float64    `json:"cost" example:"11.4"` // Of them all.
} //@name Mistake

// Mistakes holds each kind once, the dearest first.
type Mistakes []Mistake

// Add counts more mistakes of a kind.
func (m *Mistakes) Add(more Mistake) {
	if i := slices.IndexFunc(*m, func(known Mistake) bool { return known.Code == more.Code }); i >= 0 {
		(*m)[i].Count += more.Count
		(*m)[i].Cost += more.Cost
	} else {
		*m = append(*m, more)
	}
	slices.SortStableFunc(*m, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
}

// Reckoned is a State whose moves are valued exactly, as a mean final total, so that a total can
// be split into par, luck and cost. Each game whose Unit is Points has one.
type Reckoned interface {
	// Ledger reads this state as events are applied to it. It is for one goroutine.
	Ledger() Ledger
}

// Ledger gives the parts of a total. It may keep what it works out for one event, to use for the next.
type Ledger interface {
	// Standing is a seat's points so far, and the mean of those to come if it plays on at its best.
	Standing(seat int) (total int, toCome float64)
	// Luck is what chance adds to a seat's mean final total in an event that is about to be applied.
	Luck(seat int, e Event) float64
	// Glance is a seat's Sight, cut down to what gives a move's cost and its lesson's code. Its only
	// moves are the best and that one, or none if there was no choice.
	Glance(seat int, made Move) Sight
}

// Analyse goes through the records of a finished game, the first of which must be its Started.
func (c *Catalog) Analyse(records iter.Seq2[Record, error]) (*Analysis, error) {
	a, err := c.goThrough(records, NoSeat)
	if err != nil {
		return nil, err
	}
	info := a.game.Rules.Info()
	return &Analysis{
		Unit: info.Unit, Estimate: info.Estimate, Decisions: a.judge.decisions, Seats: a.seats,
		WinChances: a.chart.steps, TurningPoint: a.chart.turningPoint(),
	}, nil
}

// SumUp is one of the Seats that Analyse gives, for a small part of the work.
func (c *Catalog) SumUp(records iter.Seq2[Record, error], seat int) (SeatAnalysis, error) {
	a, err := c.goThrough(records, seat)
	if err != nil {
		return SeatAnalysis{}, err
	}
	return a.seats[seat], nil
}

func (c *Catalog) goThrough(records iter.Seq2[Record, error], only int) (*analyst, error) {
	var a *analyst
	for r, err := range records {
		switch {
		case err != nil:
		case a == nil:
			a, err = c.newAnalyst(r, only)
		case r.Game == a.game.Number:
			err = a.study(r)
		}
		if err != nil {
			return nil, err
		}
	}
	if a == nil {
		return nil, errNoStart
	}
	if a.game.Result == nil {
		return nil, refusal.New(refusal.GameNotOver, "This game is still being played. Ask for its analysis once it is over.")
	}
	a.sumUp()
	return a, nil
}

// scope is the game that is studied, and how much of it.
type scope struct {
	game   *Game
	ledger Ledger // nil unless the game is played for points
	only   int    // the seat whose sums are all that is wanted, or NoSeat for a whole Analysis
}

func (s scope) whole() bool { return s.only == NoSeat }

func (s scope) covers(seat int) bool { return seat != NoSeat && (s.whole() || seat == s.only) }

// analyst folds a game, and has each record looked at just before it is applied.
type analyst struct {
	scope
	seats []SeatAnalysis
	judge judge
	chart chart
}

func (c *Catalog) newAnalyst(first Record, only int) (*analyst, error) {
	g, err := c.Open(first)
	if err != nil {
		return nil, err
	}
	a := &analyst{scope: scope{game: g, only: only}, seats: make([]SeatAnalysis, len(g.Seats))}
	if reckoned, ok := g.State.(Reckoned); ok {
		a.ledger = reckoned.Ledger()
	}
	a.judge.scope = a.scope
	if a.whole() {
		a.chart = newChart(g)
	}
	for seat := range a.seats {
		a.seats[seat] = SeatAnalysis{Seat: seat, Mistakes: Mistakes{}}
		if a.ledger != nil {
			_, par := a.ledger.Standing(seat)
			a.seats[seat].Par, a.seats[seat].Luck = &par, new(0.0)
		}
	}
	return a, nil
}

func (a *analyst) study(r Record) error {
	if a.ledger != nil && a.covers(r.Seat) {
		*a.seats[r.Seat].Luck += a.ledger.Luck(r.Seat, r.Event)
	}
	if a.whole() {
		a.chart.study(r)
	}
	err := a.judge.study(r)
	a.game.Apply(r)
	return err
}

func (a *analyst) sumUp() {
	for _, d := range a.judge.decisions {
		seat := &a.seats[d.Seat]
		seat.Decisions++
		seat.Cost += d.Cost
		if d.Lesson != nil && d.Lesson.Code() != PlayedToWinCode {
			seat.Mistakes.Add(Mistake{Code: d.Lesson.Code(), Count: 1, Cost: d.Cost})
		}
	}
	if a.ledger != nil {
		for seat := range a.seats {
			total, unplayed := a.ledger.Standing(seat)
			a.seats[seat].Total, a.seats[seat].Unplayed = &total, &unplayed
		}
	}
}
