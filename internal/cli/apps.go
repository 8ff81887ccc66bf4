package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"parlor/internal/account"
	"parlor/internal/admin"
)

type appCommand struct {
	Add        addAppCommand     `cmd:"" help:"Make an app, and print its id, key and webhook secret. They are shown only once."`
	List       listAppsCommand   `cmd:"" help:"List the apps, with their webhooks' backlog and last error."`
	Rotate     rotateAppCommand  `cmd:"" help:"Give an app a new key and webhook secret. The old ones last a while longer."`
	SetWebhook setWebhookCommand `cmd:"" help:"Send an app's webhooks, and its backlog, to a URL."`
	Remove     removeAppCommand  `cmd:"" help:"End an app's keys and webhooks for good. Its players who have no login can never sign in again."`
}

// oneApp is the first argument of a command about an app.
type oneApp struct {
	App string `arg:"" help:"The app's name or id."`
}

func (o oneApp) run(ctx context.Context, streams Streams, parent *adminCommand, work func(context.Context, *admin.Admin, *account.App) (report, error)) error {
	return parent.run(ctx, streams, func(ctx context.Context, a *admin.Admin) (report, error) {
		app, err := a.FindApp(ctx, o.App)
		if err != nil {
			return report{}, err
		}
		return work(ctx, a, app)
	})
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

func (c addAppCommand) Run(ctx context.Context, streams Streams, parent *adminCommand) error {
	return parent.run(ctx, streams, func(ctx context.Context, a *admin.Admin) (report, error) {
		secrets, err := a.AddApp(ctx, c.Name, *cmp.Or(c.Webhook, new("")))
		return reportSecrets(secrets), err
	})
}

func reportSecrets(s admin.AppSecrets) report {
	return report{s, func(w io.Writer) {
		fmt.Fprintf(w, "id\t%s\nname\t%s\nwebhook_url\t%s\nkey\t%s\nwebhook_secret\t%s\n", s.ID, s.Name, orDash(s.WebhookURL), s.Key, s.WebhookSecret)
		fmt.Fprintln(w, "\nKeep the key and the secret: they are not shown again.")
		if s.OldKeysExpireAt != nil {
			fmt.Fprintf(w, "The old ones work until %s.\n", when(s.OldKeysExpireAt))
		}
	}}
}

type listAppsCommand struct{}

func (listAppsCommand) Run(ctx context.Context, streams Streams, parent *adminCommand) error {
	return parent.run(ctx, streams, func(ctx context.Context, a *admin.Admin) (report, error) {
		apps, err := a.Apps(ctx)
		return report{apps, func(w io.Writer) {
			if len(apps) == 0 {
				fmt.Fprintln(w, "There are no apps. Make one with: parlor admin app add NAME")
				return
			}
			fmt.Fprintln(w, "ID\tNAME\tOLD KEYS UNTIL\tWEBHOOK\tBACKLOG\tLAST ERROR AT\tLAST ERROR")
			for _, app := range apps {
				fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%d\t%s\t%s\n",
					app.ID, app.Name, when(app.OldKeysExpireAt), orDash(app.WebhookURL), app.Waiting, when(app.LastErrorAt), orDash(app.LastError))
			}
		}}, err
	})
}

type rotateAppCommand struct {
	oneApp
	Overlap time.Duration `default:"24h" help:"How long the old key and secret go on working. Give 0s for one that has leaked."`
}

// Validate is called by kong.
func (c rotateAppCommand) Validate() error {
	if c.Overlap < 0 {
		return errors.New("--overlap must not be negative")
	}
	return nil
}

func (c rotateAppCommand) Run(ctx context.Context, streams Streams, parent *adminCommand) error {
	return c.run(ctx, streams, parent, func(ctx context.Context, a *admin.Admin, app *account.App) (report, error) {
		secrets, err := a.RotateApp(ctx, app.ID, c.Overlap)
		return reportSecrets(secrets), err
	})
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

func (c setWebhookCommand) Run(ctx context.Context, streams Streams, parent *adminCommand) error {
	return c.run(ctx, streams, parent, func(ctx context.Context, a *admin.Admin, app *account.App) (report, error) {
		s, err := a.SetWebhook(ctx, app, c.URL)
		return report{s, func(w io.Writer) {
			if c.Off {
				fmt.Fprintf(w, "%s gets no webhooks.\n", s.Name)
			} else {
				fmt.Fprintf(w, "The webhooks of %s go to %s\n", s.Name, *s.WebhookURL)
			}
		}}, err
	})
}

type removeAppCommand struct{ oneApp }

func (c removeAppCommand) Run(ctx context.Context, streams Streams, parent *adminCommand) error {
	return c.run(ctx, streams, parent, func(ctx context.Context, a *admin.Admin, app *account.App) (report, error) {
		removal, err := a.RemoveApp(ctx, app)
		return report{removal, func(w io.Writer) {
			fmt.Fprintf(w, "Removed %s. Its players (%d) keep their names and games; those without a login are signed out for good.\n", removal.Name, removal.Players)
		}}, err
	})
}

func orDash(text *string) string {
	if text == nil {
		return "-"
	}
	return *text
}

func when(at *time.Time) string {
	if at == nil {
		return "-"
	}
	return at.UTC().Format(time.RFC3339)
}
