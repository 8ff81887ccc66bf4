package api

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
)

func bindTickets(r router) {
	r.forPlayers("POST /v1/tables/:id/stream-tickets", createTicket)
	r.forPlayers("POST /v1/players/me/stream-tickets", createInboxTicket)
}

// Ticket stands in for a token at one stream.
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
	return c.answerTicket(c.pathID("id"))
}

// @ID			createInboxTicket
// @Summary	Get a ticket for your inbox's stream
// @Description	As for a table's stream: open `/v1/players/me/stream?ticket=…` with it, and nothing else, for 12 hours or until you sign out.
// @Tags		Between tables
// @Security	token
// @Success	201	{object}	Ticket
// @x-codes	["invalid_request"]
// @Router		/v1/players/me/stream-tickets [post]
func createInboxTicket(c *call) error {
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	return c.answerTicket(account.InboxStream)
}

func (c *call) answerTicket(stream uuid.UUID) error {
	ticket, expires, err := c.accounts.Ticket(c.ctx(), c.Credential, stream, c.retryKey(nil))
	if err != nil {
		return err
	}
	return c.created("", Ticket{Ticket: ticket, ExpiresAt: expires})
}

// redeemTicket makes the holder of the query's ticket the caller, if there is one.
func (c *call) redeemTicket(q *query, stream uuid.UUID) (err error) {
	if ticket := q.text("ticket"); ticket != "" {
		c.Credential, err = c.accounts.Redeem(c.ctx(), ticket, stream, c.engine.Now())
	}
	return err
}
