package api

import (
	"strings"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// playerHeader names, by their external id, the player as whom an app acts.
const playerHeader = "Parlor-Player"

// audience is who may call a route.
type audience int

const (
	anyone audience = iota
	players
	playersEvenBanned
	apps
)

var (
	errNoToken = refusal.New(refusal.Unauthenticated,
		"This needs the header Authorization: Bearer TOKEN. Get a token from POST /v1/players.")
	errNoActor = refusal.New(refusal.Unauthenticated, "This needs a player. Name one of your app's in the header Parlor-Player: EXTERNAL_ID.")
	errNoKey   = refusal.New(refusal.Unauthenticated,
		"This needs an app's key, in the header Authorization: Bearer KEY. Whoever runs this server makes one with parlor admin app add.")
)

// bearer is the token or the key, if the call has an Authorization.
func (c *call) bearer() (secret string, sent bool, err error) {
	header, sent := c.Request.Header["Authorization"]
	if !sent {
		return "", false, nil
	}
	scheme, secret, _ := strings.Cut(header[0], " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return "", true, refusal.New(refusal.Unauthenticated, "Write the header as Authorization: Bearer TOKEN.")
	}
	return strings.TrimSpace(secret), true, nil
}

// identifyOrigin finds the app whose key was sent. Any other call, and one with a wrong key, comes from its address.
func (c *call) identifyOrigin() (err error) {
	if key, _, _ := c.bearer(); account.IsAppKey(key) {
		c.app, err = c.accounts.AuthenticateApp(c.Request.Context(), key)
	}
	c.origin, c.names = share.Client{App: c.app.ID}, c.services.names.For(c.app.ID)
	if c.app.ID == uuid.Nil {
		c.origin.Address = c.address()
	}
	return err
}

// identifyCaller finds the player, if there is one, and refuses a caller whom the route is not for.
func (c *call) identifyCaller(who audience) error {
	token, sent, err := c.bearer()
	switch actsAs, isApp := c.Request.Header[playerHeader], c.app.ID != uuid.Nil; {
	case err != nil:
	case !isApp && (who == apps || actsAs != nil): // or a backend that forgot its key would play as somebody else
		err = errNoKey
	case who == apps: // the header does not count here, so that a client may always send it
	case len(actsAs) > 1:
		err = refusal.New(refusal.MalformedRequest, "Send only one %s.", playerHeader)
	case actsAs != nil:
		c.Credential, err = c.accounts.ActAs(c.Request.Context(), c.app, actsAs[0])
	case sent && !isApp:
		c.Credential, err = c.accounts.Authenticate(c.Request.Context(), token)
	case who != anyone:
		err = c.errNoPlayer()
	}
	if who == playersEvenBanned {
		return account.EvenIfBanned(err)
	}
	return err
}

// errNoPlayer refuses a caller who is no player, where one is needed.
func (c *call) errNoPlayer() error {
	if c.app.ID != uuid.Nil {
		return errNoActor
	}
	return errNoToken
}
