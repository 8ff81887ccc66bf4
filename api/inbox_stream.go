package api

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/live"
)

func bindInboxStream(r router) {
	r.forAnyone("GET /v1/players/me/stream", streamInbox) // a ticket may stand for the token
}

// restPerItem spaces out the frames of a large inbox, each of which holds it all.
const restPerItem = time.Millisecond

// @ID			streamInbox
// @Summary	Follow your inbox live
// @Description	Answers with server-sent events. A frame called `inbox` holds your whole Inbox: you get one on connecting, and a new one whenever it changes. One stream serves all your tables, and keeps your seeks from lapsing. Signing out ends it. Swagger UI cannot show a stream: use `curl -N`.
// @Tags		Between tables
// @Produce	text/event-stream
// @Param		ping	query		bool	false	"Send the heartbeat, which comes every 10 seconds, as a frame called ping and not as a comment."
// @Param		ticket	query		string	false	"In place of the token, which EventSource cannot send."
// @Success	200		{string}	string	"Frames, without end."
// @Router		/v1/players/me/stream [get]
func streamInbox(c *call) error {
	q := c.query()
	if err := c.redeemTicket(q, account.InboxStream); err != nil {
		return err
	}
	if c.Player == uuid.Nil {
		return c.errNoPlayer()
	}
	ping := q.flag("ping")
	if q.err != nil {
		return q.err
	}
	w, followed, err := c.watchInbox()
	if err != nil {
		return err
	}
	st := &inboxStream{stream: stream{watcher: w, ping: ping}, inbox: followed}
	// The first reading is the costly one, and can still be refused.
	_, _, err = st.inbox.Read(c.ctx())
	return st.open(c, st, err)
}

// inboxStream writes an inbox whenever it differs from the last that it wrote.
type inboxStream struct {
	stream
	inbox   *live.Inbox
	version string // of the last frame
	items   int    // in it
}

func (st *inboxStream) rest() time.Duration { return time.Duration(st.items) * restPerItem }

func (st *inboxStream) catchUp() error {
	if err := st.pace(); err != nil {
		return err
	}
	inbox, err := st.readInbox(st.ctx, st.inbox)
	if err != nil || inbox.Version == st.version {
		return err
	}
	st.version, st.items = inbox.Version, len(inbox.Items)
	return st.conn.Frame("event: inbox", inbox)
}
