package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/admin"
	"parlor/internal/platform/input"
)

type playerCommand struct {
	Find          findPlayersCommand   `cmd:"" looks:"" help:"List the players whose name, username or external id holds a text, newest first."`
	Show          showPlayerCommand    `cmd:"" looks:"" help:"Show a player, their open tables and the names that they typed."`
	Rename        renamePlayerCommand  `cmd:"" help:"Give a player a name that they cannot change."`
	Ban           banCommand           `cmd:"" help:"Refuse a player, hide their names, and take them from their games and the leaderboards."`
	Unban         unbanCommand         `cmd:"" help:"Give a banned player back their login, names and standings, or free the username and external id of an erased one."`
	ResetPassword resetPasswordCommand `cmd:"" help:"Sign a player out everywhere, and print a new password. It is shown only once."`
	Erase         erasePlayerCommand   `cmd:"" help:"Remove a player's name, login and every name that they typed, for good. It ends a ban."`
}

// onRecord is a subject: a player, or the ban that is left of one who was erased.
type onRecord struct {
	Player string `arg:"" help:"The player's id or username."`
	id     uuid.UUID
	erased bool
}

func (o *onRecord) find(ctx context.Context, a *admin.Admin) (uuid.UUID, error) {
	p, err := a.FindPlayer(ctx, o.Player)
	if err == nil {
		o.id, o.erased = p.ID, p.Erased()
	}
	return o.id, err
}

// onePlayer is a subject who is not erased.
type onePlayer struct{ onRecord }

func (o *onePlayer) find(ctx context.Context, a *admin.Admin) (uuid.UUID, error) {
	id, err := o.onRecord.find(ctx, a)
	if o.erased {
		err = fmt.Errorf("player %s has been erased, and only their ban is left: end it with parlor admin player unban", id)
	}
	return id, err
}

// after reports the player as a change left them, unless that failed. The sentence takes their name and id.
func (o *onRecord) after(ctx context.Context, d desk, err error, sentence string) (report, error) {
	if err != nil {
		return report{}, err
	}
	p, err := d.Store.PlayerRecord(ctx, o.id)
	return said(p, sentence, p.Name, p.ID), err
}

type findPlayersCommand struct {
	Text string `arg:"" help:"Any part of it, in any case."`
	limit
}

// Validate is called by kong.
func (c findPlayersCommand) Validate() error {
	if account.UsernameKey(c.Text) == "" {
		return errors.New("give some text to find")
	}
	return c.limit.Validate()
}

func (c findPlayersCommand) do(ctx context.Context, d desk) (report, error) {
	players, err := d.SearchPlayers(ctx, c.Text, c.Limit)
	return report{players, func(s sheet) {
		if len(players) == 0 {
			s.say("No player matches.")
			return
		}
		s.row("ID", "CREATED", "BANNED", "APP", "USERNAME", "NAME")
		for _, p := range players {
			s.row(p.ID, p.CreatedAt, p.Banned, p.App, p.Username, cmp.Or(p.Name, "(erased)"))
		}
		c.noteMore(s, len(players))
	}}, err
}

type showPlayerCommand struct{ onRecord }

func (c showPlayerCommand) do(ctx context.Context, d desk) (report, error) {
	p, err := d.Store.PlayerRecord(ctx, c.id)
	return report{p, func(s sheet) {
		s.fields(p)
		if len(p.OpenTables) > 0 {
			s.heading("OPEN TABLE")
		}
		for _, id := range p.OpenTables {
			s.row(id)
		}
		if len(p.TypedNames) > 0 {
			s.heading("AT TABLE", "TYPED THE NAME")
		}
		for _, n := range p.TypedNames {
			s.row(n.TableID, n.Name)
		}
	}}, err
}

type renamePlayerCommand struct {
	onePlayer
	Name   input.Name `arg:"" help:"Their new name."`
	Unlock bool       `help:"Let them change it again."`
}

func (c renamePlayerCommand) do(ctx context.Context, d desk) (report, error) {
	sentence := "%[2]s is now called %[1]s, and cannot change that."
	d.entry.Note = string(c.Name)
	if c.Unlock {
		sentence, d.entry.Note = "%[2]s is now called %[1]s, and may change that.", d.entry.Note+" (unlocked)"
	}
	return c.after(ctx, d, d.Accounts.ImposeName(ctx, c.id, string(c.Name), !c.Unlock), sentence)
}

type banCommand struct{ onePlayer }

func (c banCommand) do(ctx context.Context, d desk) (report, error) {
	return c.after(ctx, d, d.Ban(ctx, c.id), "Banned %s (%s).")
}

type unbanCommand struct{ onRecord }

func (c unbanCommand) do(ctx context.Context, d desk) (report, error) {
	err := d.Accounts.SetBanned(ctx, c.id, false)
	if c.erased {
		return said(map[string]any{"id": c.id, "banned": false, "erased": true}, "%s stays erased. Their username and external id are free again.", c.id), err
	}
	return c.after(ctx, d, err, "%s (%s) may play again.")
}

type resetPasswordCommand struct{ onePlayer }

func (c resetPasswordCommand) do(ctx context.Context, d desk) (report, error) {
	login, err := d.ResetPassword(ctx, c.id)
	return report{login, func(s sheet) {
		s.fields(login)
		s.heading("Every device is signed out. Pass the password on: it is not shown again.")
	}}, err
}

type erasePlayerCommand struct{ onRecord }

func (c erasePlayerCommand) do(ctx context.Context, d desk) (report, error) {
	return said(map[string]any{"id": c.id, "erased": true}, "Erased %s. Their past games stay, under \"Former player\".", c.id), d.Erase(ctx, c.id)
}
