package account

import (
	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// Device is one of a player's own tokens, for what must end when that does.
type Device struct {
	Player    uuid.UUID
	TokenHash []byte
	SignedIn  Check
}

var errNoDevice = refusal.New(refusal.NotYours,
	"This belongs to a device, so an app's key will not do. Send a token from POST /v1/app/players/{external_id}/tokens.")

// ChangeDevice runs a change to the device from which a player calls.
func (a *Accounts) ChangeDevice(c Credential, change func(Device) error) error {
	if c.byApp {
		return errNoDevice
	}
	defer a.changed(c.Player)
	return change(Device{c.Player, c.hash, func(p *Player) error { return a.stillHolds(c, p) }})
}
