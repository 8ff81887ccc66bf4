package api

import (
	"github.com/gin-gonic/gin"

	"parlor/internal/game"
	"parlor/internal/games/ninetynine"
)

func (s *Server) ninetyNineRoutes(v1 gin.IRoutes) {
	v1.POST("/games/:id/plays", s.forPlayers(s.playCard))
}

type playRequest struct {
	Card game.Card `json:"card" input:"required" example:"4H"` // Rank then suit.
	moveRequest
	suggested
} //@name PlayRequest

func (r playRequest) move() (game.Move, error) { return ninetynine.Play{Card: r.Card}, nil }

// @ID			playCard
// @Summary	Play a card
// @Description	The server then draws your next one. Each card in your hand says whether it is playable and what count it leaves.
// @Tags		99
// @Security	token
// @Param		id		path		string		true	"The game's id."	format(uuid)
// @Param		body	body		playRequest	true	" "
// @Success	200		{object}	Game
// @x-move		"play"
// @x-codes	["card_not_in_hand","count_exceeded"]
// @x-examples	[{"summary":"The four of hearts","value":{"card":"4H"}}]
// @Router		/v1/games/{id}/plays [post]
func (s *Server) playCard(c *call) error { return s.move(c, &playRequest{}) }
