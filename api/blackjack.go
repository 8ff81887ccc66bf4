package api

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/platform/refusal"
)

func bindBlackjack(r router) {
	r.forPlayers("PUT /v1/games/:id/vote", vote)
}

type voteRequest struct {
	Choice blackjack.Choice `json:"choice" input:"required"`
	Prompt *int             `json:"prompt" extensions:"x-nullable" example:"1"` // The ballot that the vote is for: the Game's prompt, which is null only once it has ended.
	suggested
} //@name VoteRequest

// prompt is stale if none was sent, so that such a vote lands in no ballot.
func (r voteRequest) prompt() int { return moveRequest{Prompt: cmp.Or(r.Prompt, new(0))}.prompt() }

func (r voteRequest) check() error { return r.checkAction(r.move()) }

func (r voteRequest) move() game.Move { return blackjack.Vote{Choice: r.Choice} }

// @ID			vote
// @Summary	Vote to hit or stand
// @Description	You may change your vote while the ballot is open. It closes when everyone has voted, or at its deadline.
// @Tags		Blackjack
// @Security	token
// @Param		id		path		string		true	"The game's id."	format(uuid)
// @Param		body	body		voteRequest	true	" "
// @Success	200		{object}	Game
// @x-kind		"blackjack"
// @x-move		"vote"
// @x-codes	["too_many_changes","team_stood","must_stand"]
// @x-examples	[{"summary":"Hit","value":{"choice":"hit","prompt":1}}]
// @Router		/v1/games/{id}/vote [put]
func vote(c *call) error {
	var body voteRequest
	err := c.move(&body)
	// Only a running game has a prompt to send, so any other refusal comes first.
	if body.Prompt == nil && refusal.CodeOf(err) == refusal.StalePrompt {
		return refusal.Field("prompt", "is required")
	}
	return err
}
