package admin

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/input"
	"parlor/internal/webhook"
)

const (
	// maxKeys bounds the signatures on a webhook.
	maxKeys = 5
	// removalPage is how many of an app's players are locked at a time, while games may wait for them.
	removalPage = 200
)

// ErrAppNameTaken refuses another app's name.
var ErrAppNameTaken = errors.New("there is an app of that name: choose another, or give that one a new key with parlor admin app rotate")

// AppSummary is an app as its operator sees it, with no secret.
type AppSummary struct {
	ID              uuid.UUID  `json:"id"`
	Name            string     `json:"name"`
	WebhookURL      *string    `json:"webhook_url"`
	OldKeysExpireAt *time.Time `json:"old_keys_expire_at"`
}

func summaryOf(app *account.App) AppSummary {
	s := AppSummary{ID: app.ID, Name: app.Name}
	if u, err := url.Parse(app.WebhookURL); err == nil && app.WebhookURL != "" {
		shown := u.Scheme + "://" + u.Host // any other part may hold a token
		if !strings.EqualFold(shown, strings.TrimSuffix(app.WebhookURL, "/")) {
			shown += "/…"
		}
		s.WebhookURL = &shown
	}
	if len(app.Keys) > 1 {
		s.OldKeysExpireAt = new(slices.MaxFunc(app.Keys, func(a, b account.AppKey) int { return a.Expires.Compare(b.Expires) }).Expires)
	}
	return s
}

// AppSecrets are shown once, when they are made.
type AppSecrets struct {
	AppSummary
	Key           string `json:"key"`
	WebhookSecret string `json:"webhook_secret"`
}

// AppStatus is an app, and how its webhooks stand.
type AppStatus struct {
	AppSummary
	webhook.Backlog
}

// AddApp makes an app. Its webhookURL may be "".
func (a *Admin) AddApp(ctx context.Context, name, webhookURL string) (s AppSecrets, err error) {
	var clean input.Name
	if err := clean.UnmarshalText([]byte(name)); err != nil {
		return s, fmt.Errorf("the app's name %w", err)
	}
	if uuid.Validate(string(clean)) == nil || strings.Contains(name, "://") {
		return s, errors.New("the app's name must not look like an id or a URL")
	}
	if err := webhook.CheckURL(webhookURL); err != nil && webhookURL != "" {
		return s, err
	}
	app := &account.App{ID: uuid.Must(uuid.NewV7()), Name: string(clean), WebhookURL: webhookURL}
	s.Key, s.WebhookSecret = app.Rekey(time.Time{})
	s.AppSummary = summaryOf(app)
	return s, a.Store.AddApp(ctx, app)
}

// Apps lists them by name.
func (a *Admin) Apps(ctx context.Context) ([]AppStatus, error) {
	apps, err := a.Store.Apps(ctx)
	if err != nil {
		return nil, err
	}
	backlogs, err := a.Store.Backlogs(ctx)
	list := make([]AppStatus, len(apps))
	for i, app := range apps {
		list[i].AppSummary = summaryOf(app)
		if n := slices.IndexFunc(backlogs, func(b webhook.Backlog) bool { return b.App == app.ID }); n >= 0 {
			list[i].Backlog = backlogs[n]
		}
	}
	return list, err
}

// FindApp takes an app's id or its name. Its error repeats neither, since a URL or a key may have been given by mistake.
func (a *Admin) FindApp(ctx context.Context, idOrName string) (*account.App, error) {
	apps, err := a.Store.Apps(ctx)
	if err != nil {
		return nil, err
	}
	id, _ := uuid.Parse(idOrName)
	for _, app := range apps {
		if app.ID == id || app.Name == strings.TrimSpace(idOrName) {
			return app, nil
		}
	}
	return nil, errors.New("there is no app of that name or id: see parlor admin app list")
}

// RotateApp gives an app a new key and webhook secret. The old ones last for the overlap at most.
func (a *Admin) RotateApp(ctx context.Context, id uuid.UUID, overlap time.Duration) (s AppSecrets, err error) {
	err = a.Store.Rekey(ctx, id, func(app *account.App) {
		s.Key, s.WebhookSecret = app.Rekey(time.Now().Add(overlap).UTC())
		app.Expire(time.Now())
		app.Keys = app.Keys[max(0, len(app.Keys)-maxKeys):]
		s.AppSummary = summaryOf(app)
	})
	return s, err
}

// SetWebhook sends an app's webhooks, and its backlog, to a URL. With "" it gets none, and the backlog is dropped.
func (a *Admin) SetWebhook(ctx context.Context, app *account.App, url string) (AppSummary, error) {
	if err := webhook.CheckURL(url); err != nil && url != "" {
		return AppSummary{}, err
	}
	app.WebhookURL = url
	return summaryOf(app), a.Store.SetWebhookURL(ctx, app.ID, url, a.Now())
}

// AppRemoval says what went with an app.
type AppRemoval struct {
	ID      uuid.UUID `json:"id"`
	Name    string    `json:"name"`
	Players int       `json:"players"`
}

// RemoveApp ends an app's keys and webhooks. Its players keep their names and past games. Those who
// have no login can never return, and so retire from their tables.
// If it is interrupted, the app has no key, and can be removed again.
func (a *Admin) RemoveApp(ctx context.Context, app *account.App) (AppRemoval, error) {
	removal := AppRemoval{ID: app.ID, Name: app.Name}
	err := a.Store.Rekey(ctx, app.ID, func(app *account.App) { app.Keys = []account.AppKey{} })
	if err == nil {
		err = a.Store.SetWebhookURL(ctx, app.ID, "", a.Now())
	}
	for taken := 1; taken > 0 && err == nil; removal.Players += taken {
		if err := ctx.Err(); err != nil {
			return removal, errors.New("interrupted: the app's keys have ended, so remove it again")
		}
		taken, err = a.Store.DismantleApp(ctx, app.ID, removalPage)
	}
	if err != nil {
		return removal, err
	}
	a.retireStranded(ctx)
	return removal, nil
}
