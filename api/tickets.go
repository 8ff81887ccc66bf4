package api

import (
	"time"

	"parlor/internal/account"
	"parlor/internal/host"
)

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
func (s *Server) createTicket(c *call) error {
	if err := c.decode(&struct{}{}); err != nil {
		return s.afterNotFound(c, err)
	}
	key, err := c.retryKey(nil)
	t, err := s.pathTable(c, err)
	if err != nil {
		return err
	}
	issued := s.host.Now().Truncate(time.Second)
	if key.Given() {
		receipt, err := s.store.UseKey(c.ctx(), t.ID, key, issued)
		if err != nil {
			return err
		}
		if issued = receipt.At; receipt.Request != key.Request {
			return host.ErrKeyReused
		}
	}
	expires := issued.Add(account.TicketLife).UTC()
	return c.created("", Ticket{Ticket: c.Ticket(t.ID, expires), ExpiresAt: expires})
}
