package api

import (
	"reflect"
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
	w, err := c.watch()
	if err != nil {
		return err
	}
	st := &inboxStream{stream: stream{watcher: w, ping: ping}, inbox: c.feeds.WatchInbox(c.Player)}
	w.follow(st.inbox.News, st.inbox.Close)
	// The first reading is the costly one, and can still be refused.
	_, _, err = st.inbox.Read(c.ctx())
	return st.open(c, st, err)
}

// inboxStream writes an inbox whenever it differs from the last that it wrote.
type inboxStream struct {
	stream
	inbox *live.Inbox
	sent  *[]InboxItem
}

func (st *inboxStream) rest() time.Duration { return time.Duration(len(*st.sent)) * restPerItem }

func (st *inboxStream) catchUp() error {
	if err := st.pace(); err != nil {
		return err
	}
	if err := st.checkSignedIn(); err != nil {
		return err
	}
	entries, tables, err := st.inbox.Read(st.ctx)
	if err != nil {
		return err
	}
	items, err := st.inboxItems(st.ctx, entries, tables)
	if err != nil || (st.sent != nil && reflect.DeepEqual(items, *st.sent)) {
		return err
	}
	st.sent = &items
	return st.conn.Frame("event: inbox", inboxAt(items, st.engine.Now()))
}
