package account

import (
	"context"
	"crypto/hmac"
	"encoding/base64"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// App is a backend that brings its own users. It is never changed once read.
type App struct {
	ID         uuid.UUID
	Name       string
	Keys       []AppKey // more than one while a rotation overlaps
	WebhookURL string   // "" if it wants none
}

// AppKey is what is stored of an app's key, with the secret that signs its webhooks for as long.
type AppKey struct {
	Hash          []byte    `json:"hash"`
	WebhookSecret string    `json:"webhook_secret"`
	Expires       time.Time `json:"expires,omitzero"`
}

var (
	// ErrNoApp refuses an app that never was, or was removed.
	ErrNoApp = refusal.New(refusal.NotFound, "There is no such app. Check the id.")

	errBadKey = refusal.New(refusal.Unauthenticated, "That app key is wrong, rotated away or removed. Ask whoever runs this server for one.")
)

// Rekey gives the app a new key, which it returns. The older ones expire at a time, or as they would have.
func (app *App) Rekey(expires time.Time) (key, webhookSecret string) {
	for i, old := range app.Keys {
		if old.Expires.IsZero() || old.Expires.After(expires) {
			app.Keys[i].Expires = expires
		}
	}
	key, hash := newSecret(appKeyPrefix, app.ID)
	webhookSecret = "whsec_" + base64.StdEncoding.EncodeToString(randomSecret())
	app.Keys = append(app.Keys, AppKey{Hash: hash, WebhookSecret: webhookSecret})
	return key, webhookSecret
}

// Expire drops the keys that have expired by now.
func (app *App) Expire(now time.Time) {
	app.Keys = slices.DeleteFunc(app.Keys, func(k AppKey) bool { return !k.Expires.IsZero() && !k.Expires.After(now) })
}

// hasKey reports whether the hash of one of its keys matches. A nil App has none.
func (app *App) hasKey(match func(hash []byte) bool) bool {
	return app != nil && slices.ContainsFunc(app.Keys, func(key AppKey) bool { return match(key.Hash) })
}

// minReadGap is the least time between two readings of the apps.
const minReadGap = 20 * time.Millisecond

// appList is all the apps. They are few, since only the operator adds them.
type appList struct {
	byID atomic.Pointer[map[uuid.UUID]*App]

	loading sync.Mutex
	readAt  time.Time // when the latest reading began
	readErr error
}

// Apps are those that this node knows of. The caller must not change them.
func (a *Accounts) Apps() map[uuid.UUID]*App {
	if apps := a.apps.byID.Load(); apps != nil {
		return *apps
	}
	return nil
}

// loadApps reads the apps afresh. Callers who come together share a reading, so a flood of wrong keys costs little.
func (a *Accounts) loadApps(ctx context.Context) error {
	asked, list := time.Now(), &a.apps
	list.loading.Lock()
	defer list.loading.Unlock()
	if list.readAt.After(asked) {
		return list.readErr
	}
	time.Sleep(minReadGap - time.Since(list.readAt))
	list.readAt = time.Now()
	apps, err := a.store.Apps(ctx)
	list.readErr = err
	if err != nil {
		return err
	}
	byID := map[uuid.UUID]*App{}
	for _, app := range apps {
		byID[app.ID] = app
	}
	before := a.Apps()
	list.byID.Store(&byID)
	for id, app := range before {
		if byID[id] == nil || !reflect.DeepEqual(app.Keys, byID[id].Keys) {
			a.wakeAll() // any of its players' streams may have to end
			break
		}
	}
	return nil
}

// findApp looks among the known apps, and then in the database, in case the operator has just made the app or its key.
func (a *Accounts) findApp(ctx context.Context, id uuid.UUID, missing error, match func(*App) bool) error {
	found := func() bool {
		app := a.Apps()[id]
		return app != nil && match(app)
	}
	if found() {
		return nil
	}
	if err := a.loadApps(ctx); err != nil || found() {
		return err
	}
	return missing
}

// CheckApp returns ErrNoApp unless there is such an app.
func (a *Accounts) CheckApp(ctx context.Context, id uuid.UUID) error {
	return a.findApp(ctx, id, ErrNoApp, func(*App) bool { return true })
}

// AppCredential is an app, and the key by which it was known. The zero AppCredential is no app.
type AppCredential struct {
	ID        uuid.UUID
	key, hash []byte
}

// IsAppKey tells an app's key, right or wrong, from a player's token.
func IsAppKey(bearer string) bool { return strings.HasPrefix(bearer, appKeyPrefix) }

// AuthenticateApp finds whose key this is.
func (a *Accounts) AuthenticateApp(ctx context.Context, key string) (AppCredential, error) {
	id, hash, ok := readSecret(appKeyPrefix, key)
	if !ok {
		return AppCredential{}, errBadKey
	}
	c := AppCredential{ID: id, key: []byte(key), hash: hash}
	if err := a.ConfirmApp(ctx, c); err != nil {
		return AppCredential{}, err
	}
	return c, nil
}

// ConfirmApp refuses a key that is not, or no longer, its app's.
func (a *Accounts) ConfirmApp(ctx context.Context, c AppCredential) error {
	return a.findApp(ctx, c.ID, errBadKey, func(app *App) bool {
		return app.hasKey(func(known []byte) bool { return hmac.Equal(known, c.hash) })
	})
}
