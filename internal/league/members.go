package league

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// Join adds a player who has the invite code. A member needs none, and stops sitting out.
func (o *Office) Join(ctx context.Context, id, player uuid.UUID, inviteCode string, key engine.RetryKey) (*League, error) {
	l, _, err := o.change(ctx, id, key, func(c *Change) error {
		if !c.Has(player) {
			if !c.InviteCode.Matches(inviteCode) || len(c.Members) == 0 {
				return ErrNotFound
			}
			if err := o.checkRoomFor(ctx, player); err != nil {
				return err
			}
			c.Members = append(c.Members, Member{Player: player})
		}
		return c.setSittingOut(player, false)
	})
	return l, err
}

func (o *Office) checkRoomFor(ctx context.Context, player uuid.UUID) error {
	ids, err := o.Store.LeagueIDsOf(ctx, player)
	if len(ids) >= MaxPerPlayer {
		return refusal.New(refusal.TooManyLeagues, "You are in %d leagues. Leave one first.", MaxPerPlayer)
	}
	return err
}

// SitOut leaves a member out of the rounds to come, and gives up their table unless a game runs there. With false, they play again.
// The organizer may say it for anyone.
func (o *Office) SitOut(ctx context.Context, id, player, member uuid.UUID, out bool, key engine.RetryKey) (*League, error) {
	l, _, err := o.changeAs(ctx, id, player, key, func(c *Change) error {
		if err := c.checkMayChange(player, member, "say whether another member plays"); err != nil {
			return err
		}
		if out && c.Stage != Between {
			r, err := o.Round(ctx, id, c.Latest())
			if err != nil {
				return err
			}
			if p, ok := r.pairingOf(member); ok && r.Status(p) != table.Playing {
				c.member(member).GaveUp = p.TableID
			}
		}
		return c.setSittingOut(member, out)
	})
	return l, err
}

func (l *League) setSittingOut(player uuid.UUID, out bool) error {
	l.member(player).SittingOut = out
	if l.Size() > MaxSize {
		return refusal.New(refusal.LeagueFull, "This league has its %d members. Ask its organizer to make room.", MaxSize)
	}
	return nil
}

// Remove lets a member leave, and the organizer remove another, which also changes the invite code.
func (o *Office) Remove(ctx context.Context, id, player, member uuid.UUID, key engine.RetryKey) error {
	_, _, err := o.changeAs(ctx, id, player, key, func(c *Change) error {
		if err := c.checkMayChange(player, member, "remove another member"); err != nil {
			return err
		}
		if member != player {
			c.InviteCode = table.NewLeagueCode(engine.NewSeed)
		}
		c.remove(member)
		return nil
	})
	return err
}

func (l *League) checkMayChange(player, member uuid.UUID, deed string) error {
	switch {
	case !l.Has(member):
		return ErrNoMember
	case member == player:
		return nil
	}
	return l.checkOrganizer(player, deed)
}

func (c *Change) remove(player uuid.UUID) {
	c.Members, c.Left = slices.DeleteFunc(c.Members, func(m Member) bool { return m.Player == player }), player
	if player == c.Organizer && len(c.Members) > 0 {
		c.Organizer = c.Members[0].Player
	}
}

// Exits is the engine as accounts need it: whoever it takes from their tables leaves their leagues too.
type Exits struct {
	*engine.Engine
	Leagues *Office
}

// LeaveAll implements account.Tables.
func (e Exits) LeaveAll(ctx context.Context, player uuid.UUID) error {
	if err := e.Engine.LeaveAll(ctx, player); err != nil {
		return err
	}
	return e.Leagues.leaveAll(ctx, player)
}

// Retire implements account.Tables.
func (e Exits) Retire(ctx context.Context, player uuid.UUID) error {
	if err := e.Engine.Retire(ctx, player); err != nil {
		return err
	}
	return e.Leagues.leaveAll(ctx, player)
}

// leaveAll is refused by no share.
func (o *Office) leaveAll(ctx context.Context, player uuid.UUID) error {
	ids, err := o.Store.LeagueIDsOf(ctx, player)
	for _, id := range ids {
		if err == nil {
			_, _, err = o.change(o.unrefused(ctx, player), id, engine.RetryKey{}, func(c *Change) error {
				c.remove(player)
				return nil
			})
		}
	}
	return err
}
