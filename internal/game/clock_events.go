package game

import (
	"time"
)

// ClockCalled says that a seat, tired of waiting in a game with no clock, gave the open prompt a deadline.
type ClockCalled struct {
	Prompt   int       `json:"prompt" example:"3"`
	Deadline time.Time `json:"deadline" format:"date-time"`
} //@name ClockCalled

// Type implements Event.
func (ClockCalled) Type() string { return "clock_called" }

// Redact implements Event.
func (e ClockCalled) Redact(int, Viewer) Event { return e }

// SeatReturned says that a seat which let a called clock run out plays for itself again.
type SeatReturned struct{} //@name SeatReturned

// Type implements Event.
func (SeatReturned) Type() string { return "seat_returned" }

// Redact implements Event.
func (e SeatReturned) Redact(int, Viewer) Event { return e }

// ClockRestarted says that a deadline passed while the server was away, and that its full time begins
// again. Outside a game, it is the deadline for being ready.
type ClockRestarted struct {
	Deadline time.Time `json:"deadline" format:"date-time"`
} //@name ClockRestarted

// Type implements Event.
func (ClockRestarted) Type() string { return "clock_restarted" }

// Redact implements Event.
func (e ClockRestarted) Redact(int, Viewer) Event { return e }
