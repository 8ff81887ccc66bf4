package table

import (
	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// HandOver lets the host make another player the host, even while a game runs.
func HandOver(player, to uuid.UUID) Command {
	return func(d *Draft) error {
		return d.emitUnless(HostChanged{HostID: to}, d.checkHandOver(player, to))
	}
}

func (t *Table) checkHandOver(player, to uuid.UUID) error {
	var unfit error
	if m := t.memberOf(to); m == nil || m.Leaving != nil || to == t.HostID {
		unfit = refusal.Field("host_id", "must be the player_id of another member, who is staying at the table")
	}
	return refusal.First(t.checkReader(player), unfit, t.checkHost(player, "hand it over"), t.checkNotClosed())
}

// passHost replaces a host who has gone or is going, if there is anyone to.
func (d *Draft) passHost() {
	if host := d.memberOf(d.HostID); (host == nil || host.Leaving != nil) && d.nextHost() != d.HostID {
		d.emit(HostChanged{HostID: d.nextHost()})
	}
}

// nextHost is the first other player who is staying, or else the host.
func (t *Table) nextHost() uuid.UUID {
	for _, m := range t.Members {
		if !m.Left() && m.Leaving == nil && m.IsPlayer() && !m.BelongsTo(t.HostID) {
			return *m.PlayerID
		}
	}
	return t.HostID
}
