package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"
)

// MaxInboxTables is how many of a player's running games their inbox covers, and how many tables between games. It takes the newest.
const MaxInboxTables = 1000

// Item is something that a table waits for one player to do. The inbox lists items, and webhooks and pushes tell of new ones.
type Item struct {
	Player uuid.UUID `json:"player"`

	// It has one of these.
	Turn       *Turn       `json:"turn,omitempty"`
	Invitation *Invitation `json:"invitation,omitempty"`
	Waiting    *Waiting    `json:"waiting,omitempty"`
}

// ItemType says what waits.
type ItemType string //@name InboxItemType

// The types of item.
const (
	TurnItem       ItemType = "turn"
	InvitationItem ItemType = "invitation"
	ReadyItem      ItemType = "ready"
	StartItem      ItemType = "start"
)

// Turn is one seat's turn or ballot.
type Turn struct {
	GameID   uuid.UUID `json:"game_id"`
	Number   int       `json:"number"`
	Seat     int       `json:"seat"`
	Prompt   int       `json:"prompt"`
	Deadline time.Time `json:"deadline,omitzero"`
}

// Waiting says that others are ready for the next game, and wait for a member to be ready too, or to start it.
type Waiting struct {
	For      ItemType  `json:"for"`
	MemberID uuid.UUID `json:"member_id"`
	Deadline time.Time `json:"deadline,omitzero"`
}

// Type is empty for the zero Item.
func (i Item) Type() ItemType {
	switch {
	case i.Turn != nil:
		return TurnItem
	case i.Invitation != nil:
		return InvitationItem
	case i.Waiting != nil:
		return i.Waiting.For
	}
	return ""
}

// Deadline is when the table stops waiting, or the zero time if it has no such clock.
func (i Item) Deadline() time.Time {
	switch {
	case i.Turn != nil:
		return i.Turn.Deadline
	case i.Invitation != nil:
		return i.Invitation.ExpiresAt
	}
	return i.Waiting.Deadline
}

// From is who sent an invitation, and uuid.Nil for any other item.
func (i Item) From() uuid.UUID {
	if i.Invitation == nil {
		return uuid.Nil
	}
	return i.Invitation.From
}

// is reports whether both are the same item, though its prompt or deadline may have moved.
func (i Item) is(other Item) bool {
	if i.Player != other.Player || i.Type() != other.Type() || i.From() != other.From() {
		return false
	}
	return i.Turn == nil || (i.Turn.GameID == other.Turn.GameID && i.Turn.Number == other.Turn.Number && i.Turn.Seat == other.Turn.Seat)
}

// ItemsFor lists all that the table waits for a player to do.
func (t *Table) ItemsFor(player uuid.UUID) []Item {
	return slices.DeleteFunc(slices.Concat(t.turns(), t.offers()), func(i Item) bool { return i.Player != player })
}

// turns are the items of the running game.
func (t *Table) turns() (items []Item) {
	if t.Status() != Playing {
		return nil
	}
	g := t.Game
	for _, seat := range g.State.Waiting() {
		if player := g.Seats[seat].PlayerID; player != nil {
			items = append(items, Item{Player: *player, Turn: &Turn{g.GameID, g.State.Turn(), seat, g.State.Prompt(), g.Deadline()}})
		}
	}
	return items
}

// offers are all the other items. An invitation is one only while there is a seat for it.
func (t *Table) offers() []Item {
	if len(t.Invitations) == 0 || !t.HasSeat() {
		return t.Awaited()
	}
	return t.heardOffers()
}

// heardOffers also has the invitations that once had a seat.
func (t *Table) heardOffers() []Item {
	items := t.Awaited()
	for _, i := range t.Invitations {
		if !i.Muted && !i.Unheard {
			items = append(items, Item{Player: i.To, Invitation: &i})
		}
	}
	return items
}

// HasSeat reports whether one more player could be seated for the next game.
func (t *Table) HasSeat() bool { return t.FreeSeats() > 0 && t.Size() < maxMembers }

// Awaited lists the items between games. Once someone is ready, the table waits for those who are not, and for someone to start.
// A league's table waits for them from the first.
func (t *Table) Awaited() (items []Item) {
	if t.Status() != Open || t.filling() {
		return nil
	}
	ready, unready := t.Gathered()
	if len(ready) == 0 && t.Round == nil {
		return nil
	}
	await := func(player uuid.UUID, w Waiting) {
		if m := t.memberOf(player); m != nil && !slices.Equal(ready, []uuid.UUID{player}) {
			w.MemberID = m.MemberID
			items = append(items, Item{Player: player, Waiting: &w})
		}
	}
	deadline := t.ReadyDeadline()
	for _, player := range unready {
		await(player, Waiting{For: ReadyItem, Deadline: deadline})
	}
	if t.Round != nil {
		return items
	}
	starter := t.HostID
	if t.Latest != nil && !slices.Contains(ready, starter) { // a host who sits out holds up no rematch
		starter = ready[0]
	}
	if !slices.Contains(unready, t.HostID) && t.checkOthersReady(starter) == nil && t.checkEnoughPlayers() == nil {
		await(starter, Waiting{For: StartItem})
	}
	return items
}

// InboxEntry is a table that may have an item for a player: it awaits them, they sit in its running
// game, or they are invited to it. Only the table can say whether it does.
type InboxEntry struct {
	Player, TableID uuid.UUID
	InvitedBy       uuid.UUID // the item's From
}

// NewEntries lists the players to whom a draft gives a new InboxEntry, given the table before it, which is nil for a new one.
func (d *Draft) NewEntries(before *Table) (players []uuid.UUID) {
	if !slices.ContainsFunc(d.Log.Records, ChangesTable) {
		return nil
	}
	before = cmp.Or(before, nowhere)
	if d.Status() == Playing && !before.Running(d.Latest) {
		for _, seat := range d.Latest.Seats {
			if seat.PlayerID != nil {
				players = append(players, *seat.PlayerID)
			}
		}
	}
	for _, item := range newItems(d.offers(), before.offers()) {
		players = append(players, item.Player)
	}
	return players
}

// nowhere stands for a table before it is created. It waits for nobody.
var nowhere = &Table{Closed: true}

func newItems(items, old []Item) []Item {
	return slices.DeleteFunc(items, func(i Item) bool { return slices.ContainsFunc(old, i.is) })
}
