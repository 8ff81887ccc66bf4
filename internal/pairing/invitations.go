package pairing

import (
	"context"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// The most open invitations. Those that are sent at one moment by several players, or through several nodes, may pass them.
const (
	maxSent     = 200
	maxBetween  = 20 // so that one sender cannot fill an inbox
	maxReceived = 100
)

// Mail counts open invitations. The sender's own count whether or not they are blocked, or a limit would tell them.
type Mail struct {
	Blocked                 bool // the sender is, by the receiver
	Sent, Between, Received int
}

func (m Mail) checkRoom() error {
	switch {
	case m.Sent >= maxSent:
		return refusal.New(refusal.TooManyInvitations, "You have %d open invitations out. Withdraw one first.", maxSent)
	case m.Between >= maxBetween:
		return refusal.New(refusal.TooManyInvitations, "You have %d open invitations out to that player. Withdraw one first.", maxBetween)
	case m.Received >= maxReceived:
		return refusal.New(refusal.TooManyInvitations, "That player has too many open invitations. Send them the table's invite code instead.")
	}
	return nil
}

// Invite invites a player to a table. To a sender who is blocked, it looks just the same.
func (d *Desk) Invite(ctx context.Context, tableID uuid.UUID, key engine.RetryKey, from, to uuid.UUID) (engine.Outcome, error) {
	defer d.senders.Lock(from)()
	_, missing := d.Accounts.Player(ctx, to)
	mail, err := d.Store.Mail(ctx, from, to)
	if err != nil {
		return engine.Outcome{}, err
	}
	// Refusals come from the command, since a retry is answered in spite of those.
	return d.Engine.Do(ctx, tableID, key, func(draft *table.Draft) error {
		return refusal.First(table.Invite(from, to, mail.Blocked, mail.checkRoom())(draft), missing)
	})
}
