package api

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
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
} //@name Inbox

// InboxItem is a turn or an invitation. Later releases add types; ignore one that you do not know.
type InboxItem struct {
	Type       InboxItemType `json:"type"`
	TableID    uuid.UUID     `json:"table_id" format:"uuid"`
	Kind       game.Kind     `json:"kind"`
	Name       string        `json:"name" example:"Friday night"`                         // The table's.
	Deadline   *time.Time    `json:"deadline" format:"date-time" extensions:"x-nullable"` // Null for a turn with no clock. An invitation expires then.
	TimeLeftMS *int64        `json:"time_left_ms" extensions:"x-nullable" example:"28400"`

	GameID *uuid.UUID `json:"game_id,omitempty" format:"uuid"`                   // With turn.
	Prompt int        `json:"prompt,omitempty" example:"3"`                      // With turn.
	Seat   *int       `json:"seat,omitempty" example:"0"`                        // With turn: yours or your local member's.
	Others []string   `json:"others,omitzero" validate:"optional" example:"Bob"` // With turn: the other seats' names.

	From     *wire.Player   `json:"from,omitempty"`     // With invitation.
	Settings *TableSettings `json:"settings,omitempty"` // With invitation.
} //@name InboxItem

// InboxItemType says what waits.
type InboxItemType string //@name InboxItemType

const (
	turnItem       InboxItemType = "turn"
	invitationItem InboxItemType = "invitation"
)

// @ID			getInbox
// @Summary	See what waits for you
// @Description	Your turns, in the latest 1,000 of your running games, and your invitations. The soonest deadline comes first.
// @Tags		Between tables
// @Security	token
// @Success	200	{object}	Inbox
// @Router		/v1/players/me/inbox [get]
func getInbox(c *call) error {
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
	items, err := c.inboxItems(c.ctx(), entries, tables)
	if err != nil {
		return err
	}
	return c.ok(inboxAt(items, c.engine.Now()))
}

// inboxItems lack their time left, so that two lists are equal unless something has happened.
func (r presenter) inboxItems(ctx context.Context, entries []table.InboxEntry, tables map[uuid.UUID]*table.Table) ([]InboxItem, error) {
	names, err := r.names.OfTables(ctx, slices.Collect(maps.Values(tables))...)
	if err != nil {
		return nil, err
	}
	var items []InboxItem
	for _, entry := range entries {
		if item, ok := showInboxItem(entry, tables[entry.TableID], names); ok {
			items = append(items, item)
		}
	}
	// Entries come by table. Of several members' invitations to one, a single one is shown.
	items = slices.CompactFunc(items, func(a, b InboxItem) bool { return a.TableID == b.TableID && a.Type == b.Type })
	never := time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
	slices.SortStableFunc(items, func(a, b InboxItem) int { return cmp.Or(a.Deadline, &never).Compare(*cmp.Or(b.Deadline, &never)) })
	return items, nil
}

// showInboxItem reports false if the table is missing, or is not waiting after all.
func showInboxItem(entry table.InboxEntry, t *table.Table, names wire.Names) (item InboxItem, ok bool) {
	if t == nil {
		return item, false
	}
	item = InboxItem{TableID: t.ID, Kind: t.Kind, Name: names.Table(t)}
	if entry.InvitedBy != uuid.Nil {
		invitation, ok := t.Invitation(entry.InvitedBy, entry.Player)
		item.Type, item.Deadline, item.From, item.Settings = invitationItem, &invitation.ExpiresAt, new(names.Player(invitation.From)), new(showSettings(t))
		return item, ok
	}
	seat, ok := t.Awaited(entry.Player)
	if !ok {
		return item, false
	}
	item.Type, item.Deadline, item.GameID, item.Prompt, item.Seat = turnItem, wire.OrNull(t.Game.Deadline()), &t.Latest.ID, t.Game.State.Prompt(), &seat
	item.Others = []string{}
	for n, other := range t.Latest.Seats {
		if n != seat {
			item.Others = append(item.Others, names.Seat(other))
		}
	}
	return item, true
}

func inboxAt(items []InboxItem, now time.Time) Inbox {
	inbox := Inbox{Items: orEmpty(slices.Clone(items))}
	for i, item := range items {
		inbox.Items[i].TimeLeftMS = timeLeft(item.Deadline, now)
	}
	return inbox
}
