package game

import "slices"

// Ruling says how a game counts beyond its table. It is made once, as the game ends, and stored.
// Read it through Verdicts.
type Ruling struct {
	// Games that ended before each seat had a Verdict store these in place of Seats, or nothing at all.
	Uncounted []int `json:"uncounted,omitempty"` // the no-shows, and whoever won over nobody else
	Quitters  []int `json:"quitters,omitempty"`
	Earned    bool  `json:"earned,omitempty"` // it was won by a resignation that came once it was under way
	Places    []int `json:"places,omitempty"` // only of a rated game
	Early     []int `json:"early,omitempty"`

	CalledOff bool      `json:"called_off,omitempty"`
	Seats     []Verdict `json:"seats,omitempty"`
}

// Verdict is how a game counts for one seat. The zero Verdict is that of a game that still runs.
type Verdict struct {
	// Place, Outcome and Points are as if no no-show had sat, so they may differ from the Result's.
	Place   int     `json:"place,omitempty"` // from 1; 0 for none
	Outcome Outcome `json:"outcome"`
	Points  int     `json:"points,omitempty"`

	Exclusion Exclusion `json:"exclusion,omitempty"`
	Quit      bool      `json:"quit,omitempty"`     // it lost by resigning or by not showing up
	Early     bool      `json:"early,omitempty"`    // it quit before the game was under way, and so raises nobody's rating
	StoodIn   bool      `json:"stood_in,omitempty"` // the stand-in played more than MaxStandInTurns of it
	Strike    bool      `json:"strike,omitempty"`   // a no-show who had agreed to the game
}

// Exclusion is why a seat's game does not count in full.
type Exclusion string //@name Exclusion

// The exclusions that follow from how a game went.
const (
	WasCalledOff   Exclusion = "called_off"
	NoShow         Exclusion = "no_show"
	RepeatedNoShow Exclusion = "repeated_no_show"
	Unopposed      Exclusion = "unopposed"
	StandIn        Exclusion = "stand_in"
	EarlyWin       Exclusion = "early_win"
)

// Counts reports whether the seat gets a result.
func (v Verdict) Counts() bool {
	if v.Exclusion == StandIn {
		return v.Outcome == Loss
	}
	return v.Exclusion != WasCalledOff && v.Exclusion != NoShow && v.Exclusion != Unopposed
}

// NoShow reports whether the seat was one, at a cost or not.
func (v Verdict) NoShow() bool { return v.Exclusion == NoShow || v.Exclusion == RepeatedNoShow }

// Verdicts lists each seat's, given the game's result, which is nil while it runs.
func (r Ruling) Verdicts(seats []Seat, result *Result) []Verdict {
	if r.Seats != nil {
		return r.Seats
	}
	verdicts := make([]Verdict, len(seats))
	if result == nil {
		return verdicts
	}
	uncounted := func(seat int) bool { return slices.Contains(r.Uncounted, seat) }
	for seat, fate := range result.Seats {
		v := Verdict{Outcome: fate.Outcome, Points: fate.Points, Quit: slices.Contains(r.Quitters, seat), Early: slices.Contains(r.Early, seat)}
		if r.Places != nil && !r.CalledOff {
			v.Place = r.Places[seat]
		}
		switch {
		case r.CalledOff:
			v.Exclusion = WasCalledOff
		case uncounted(seat) && fate.Outcome == Win && allOpponents(seats, seat, uncounted):
			v.Exclusion = Unopposed
		case uncounted(seat):
			v.Exclusion = NoShow
		case fate.Outcome == Win && result.Reason == Resignation && !r.Earned:
			v.Exclusion = EarlyWin
		}
		verdicts[seat] = v
	}
	return verdicts
}
