package ninetynine

import "parlor/internal/game"

// CardDrawn says that a seat took a card from the pile, in the deal or after a play.
type CardDrawn struct {
	Card *game.Card `json:"card" extensions:"x-nullable" example:"7C"` // Null to all but that seat.
} //@name CardDrawn

// Type implements game.Event.
func (CardDrawn) Type() string { return "card_drawn" }

// Redact implements game.Event.
func (e CardDrawn) Redact(seat int, v game.Viewer) game.Event {
	if !v.SeesSeat(seat) {
		e.Card = nil
	}
	return e
}

// CardPlayed says that a seat played a card, and how that left the table.
type CardPlayed struct {
	Card      game.Card `json:"card" example:"QD"`
	Effect    Effect    `json:"effect"`
	Count     int       `json:"count" example:"92"`
	Direction Direction `json:"direction"`
	Skipped   *int      `json:"skipped" extensions:"x-nullable" example:"1"` // The seat that loses its turn, if any.
} //@name CardPlayed

// Type implements game.Event.
func (CardPlayed) Type() string { return "card_played" }

// Redact implements game.Event.
func (e CardPlayed) Redact(int, game.Viewer) game.Event { return e }

// Parts implements game.Terse.
func (e *CardPlayed) Parts() []any {
	return []any{&e.Card, &e.Effect, &e.Count, &e.Direction, &e.Skipped}
}

// HandsSwapped says that a seat exchanged hands with another. Each of the two has now seen both.
type HandsSwapped struct {
	OtherSeat  int         `json:"other_seat" example:"1"`
	Cards      []game.Card `json:"cards" extensions:"x-nullable"`       // What the event's seat now holds. Null to all but the two seats.
	OtherCards []game.Card `json:"other_cards" extensions:"x-nullable"` // What the other seat now holds. Null to all but the two seats.
} //@name HandsSwapped

// Type implements game.Event.
func (HandsSwapped) Type() string { return "hands_swapped" }

// Redact implements game.Event.
func (e HandsSwapped) Redact(seat int, v game.Viewer) game.Event {
	if !v.SeesSeat(seat) && !v.SeesSeat(e.OtherSeat) {
		e.Cards, e.OtherCards = nil, nil
	}
	return e
}

// PileRefilled says that all discards but the top one became the pile.
type PileRefilled struct {
	Size int `json:"size" example:"43"` // Of the new pile.
} //@name PileRefilled

// Type implements game.Event.
func (PileRefilled) Type() string { return "pile_refilled" }

// Redact implements game.Event.
func (e PileRefilled) Redact(int, game.Viewer) game.Event { return e }

// SeatEliminated shows the hand of a seat that could not play, or that has just resigned.
type SeatEliminated struct {
	Cards []game.Card `json:"cards"`
} //@name SeatEliminated

// Type implements game.Event.
func (SeatEliminated) Type() string { return "seat_eliminated" }

// Redact implements game.Event.
func (e SeatEliminated) Redact(int, game.Viewer) game.Event { return e }
