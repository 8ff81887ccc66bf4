// Package push alerts players whose page is closed, by Web Push (RFC 8030, 8291 and 8292).
// A push waits in the webhooks' queue, and is sent only if its item still waits then.
package push

import (
	"context"
	"crypto/x509"
	"log/slog"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/platform/metrics"
	"parlor/internal/table"
	"parlor/internal/webhook"
	"parlor/internal/wire"
)

// Store keeps the server's keys and the subscriptions.
type Store interface {
	// PushKeys are empty until some are added.
	PushKeys(ctx context.Context) (Keys, error)
	AddPushKeys(ctx context.Context, keys Keys) error

	Subscribe(ctx context.Context, s Subscription, device account.Device, key engine.RetryKey, now time.Time) error
	Unsubscribe(ctx context.Context, device account.Device, key engine.RetryKey, now time.Time) error
	Subscriptions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]Subscription, error)
	EndSubscription(ctx context.Context, id uuid.UUID) error

	BlocksAmong(ctx context.Context, players []uuid.UUID) ([]table.Block, error)
}

// Alerts is one node's part in the pushes. Its methods may be called concurrently.
type Alerts struct {
	Store    Store
	Engine   *engine.Engine
	Accounts *account.Accounts
	Names    wire.Directory
	Webhooks *webhook.Sender
	Hosts    Hosts
	Roots    *x509.CertPool // whose certificates are trusted; nil for the system's
	Metrics  *metrics.Metrics
	Log      *slog.Logger
}

// Keys are the pair by which push services know this server, in base64url. A subscription holds for one pair only.
type Keys struct{ Public, Private string }

// Keys makes them when they are first needed. Of nodes that do so at once, one wins, and all get its pair.
func (a *Alerts) Keys(ctx context.Context) (Keys, error) {
	keys, err := a.Store.PushKeys(ctx)
	if err != nil || keys.Public != "" {
		return keys, err
	}
	if keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys(); err != nil {
		return Keys{}, err
	}
	if err := a.Store.AddPushKeys(ctx, keys); err != nil {
		return Keys{}, err
	}
	return a.Store.PushKeys(ctx)
}
