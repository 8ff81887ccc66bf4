package api

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/pairing"
	"parlor/internal/table"
)

func bindReactions(r router) {
	r.forAnyone("GET /v1/reactions", listReactions)
	r.forPlayers("POST /v1/tables/:id/reactions", react)
}

// PhrasePage holds every reaction.
type PhrasePage struct {
	Items      []table.Phrase `json:"items"`
	NextCursor *string        `json:"next_cursor" extensions:"x-nullable"` // Always null.
} //@name PhrasePage

// @ID			listReactions
// @Summary	List the reactions
// @Description	All that a member can say at a table, with the words to show for each.
// @Tags		Tables
// @Success	200	{object}	PhrasePage
// @Router		/v1/reactions [get]
func listReactions(c *call) error { return c.ok(PhrasePage{Items: table.Phrases}) }

type reactRequest struct {
	Reaction table.Reaction `json:"reaction" input:"required" example:"good_game"`
} //@name ReactRequest

// @ID			react
// @Summary	Say a word at a table
// @Description	For any member, in a game or between games. Whoever reads the table gets a member_reacted event, and no new Table or Game. It is no move, and changes no deadline. A player may send 5 at once, and then one every 3 seconds.
// @Tags		Tables
// @Security	token
// @Param		id		path	string			true	"The table's id."	format(uuid)
// @Param		body	body	reactRequest	true	" "
// @Success	204
// @x-codes	["not_a_member","table_closed"]
// @x-examples	[{"summary":"Good game","value":{"reaction":"good_game"}}]
// @Router		/v1/tables/{id}/reactions [post]
func react(c *call) error {
	if err := slowDown(c.limits.reaction.Take(c.Player), "reactions in a row"); err != nil {
		return err
	}
	var body reactRequest
	if err := c.decodeAbout(&body, c.checkTable); err != nil {
		return err
	}
	_, err := c.command(body, table.React(c.Player, body.Reaction))
	return c.noContent(err)
}

// heard empties the reaction of someone whom the reader has blocked, which keeps its seq. Blocks are
// read only when another's reaction comes up, and once for each batch of records.
func (rd *reading) heard(ctx context.Context, e game.Event) (_ game.Event, err error) {
	said, ok := e.(table.Reacted)
	if !ok || rd.player == uuid.Nil || rd.player == said.Player {
		return e, nil
	}
	if rd.blocked == nil {
		rd.blocked, _, err = rd.store.Blocks(ctx, rd.player, uuid.Nil, pairing.MaxBlocks)
		rd.blocked = orEmpty(rd.blocked)
	}
	if slices.Contains(rd.blocked, said.Player) {
		return table.Reacted{}, err
	}
	return e, err
}
