package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"strings"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/platform/share"
)

// MaxDevices is how many of a player's devices are alerted: the last to subscribe. It bounds what one move can queue.
const MaxDevices = 10

// subscriptionSize is what one stores with its indexes and its retry key, in bytes, beside two copies of its endpoint.
const subscriptionSize = 1500

// Subscription is where one device takes pushes.
type Subscription struct {
	ID       uuid.UUID
	Endpoint string
	P256DH   BrowserKey
	Auth     AuthSecret
	Site     string // the https URL that its push service is given as the sender's contact
}

// Subscribe has the caller's device alerted, in place of its earlier subscription and of whoever had that endpoint.
func (a *Alerts) Subscribe(ctx context.Context, c account.Credential, s Subscription, key engine.RetryKey) error {
	return a.Accounts.ChangeDevice(c, func(device account.Device) error {
		if _, err := a.Hosts.Admit(s.Endpoint); err != nil {
			return err
		}
		if err := share.Spend(ctx, share.Stored, subscriptionSize+2*len(s.Endpoint)); err != nil {
			return err
		}
		s.ID = uuid.Must(uuid.NewV7())
		return a.Store.Subscribe(ctx, s, device, key, a.Engine.Now())
	})
}

// Unsubscribe undoes Subscribe, if there is anything to undo.
func (a *Alerts) Unsubscribe(ctx context.Context, c account.Credential, key engine.RetryKey) error {
	return a.Accounts.ChangeDevice(c, func(device account.Device) error {
		if err := share.Spend(ctx, share.Stored, engine.RetryKeySize); err != nil {
			return err
		}
		return a.Store.Unsubscribe(ctx, device, key, a.Engine.Now())
	})
}

// BrowserKey is the public key for which a device's pushes are encrypted, in base64url.
type BrowserKey string

// UnmarshalText checks it.
func (k *BrowserKey) UnmarshalText(text []byte) error {
	raw := decode(text)
	if _, err := ecdh.P256().NewPublicKey(raw); err != nil {
		return errors.New("must be an uncompressed P-256 public key, in base64url")
	}
	*k = BrowserKey(base64.RawURLEncoding.EncodeToString(raw))
	return nil
}

// AuthSecret is what a device shares with the server and not with its push service, in base64url.
type AuthSecret string

// UnmarshalText checks it.
func (s *AuthSecret) UnmarshalText(text []byte) error {
	raw := decode(text)
	if len(raw) != 16 {
		return errors.New("must be 16 bytes, in base64url")
	}
	*s = AuthSecret(base64.RawURLEncoding.EncodeToString(raw))
	return nil
}

// decode returns nil for what is not base64url, with or without padding.
func decode(text []byte) []byte {
	raw, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(string(text), "="))
	if err != nil {
		return nil
	}
	return raw
}
