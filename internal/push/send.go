package push

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"parlor/internal/table"
	"parlor/internal/webhook"
)

const (
	// recordSize is what every push is padded to. Firefox on Android refuses the library's default of 4096.
	recordSize = 2048
	// maxLife is how long a push service keeps a push with no deadline for a device that is off.
	maxLife = 7 * 24 * time.Hour
)

// Run sends pushes until ctx ends. They have one worker of their own, so that no app waits for a push service.
func (a *Alerts) Run(ctx context.Context) {
	log, warnings := a.Log.With("queue", "pushes"), rate.Sometimes{Interval: time.Minute}
	tried := func(d webhook.Delivery, outcome string) {
		a.Metrics.TriedPush(outcome)
		if d.Error != "" {
			warnings.Do(func() { log.Warn("a push failed", "host", d.Host, "error", d.Error) })
		}
	}
	a.Webhooks.Deliver(ctx, webhook.Receiver{ID: webhook.Browsers, Prepare: a.prepare, Tried: tried, Roots: a.Roots, Log: log})
}

// prepare lets each push be sent whose subscription holds, and whose item is still in its player's inbox.
func (a *Alerts) prepare(ctx context.Context, claimed []webhook.Delivery, now time.Time) error {
	var subscriptionIDs, tableIDs []uuid.UUID
	for _, d := range claimed {
		subscriptionIDs, tableIDs = append(subscriptionIDs, d.Subscription), append(tableIDs, d.Notice.TableID)
	}
	keys, err := a.Keys(ctx)
	if err != nil {
		return err
	}
	subscriptions, err := a.Store.Subscriptions(ctx, subscriptionIDs)
	if err != nil {
		return err
	}
	tables, err := a.Engine.TablesByID(ctx, tableIDs)
	if err != nil {
		return err
	}
	blocks, err := a.Store.BlocksAmong(ctx, offering(claimed, tables))
	if err != nil {
		return err
	}
	names, err := a.Names.OfTables(ctx, slices.Collect(maps.Values(tables))...)
	if err != nil {
		return err
	}
	for i, d := range claimed {
		n := d.Notice
		s, subscribed := subscriptions[d.Subscription]
		t := tables[n.TableID]
		if !subscribed || t == nil {
			continue
		}
		item, waits := t.Pending(n, blocks...)
		if !waits {
			continue
		}
		n.Item = item
		life := lifeOf(item, now)
		if host, err := a.Hosts.Admit(s.Endpoint); err == nil && life > 0 { // the operator's list may have changed
			claimed[i].Host, claimed[i].Send = host, a.sender(keys, s, word(n, t, names), life)
		}
	}
	return nil
}

// offering lists the players between whom a block could hide one of the pushes.
func offering(claimed []webhook.Delivery, tables map[uuid.UUID]*table.Table) (players []uuid.UUID) {
	for _, d := range claimed {
		if t := tables[d.Notice.TableID]; t != nil && d.Notice.Turn == nil {
			players = append(append(players, d.Notice.Player), t.Players()...)
		}
	}
	return players
}

// lifeOf is for how long a push about an item is of use.
func lifeOf(item table.Item, now time.Time) time.Duration {
	if item.Deadline().IsZero() {
		return maxLife
	}
	return item.Deadline().Sub(now).Truncate(time.Second)
}

// sender makes one try, and ends the subscription if its service no longer knows it.
func (a *Alerts) sender(keys Keys, s Subscription, m Message, life time.Duration) webhook.Send {
	return func(ctx context.Context, client *http.Client) (*http.Response, error) {
		body, _ := json.Marshal(m) // it is all text. The library pads it in place, so no two tries may share one
		to := webpush.Subscription{Endpoint: s.Endpoint, Keys: webpush.Keys{P256dh: string(s.P256DH), Auth: string(s.Auth)}}
		answer, err := webpush.SendNotificationWithContext(ctx, body, &to, &webpush.Options{
			HTTPClient: client, RecordSize: recordSize, Subscriber: s.Site, VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
			Topic: topic(s, m.TableID), TTL: int(life.Seconds()), Urgency: webpush.UrgencyHigh, // or a phone that dozes holds it back
		})
		if err != nil || (answer.StatusCode != http.StatusNotFound && answer.StatusCode != http.StatusGone) {
			return answer, err
		}
		_ = answer.Body.Close()
		if err := a.Store.EndSubscription(ctx, s.ID); err != nil {
			return nil, err
		}
		return nil, webhook.ErrGone
	}
}

// topic lets a push replace an earlier one about its table that the service still holds. The service can read it,
// and a table's id may be the key to that table, so this is a MAC. Apple takes only base64url, and nobody over 32 characters.
func topic(s Subscription, tableID uuid.UUID) string {
	mac := hmac.New(sha256.New, []byte(s.Auth))
	mac.Write(tableID[:])
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:24])
}
