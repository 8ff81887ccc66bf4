package game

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

// SeatAnalysis sums up one seat's game.
type SeatAnalysis struct {
	Seat      int      `json:"seat"`
	Decisions int      `json:"decisions"`
	Cost      float64  `json:"cost"`                          // What all its choices cost.
	Total     *int     `json:"total" extensions:"x-nullable"` // In a game for points: total = par + luck - cost.
	Par       *float64 `json:"par" extensions:"x-nullable"`   // The mean total under best play.
	Luck      *float64 `json:"luck" extensions:"x-nullable"`  // What the dice gave beyond their mean.
} //@name SeatAnalysis
