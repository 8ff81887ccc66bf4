package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Notice is news for a player who may not be watching. It is stored until it is delivered, and holds no name.
type Notice struct {
	Player  uuid.UUID `json:"player"`
	TableID uuid.UUID `json:"table_id"`
	Kind    game.Kind `json:"kind"`
	At      time.Time `json:"at"`
	Seq     int       `json:"seq"`

	// It has one of these.
	Turn       *Turn        `json:"turn,omitempty"`
	Invitation *Invitation  `json:"invitation,omitempty"`
	Finished   *GameSummary `json:"finished,omitempty"`
}

// Turn is one seat's turn or ballot, as it began.
type Turn struct {
	GameID   uuid.UUID `json:"game_id"`
	Number   int       `json:"number"`
	Seat     int       `json:"seat"`
	Prompt   int       `json:"prompt"`
	Deadline time.Time `json:"deadline,omitzero"`
}

// Notices lists what a draft has to tell, given the table before it, which is nil for a new one.
// A turn that it both begins and ends is no news.
func (d *Draft) Notices(before *Table) (notices []Notice) {
	if before == nil {
		before = &Table{}
	}
	tell := func(player uuid.UUID, n Notice) {
		n.Player, n.TableID, n.Kind, n.At, n.Seq = player, d.ID, d.Kind, d.At, d.Seq
		notices = append(notices, n)
	}
	for _, r := range d.Log.Records {
		if e, ok := r.Event.(Invited); ok && !e.Muted && !before.renews(e.Invitation, r.At) {
			tell(e.To, Notice{Invitation: new(e.Invitation)})
		}
	}
	for _, report := range d.Reports {
		for _, seat := range report.Seats {
			if report.Result != nil && seat.PlayerID != nil && d.GameReadableBy(report.GameSummary, *seat.PlayerID) {
				tell(*seat.PlayerID, Notice{Finished: report.GameSummary})
			}
		}
	}
	if g := d.Game; d.Status() == Playing && !before.inTurn(g.GameID, g.State.Turn()) {
		for _, seat := range g.State.Waiting() {
			if player := g.Seats[seat].PlayerID; player != nil {
				tell(*player, Notice{Turn: &Turn{g.GameID, g.State.Turn(), seat, g.State.Prompt(), g.Deadline()}})
			}
		}
	}
	return notices
}

// renews reports whether an invitation, made at a time, only prolongs one that its player has heard of.
func (t *Table) renews(i Invitation, at time.Time) bool {
	old, ok := t.Invitation(i.From, i.To)
	return ok && !old.Muted && old.ExpiresAt.After(at)
}

func (t *Table) inTurn(gameID uuid.UUID, number int) bool {
	return t.Status() == Playing && t.Latest.ID == gameID && t.Game.State.Turn() == number
}

// StillIn reports whether the table still waits for a turn.
func (t *Table) StillIn(turn Turn) bool {
	return t.inTurn(turn.GameID, turn.Number) && slices.Contains(t.Game.State.Waiting(), turn.Seat)
}
