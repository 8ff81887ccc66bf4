package api

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/platform/share"
	"parlor/internal/table"
	"parlor/internal/wire"
)

func bindInbox(r router) {
	r.forPlayers("GET /v1/players/me/inbox", getInbox)
}

// Inbox is all that waits for a player, soonest deadline first.
type Inbox struct {
	Items      []InboxItem `json:"items"`
	NextCursor *string     `json:"next_cursor" extensions:"x-nullable"` // Always null.
	Version    string      `json:"version" example:"9f86d081884c7d65"`  // Changes when the items do. Send it with wait.
} //@name Inbox

// InboxItem is something that a table waits for you to do. Later releases add types; ignore one that you do not know.
type InboxItem struct {
	Type       table.ItemType `json:"type"`
	TableID    uuid.UUID      `json:"table_id" format:"uuid"`
	Kind       game.Kind      `json:"kind"`
	Name       string         `json:"name" example:"Friday night"`                         // The table's.
	Deadline   *time.Time     `json:"deadline" format:"date-time" extensions:"x-nullable"` // When the turn times out, the invitation expires or you sit out. Null if there is no such clock.
	TimeLeftMS *int64         `json:"time_left_ms" extensions:"x-nullable" example:"28400"`

	GameID *uuid.UUID `json:"game_id,omitempty" format:"uuid"`                   // With turn.
	Prompt int        `json:"prompt,omitempty" example:"3"`                      // With turn.
	Seat   *int       `json:"seat,omitempty" example:"0"`                        // With turn: yours or your local member's.
	Others []string   `json:"others,omitzero" validate:"optional" example:"Bob"` // With turn: the other seats' names. With ready and start: those of the people who wait.

	MemberID *uuid.UUID     `json:"member_id,omitempty" format:"uuid"` // With ready and start: your own.
	From     *wire.Player   `json:"from,omitempty"`                    // With invitation.
	Settings *TableSettings `json:"settings,omitempty"`                // With invitation, ready and start.
	Rematch  bool           `json:"rematch,omitempty"`                 // With ready and start: the table has had a game, and no match is under way.

	Round *table.Round `json:"round,omitempty"` // At a league's table, where nobody can sit out, and ready comes even if no others wait.
} //@name InboxItem

// @ID			getInbox
// @Summary	See what waits for you
// @Description	An item is a `turn`, an `invitation` to a table with a free seat, `ready` when others are ready for a game and you are not, or `start` when another player is ready and the game is yours to start. The soonest deadline comes first. It covers your latest 1,000 running games, and as many tables between games.
// @Tags		Between tables
// @Security	token
// @Param		wait	query		int		false	"While the inbox has the version that you send, wait this many seconds for a change. Like a stream, that keeps your seeks from lapsing."	minimum(0)	maximum(30)
// @Param		version	query		string	false	"That of the Inbox that you have."
// @Success	200	{object}	Inbox
// @Router		/v1/players/me/inbox [get]
func getInbox(c *call) error {
	q := c.query()
	wait := q.number("wait", 0, 0, maxWait)
	if q.err != nil {
		return q.err
	}
	if wait > 0 {
		return c.answer(c.awaitInbox(q.text("version"), wait))
	}
	entries, err := c.store.InboxEntries(c.ctx(), []uuid.UUID{c.Player})
	if err != nil {
		return err
	}
	ids := make([]uuid.UUID, len(entries))
	for i, entry := range entries {
		ids[i] = entry.TableID
	}
	tables, err := c.engine.TablesByID(c.ctx(), ids)
	if err != nil {
		return err
	}
	return c.answer(c.viewInbox(c.ctx(), entries, tables))
}

// awaitInbox holds a long poll until the inbox has another version, the time is up or the server shuts down.
func (c *call) awaitInbox(version string, seconds int) (Inbox, error) {
	w, followed, err := c.watchInbox()
	if err != nil {
		return Inbox{}, err
	}
	defer w.close()
	timeUp := time.After(time.Duration(seconds) * time.Second)
	for waiting := true; ; waiting = w.wait(timeUp) == news {
		if err := share.Step(w.ctx); err != nil {
			return Inbox{}, err
		}
		inbox, err := w.readInbox(w.ctx, followed)
		if err != nil || !waiting || inbox.Version != version {
			return inbox, err
		}
		share.Rest(w.ctx)
	}
}

func (c *call) watchInbox() (*watcher, *live.Inbox, error) {
	w, err := c.watch()
	if err != nil {
		return nil, nil, err
	}
	followed := c.feeds.WatchInbox(c.Player)
	w.follow(followed.News, followed.Close)
	return w, followed, nil
}

func (w *watcher) readInbox(ctx context.Context, followed *live.Inbox) (Inbox, error) {
	if err := w.checkSignedIn(); err != nil {
		return Inbox{}, err
	}
	entries, tables, err := followed.Read(ctx)
	if err != nil {
		return Inbox{}, err
	}
	return w.viewInbox(ctx, entries, tables)
}

func (r presenter) viewInbox(ctx context.Context, entries []table.InboxEntry, tables map[uuid.UUID]*table.Table) (Inbox, error) {
	items, err := r.inboxItems(ctx, entries, tables)
	return inboxAt(items, r.engine.Now()), err
}

// inboxItems lack their time left, so that two lists are equal unless something has happened.
func (r presenter) inboxItems(ctx context.Context, entries []table.InboxEntry, tables map[uuid.UUID]*table.Table) ([]InboxItem, error) {
	names, err := r.names.OfTables(ctx, slices.Collect(maps.Values(tables))...)
	if err != nil {
		return nil, err
	}
	var items []InboxItem
	for _, entry := range entries {
		items = append(items, showItems(entry, tables[entry.TableID], names)...)
	}
	// Entries come by table. Of several members' invitations to one, a single one is shown.
	items = slices.CompactFunc(items, func(a, b InboxItem) bool { return a.TableID == b.TableID && a.Type == b.Type })
	never := time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
	slices.SortStableFunc(items, func(a, b InboxItem) int { return cmp.Or(a.Deadline, &never).Compare(*cmp.Or(b.Deadline, &never)) })
	return items, nil
}

// showItems is empty if the table is missing, or is not waiting after all.
func showItems(entry table.InboxEntry, t *table.Table, names wire.Names) (items []InboxItem) {
	if t == nil {
		return nil
	}
	for _, item := range t.ItemsFor(entry.Player) {
		if item.From() == entry.InvitedBy {
			items = append(items, showItem(item, t, names))
		}
	}
	return items
}

func showItem(item table.Item, t *table.Table, names wire.Names) InboxItem {
	shown := InboxItem{Type: item.Type(), TableID: t.ID, Kind: t.Kind, Name: names.Table(t), Deadline: wire.OrNull(item.Deadline()), Round: t.Round}
	switch {
	case item.Turn != nil:
		shown.GameID, shown.Prompt, shown.Seat, shown.Others = &item.Turn.GameID, item.Turn.Prompt, &item.Turn.Seat, []string{}
		for n, other := range t.Latest.Seats {
			if n != item.Turn.Seat {
				shown.Others = append(shown.Others, names.Seat(other))
			}
		}
	case item.Invitation != nil:
		shown.From, shown.Settings = new(names.Player(item.From())), new(showSettings(t))
	default:
		shown.MemberID, shown.Settings = &item.Waiting.MemberID, new(showSettings(t))
		shown.Rematch = t.Latest != nil && (t.Settings.Match == table.Goal{} || t.MatchDecided())
		ready, _ := t.Gathered()
		for _, other := range ready {
			if other != item.Player {
				shown.Others = append(shown.Others, names.Player(other).Name)
			}
		}
	}
	return shown
}

func inboxAt(items []InboxItem, now time.Time) Inbox {
	encoded, _ := json.Marshal(items) // a failure would show when they are sent
	digest := sha256.Sum256(encoded)
	for i, item := range items {
		items[i].TimeLeftMS = timeLeft(item.Deadline, now)
	}
	return Inbox{Items: orEmpty(items), Version: hex.EncodeToString(digest[:8])}
}
