package api

import (
	"parlor/internal/game"
	"parlor/internal/games/ninetynine"
)

func bindNinetyNine(r router) {
	r.forPlayers("POST /v1/games/:id/plays", playCard)
}

type playRequest struct {
	Card game.Card `json:"card" input:"required" example:"4H"` // Rank then suit.
	moveRequest
	suggested
} //@name PlayRequest

func (r playRequest) check() error { return r.checkAction(r.move()) }

func (r playRequest) move() game.Move { return ninetynine.Play{Card: r.Card} }

// @ID			playCard
// @Summary	Play a card
// @Description	The server then draws your next one. Each card in your hand says whether it is playable and what count it leaves.
// @Tags		99
// @Security	token
// @Param		id		path		string		true	"The game's id."	format(uuid)
// @Param		body	body		playRequest	true	" "
// @Success	200		{object}	Game
// @x-kind		"ninety_nine"
// @x-move		"play"
// @x-codes	["card_not_in_hand","count_exceeded"]
// @x-examples	[{"summary":"The four of hearts","value":{"card":"4H"}}]
// @Router		/v1/games/{id}/plays [post]
func playCard(c *call) error { return c.move(&playRequest{}) }
