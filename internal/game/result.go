package game

// Result is how a game ended.
type Result struct {
	Reason Reason       `json:"reason"`
	Seats  []SeatResult `json:"seats"`

	CalledOff bool `json:"called_off,omitempty"` // Whoever runs the server ended the game, or its league's round ended. Nobody has won, lost or scored, and it counts nowhere.
} //@name Result

// SeatResult is how a game ended for one seat.
type SeatResult struct {
	Seat    int     `json:"seat" example:"0"`
	Outcome Outcome `json:"outcome"`
	Points  int     `json:"points" example:"241"`
} //@name SeatResult

// Reason is why a game ended.
type Reason string //@name Reason

// The reasons.
const (
	Completed   Reason = "completed"
	Resignation Reason = "resignation"
)

// Outcome is one seat's fate.
type Outcome string //@name Outcome

// The outcomes.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
	Solo Outcome = "solo"
)
