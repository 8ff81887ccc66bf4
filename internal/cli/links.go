package cli

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/input"
)

// linkFlags are those of a command that prints a sign-in link.
type linkFlags struct {
	PublicURL string `env:"PARLOR_PUBLIC_URL" default:"http://127.0.0.1:8080" help:"The address at which players open Parlor."`
}

// Validate is called by kong.
func (f linkFlags) Validate() error {
	u, err := url.Parse(f.PublicURL)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || !strings.EqualFold(f.site(), u.Scheme+"://"+u.Host) {
		return errors.New("--public-url must be http or https and a host, with no path")
	}
	return nil
}

func (f linkFlags) site() string { return strings.TrimSuffix(f.PublicURL, "/") }

// signInLink is shown once, when its code is made.
type signInLink struct {
	ID        uuid.UUID `json:"id"`
	Name      string    `json:"name"`
	Code      string    `json:"code"`
	Link      string    `json:"link"`
	ExpiresAt time.Time `json:"expires_at"`
}

// link makes a player's code. That goes in the link's fragment, which a browser sends to no server.
func (f linkFlags) link(ctx context.Context, env adminEnv, id uuid.UUID) (report, error) {
	p, err := env.Accounts.Find(ctx, id)
	if err != nil {
		return report{}, err
	}
	code, err := env.Accounts.OperatorsCode(ctx, id)
	if errors.Is(err, account.ErrBanned) {
		err = fmt.Errorf("player %s is banned: end that first with parlor admin player unban", id)
	}
	link := signInLink{id, p.Name, code.Text, f.site() + "/sign-in#" + code.Text, code.Expires}
	return report{link, func(out printer) {
		out.fields(link)
		out.heading("Send the link to this player alone. It signs in once, as them, and is not shown again.")
	}}, err
}

type linkPlayerCommand struct {
	onePlayer
	linkFlags
}

func (c linkPlayerCommand) do(ctx context.Context, env adminEnv) (report, error) {
	return c.link(ctx, env, c.id)
}

type addPlayerCommand struct {
	Name input.Name `arg:"" help:"Their name, which they may change."`
	linkFlags
}

func (c addPlayerCommand) do(ctx context.Context, env adminEnv) (report, error) {
	id, err := env.Accounts.AddGuest(ctx, string(c.Name))
	if err != nil {
		return report{}, err
	}
	env.entry.Subject = &id
	return c.link(ctx, env, id)
}
