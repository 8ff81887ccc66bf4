package ninetynine

import "parlor/internal/game"

// View is a game of 99 as one viewer sees it.
type View struct {
	Count      int       `json:"count" example:"92"`
	Turn       *int      `json:"turn" extensions:"x-nullable" example:"0"` // Null once the game is over.
	Direction  Direction `json:"direction"`
	DrawPile   int       `json:"draw_pile" example:"31"`              // How many cards it holds.
	TopDiscard *Discard  `json:"top_discard" extensions:"x-nullable"` // Null until a card is played.
	Hands      []Hand    `json:"hands"`
} //@name NinetyNineState

// Discard is a card that has been played.
type Discard struct {
	Card   game.Card `json:"card" example:"QD"`
	Effect Effect    `json:"effect"`
	Text   string    `json:"text" example:"+10"` // What the card does, to print on its face.
} //@name NinetyNineDiscard

// Hand is what one seat holds.
type Hand struct {
	Seat       int        `json:"seat" example:"0"`
	Eliminated bool       `json:"eliminated"` // Also true of a seat that resigned.
	Size       int        `json:"size" example:"3"`
	Cards      []HeldCard `json:"cards" extensions:"x-nullable"` // Oldest first. Null when hidden.
} //@name NinetyNineHand

// HeldCard is a card in a hand, and what it would do to the count as it stands.
type HeldCard struct {
	Card       game.Card `json:"card" example:"4H"`
	Effect     Effect    `json:"effect"`
	Text       string    `json:"text" example:"Reverses play"` // What the card does, to print on its face.
	CountAfter int       `json:"count_after" example:"92"`
	Playable   bool      `json:"playable"` // Whether count_after is 99 or less, in or out of turn.
} //@name NinetyNineCard

func (s *state) View(v game.Viewer) any {
	view := View{Count: s.count, Direction: s.direction(), DrawPile: s.pile.Size(), Hands: make([]Hand, s.seats)}
	if !s.over() {
		view.Turn = new(s.turn)
	}
	if s.plays > 0 {
		face := s.faces.of(s.top)
		view.TopDiscard = &Discard{Card: s.top, Effect: face.effect, Text: face.text}
	}
	for seat := range view.Hands {
		view.Hands[seat] = Hand{Seat: seat, Eliminated: !s.InPlay(seat), Size: s.hands[seat].size}
		if v.SeesSeat(seat) {
			view.Hands[seat].Cards = s.show(s.hands[seat].cards())
		}
	}
	return view
}

func (p *position) show(cards []game.Card) []HeldCard {
	held := make([]HeldCard, len(cards))
	for i, card := range cards {
		face := p.faces.of(card)
		held[i] = HeldCard{Card: card, Effect: face.effect, Text: face.text, CountAfter: face.after(p.count), Playable: face.fits(p.count)}
	}
	return held
}
