package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/admin"
)

type appCommand struct {
	Add        addAppCommand     `cmd:"" creates:"" help:"Make an app, and print its id, key and webhook secret. They are shown only once."`
	List       listAppsCommand   `cmd:"" readonly:"" help:"List the apps, with their webhooks' backlog and last error."`
	Rotate     rotateAppCommand  `cmd:"" help:"Give an app a new key and webhook secret. The old ones last a while longer."`
	SetWebhook setWebhookCommand `cmd:"" help:"Send an app's webhooks, and its backlog, to a URL."`
	Remove     removeAppCommand  `cmd:"" help:"End an app's keys and webhooks for good. Its players who have no login can never sign in again."`
}

// oneApp is a subject.
type oneApp struct {
	App string `arg:"" help:"The app's name or id."`
	app *account.App
}

func (o *oneApp) find(ctx context.Context, a *admin.Admin) (_ uuid.UUID, err error) {
	if o.app, err = a.FindApp(ctx, o.App); err != nil {
		return uuid.Nil, err
	}
	return o.app.ID, nil
}

type addAppCommand struct {
	Name    string  `arg:"" help:"What to call it."`
	Webhook *string `placeholder:"URL" help:"Where to send its webhooks."`
}

// Validate is called by kong. An unset shell variable must not make an app that hears nothing.
func (c addAppCommand) Validate() error {
	if c.Webhook != nil && *c.Webhook == "" {
		return errors.New("--webhook is empty: give a URL, or leave it out")
	}
	return nil
}

func (c addAppCommand) do(ctx context.Context, env adminEnv) (report, error) {
	secrets, err := env.AddApp(ctx, c.Name, *cmp.Or(c.Webhook, new("")))
	if err == nil {
		env.entry.Subject, env.entry.Note = &secrets.ID, secrets.Name
	}
	return reportSecrets(secrets), err
}

func reportSecrets(secrets admin.AppSecrets) report {
	return report{secrets, func(out printer) {
		out.fields(secrets)
		out.heading("Keep the key and the secret: they are not shown again.")
	}}
}

type listAppsCommand struct{}

func (listAppsCommand) do(ctx context.Context, env adminEnv) (report, error) {
	apps, err := env.Apps(ctx)
	return report{apps, func(out printer) {
		if len(apps) == 0 {
			out.line("There are no apps. Make one with: parlor admin app add NAME")
			return
		}
		out.row("ID", "NAME", "OLD KEYS UNTIL", "WEBHOOK", "BACKLOG", "LAST ERROR AT", "LAST ERROR")
		for _, app := range apps {
			out.row(app.ID, app.Name, app.OldKeysExpireAt, app.WebhookURL, app.Waiting, app.LastErrorAt, app.LastError)
		}
	}}, err
}

type rotateAppCommand struct {
	oneApp
	Overlap duration `default:"24h" help:"How long the old key and secret go on working. Give 0s for one that has leaked."`
}

func (c rotateAppCommand) do(ctx context.Context, env adminEnv) (report, error) {
	secrets, err := env.RotateApp(ctx, c.app.ID, time.Duration(c.Overlap))
	return reportSecrets(secrets), err
}

type setWebhookCommand struct {
	oneApp
	URL string `arg:"" optional:"" help:"As in https://example.com/parlor."`
	Off bool   `help:"Send it none, and drop its backlog."`
}

// Validate is called by kong. An unset shell variable must not drop a backlog.
func (c setWebhookCommand) Validate() error {
	if c.Off == (c.URL != "") {
		return errors.New("give either a URL or --off")
	}
	return nil
}

func (c setWebhookCommand) do(ctx context.Context, env adminEnv) (report, error) {
	app, err := env.SetWebhook(ctx, c.app, c.URL)
	if c.Off {
		return message(app, "%s gets no webhooks.", app.Name), err
	}
	return message(app, "The webhooks of %s go to %s", app.Name, cell(app.WebhookURL)), err
}

type removeAppCommand struct{ oneApp }

func (c removeAppCommand) do(ctx context.Context, env adminEnv) (report, error) {
	env.entry.Note = c.app.Name
	removal, err := env.RemoveApp(ctx, c.app)
	return message(removal, "Removed %s. Its players (%d) keep their names and games; those without a login are signed out for good.", removal.Name, removal.Players), err
}
