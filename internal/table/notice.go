package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Notice is news for a player who may not be watching. It is stored until it is delivered, and holds no name.
type Notice struct {
	TableID uuid.UUID `json:"table_id"`
	Kind    game.Kind `json:"kind"`
	At      time.Time `json:"at"`
	Seq     int       `json:"seq"`

	// Most tell of a new item. The others have only its Player.
	Item
	Reminder bool         `json:"reminder,omitempty"` // the item is no new turn, but one whose time is running out
	Declined *Invitation  `json:"declined,omitempty"`
	Finished *GameSummary `json:"finished,omitempty"`

	Round *RoundNews `json:"round,omitempty"` // a league's own, which has no table and no Player
}

// AboutItem reports whether the notice tells of something for its player to do.
func (n Notice) AboutItem() bool { return n.Type() != "" }

// Pending finds the item that a notice told of, as it is now, if it still waits and those blocks do not
// hide it. One invitation to a table is as good as another.
func (t *Table) Pending(n Notice, blocks ...Block) (_ Item, ok bool) {
	for _, item := range t.ItemsFor(n.Player) {
		same := item.is(n.Item) || (item.Invitation != nil && n.Invitation != nil)
		if same && (!n.Reminder || item.Deadline().Equal(n.Deadline())) && !t.hides(blocks, item) {
			return item, true
		}
	}
	return Item{}, false
}

// hides reports whether an offer comes only from those whom its player has blocked, or from a table that looks full to them.
func (t *Table) hides(blocks []Block, item Item) bool {
	heeded := func(other uuid.UUID) bool {
		return other != item.Player && !slices.Contains(blocks, Block{item.Player, other})
	}
	switch {
	case item.Invitation != nil:
		return !heeded(item.From()) || slices.Contains(blocks, Block{t.HostID, item.Player})
	case item.Waiting != nil && t.Round == nil:
		ready, _ := t.Gathered()
		return !slices.ContainsFunc(ready, heeded)
	}
	return false
}

// StillWaits reports whether the notice's item is Pending.
func (t *Table) StillWaits(n Notice) bool {
	_, ok := t.Pending(n)
	return ok
}

// Notices lists what a draft has to tell, given the table before it, which is nil for a new one.
// An item that it both begins and ends is no news.
func (d *Draft) Notices(before *Table) (notices []Notice) {
	before = cmp.Or(before, nowhere)
	tell := func(n Notice) {
		n.TableID, n.Kind, n.At, n.Seq = d.ID, d.Kind, d.At, d.Seq
		notices = append(notices, n)
	}
	for _, r := range d.Log.Records {
		if e, ok := r.Event.(InvitationEnded); ok && e.Cause == Declined {
			tell(Notice{Item: Item{Player: e.From}, Declined: &Invitation{From: e.From, To: e.To}})
		}
	}
	for _, report := range d.Reports {
		for _, seat := range report.Seats {
			if report.Result != nil && seat.PlayerID != nil && d.GameReadableBy(report.GameSummary, *seat.PlayerID) {
				tell(Notice{Item: Item{Player: *seat.PlayerID}, Finished: report.GameSummary})
			}
		}
	}
	for _, item := range d.newOffers(before) {
		tell(Notice{Item: item})
	}
	if begun := d.beginsTurn(before); begun || d.reminds() {
		for _, item := range d.turns() {
			tell(Notice{Item: item, Reminder: !begun})
		}
	}
	return notices
}

// newOffers has an invitation only once, however often its seat comes and goes.
func (d *Draft) newOffers(before *Table) []Item {
	if !slices.ContainsFunc(d.Log.Records, ChangesTable) {
		return nil
	}
	ranOut := func(i Item) bool { return i.Invitation != nil && d.passed(i.Deadline()) }
	return newItems(d.heardOffers(), slices.DeleteFunc(before.heardOffers(), ranOut))
}

func (d *Draft) beginsTurn(before *Table) bool {
	return d.Status() == Playing && (!before.Running(d.Latest) || before.Game.State.Turn() != d.Game.State.Turn())
}

// reminds reports whether the draft warns of the deadline that still stands.
func (d *Draft) reminds() bool {
	return d.Status() == Playing && slices.ContainsFunc(d.Log.Records, func(r game.Record) bool {
		switch e := r.Event.(type) {
		case game.ClockCalled:
			return e.Deadline.Equal(d.Game.Deadline())
		case ClockRunningOut:
			return e.Deadline.Equal(d.Game.Deadline())
		}
		return false
	})
}
