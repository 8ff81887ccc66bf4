package api

import (
	"parlor/internal/game"
	"parlor/internal/table"
)

func bindSeeks(r router) {
	r.forPlayers("POST /v1/seeks", seek)
}

type seekRequest struct {
	Kind        game.Kind     `json:"kind" input:"required"`
	MaxSeats    int           `json:"max_seats" input:"required" minimum:"2" maximum:"100"`
	MoveSeconds *int          `json:"move_seconds,omitempty" minimum:"1" maximum:"604800"`       // Defaults to 30 in Blackjack, else 120.
	ClockPer    game.ClockPer `json:"clock_per,omitempty"`                                       // Defaults to move. With turn, a whole turn of Yahtzee has one deadline.
	BotsAfter   *int          `json:"bots_after_seconds,omitempty" minimum:"0" maximum:"604800"` // Bots take the free seats once you have waited this long.
	AutomatedOK bool          `json:"automated_ok,omitempty"`                                    // You may be paired with automated players.
	seedRequest
} //@name SeekRequest

// @ID			seek
// @Summary	Find an opponent
// @Description	Seats you at the oldest table that waits with the same kind, seats and clock, or makes one. Its game starts when it is full; leave it to cancel. The seek lapses at the Table's `seek.lapses_at`, unless you repeat it or have a stream open. On a clock under an hour it also ends when your last device signs out, or you begin another such game with a person. Repeating it gives the same table, until you have moved there.
// @Tags		Between tables
// @Security	token
// @Param		body	body		seekRequest	true	" "
// @Success	201		{object}	Table
// @x-examples	[{"summary":"A Yahtzee duel, or a bot after 30 s","value":{"kind":"yahtzee","max_seats":2,"bots_after_seconds":30}},{"summary":"Yahtzee for three, with a day a turn","value":{"kind":"yahtzee","max_seats":3,"move_seconds":86400,"clock_per":"turn"}}]
// @Router		/v1/seeks [post]
func seek(c *call) error {
	var body seekRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	rules, err := c.rulesOf(&body.Kind)
	if err != nil {
		return err
	}
	outcome, err := c.pairing.Seek(c.ctx(), table.Seek{
		Player: c.Player, Rules: rules, MaxSeats: body.MaxSeats, MoveSeconds: body.MoveSeconds, ClockPer: body.ClockPer, ClientSeed: body.ClientSeed,
		Wishes: table.Wishes{BotsAfter: body.BotsAfter, AutomatedOK: body.AutomatedOK},
	}, c.retryKey(body))
	if err != nil {
		return err
	}
	return c.answerNewTable(outcome)
}
