package api

import (
	"time"

	"parlor/internal/account"
)

func bindTickets(r router) {
	r.forPlayers("POST /v1/tables/:id/stream-tickets", createTicket)
}

// Ticket stands in for a token at one table's stream.
type Ticket struct {
	Ticket    string    `json:"ticket" example:"tkt_AZn0…"`
	ExpiresAt time.Time `json:"expires_at" format:"date-time"`
} //@name Ticket

// @ID			createTicket
// @Summary	Get a ticket for the stream
// @Description	For EventSource, which cannot carry your token: open `stream?ticket=…` instead. The ticket is good for this one stream and nothing else, as often as needed, until it expires in 12 hours or you sign out.
// @Tags		Live
// @Security	token
// @Param		id	path		string	true	"The table's id."	format(uuid)
// @Success	201	{object}	Ticket
// @x-codes	["invalid_request"]
// @Router		/v1/tables/{id}/stream-tickets [post]
func createTicket(c *call) error {
	if err := c.decodeAbout(&struct{}{}, c.checkTable); err != nil {
		return err
	}
	if err := c.checkTable(); err != nil {
		return err
	}
	key, err := c.retryKey(nil)
	if err != nil {
		return err
	}
	issued, err := c.engine.FirstAsked(c.ctx(), c.pathID("id"), key)
	if err != nil {
		return err
	}
	expires := issued.Add(account.TicketLife).UTC()
	return c.created("", Ticket{Ticket: c.Ticket(c.pathID("id"), expires), ExpiresAt: expires})
}
