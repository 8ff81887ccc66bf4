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
	List          listPlayersCommand   `cmd:"" readonly:"" help:"List the players, newest first."`
	Find          findPlayersCommand   `cmd:"" readonly:"" help:"List the players whose name, username or external id holds a text, newest first."`
	Show          showPlayerCommand    `cmd:"" readonly:"" help:"Show a player, their open tables and the names that they typed."`
	Add           addPlayerCommand     `cmd:"" creates:"" help:"Make a guest, whatever --sign-ups says, and print their sign-in link."`
	Link          linkPlayerCommand    `cmd:"" help:"Print a code and a link that sign a player in once, within a day. It ends any earlier one."`
	Rename        renamePlayerCommand  `cmd:"" help:"Give a player a name that they cannot change."`
	Ban           banCommand           `cmd:"" help:"Refuse a player, hide their names, and take them from their games and the leaderboards."`
	Unban         unbanCommand         `cmd:"" help:"Give a banned player back their login, names and standings, or free the username and external id of an erased one."`
	ResetPassword resetPasswordCommand `cmd:"" help:"Sign a player out everywhere, and print a new password. It is shown only once."`
	Erase         erasePlayerCommand   `cmd:"" help:"Remove a player's name, login and every name that they typed, for good. It ends a ban."`
}

// playerOrBan is a subject: a player, or the ban that is left of one who was erased.
type playerOrBan struct {
	Player string `arg:"" help:"The player's id or username."`
	id     uuid.UUID
	erased bool
}

func (o *playerOrBan) find(ctx context.Context, a *admin.Admin) (uuid.UUID, error) {
	p, err := a.FindPlayer(ctx, o.Player)
	if err == nil {
		o.id, o.erased = p.ID, p.Erased()
	}
	return o.id, err
}

// onePlayer is a subject who is not erased.
type onePlayer struct{ playerOrBan }

func (o *onePlayer) find(ctx context.Context, a *admin.Admin) (uuid.UUID, error) {
	id, err := o.playerOrBan.find(ctx, a)
	if o.erased {
		err = fmt.Errorf("player %s has been erased, and only their ban is left: end it with parlor admin player unban", id)
	}
	return id, err
}

// after reports the player as a change left them, unless that failed. The sentence takes their name and id.
func (o *playerOrBan) after(ctx context.Context, env adminEnv, err error, sentence string) (report, error) {
	if err != nil {
		return report{}, err
	}
	p, err := env.Store.PlayerRecord(ctx, o.id)
	return message(p, sentence, p.Name, p.ID), err
}

func printPlayers(out printer, players []admin.Player) {
	out.row("ID", "CREATED", "BANNED", "APP", "USERNAME", "NAME")
	for _, p := range players {
		out.row(p.ID, p.CreatedAt, p.Banned, p.App, p.Username, cmp.Or(p.Name, "(erased)"))
	}
}

type listPlayersCommand struct{ paging }

func (c listPlayersCommand) do(ctx context.Context, env adminEnv) (report, error) {
	players, err := env.Store.PlayersBefore(ctx, c.before(), c.Limit)
	return report{players, func(out printer) {
		if len(players) == 0 {
			out.line("There are no players to list.")
			return
		}
		printPlayers(out, players)
		c.noteNext(out, len(players), players[len(players)-1].ID)
	}}, err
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

func (c findPlayersCommand) do(ctx context.Context, env adminEnv) (report, error) {
	players, err := env.SearchPlayers(ctx, c.Text, c.Limit)
	return report{players, func(out printer) {
		if len(players) == 0 {
			out.line("No player matches.")
			return
		}
		printPlayers(out, players)
		c.noteMore(out, len(players))
	}}, err
}

type showPlayerCommand struct{ playerOrBan }

func (c showPlayerCommand) do(ctx context.Context, env adminEnv) (report, error) {
	p, err := env.Store.PlayerRecord(ctx, c.id)
	return report{p, func(out printer) {
		out.fields(p)
		if len(p.OpenTables) > 0 {
			out.heading("OPEN TABLE")
		}
		for _, id := range p.OpenTables {
			out.row(id)
		}
		if len(p.TypedNames) > 0 {
			out.heading("AT TABLE", "TYPED THE NAME")
		}
		for _, n := range p.TypedNames {
			out.row(n.TableID, n.Name)
		}
	}}, err
}

type renamePlayerCommand struct {
	onePlayer
	Name   input.Name `arg:"" help:"Their new name."`
	Unlock bool       `help:"Let them change it again."`
}

func (c renamePlayerCommand) do(ctx context.Context, env adminEnv) (report, error) {
	sentence := "%[2]s is now called %[1]s, and cannot change that."
	env.entry.Note = string(c.Name)
	if c.Unlock {
		sentence, env.entry.Note = "%[2]s is now called %[1]s, and may change that.", env.entry.Note+" (unlocked)"
	}
	return c.after(ctx, env, env.Accounts.ImposeName(ctx, c.id, string(c.Name), !c.Unlock), sentence)
}

type banCommand struct{ onePlayer }

func (c banCommand) do(ctx context.Context, env adminEnv) (report, error) {
	return c.after(ctx, env, env.Ban(ctx, c.id), "Banned %s (%s).")
}

type unbanCommand struct{ playerOrBan }

func (c unbanCommand) do(ctx context.Context, env adminEnv) (report, error) {
	err := env.Accounts.SetBanned(ctx, c.id, false)
	if c.erased {
		return message(map[string]any{"id": c.id, "banned": false, "erased": true}, "%s stays erased. Their username and external id are free again.", c.id), err
	}
	return c.after(ctx, env, err, "%s (%s) may play again.")
}

type resetPasswordCommand struct{ onePlayer }

func (c resetPasswordCommand) do(ctx context.Context, env adminEnv) (report, error) {
	login, err := env.ResetPassword(ctx, c.id)
	return report{login, func(out printer) {
		out.fields(login)
		out.heading("Every device is signed out. Pass the password on: it is not shown again.")
	}}, err
}

type erasePlayerCommand struct{ playerOrBan }

func (c erasePlayerCommand) do(ctx context.Context, env adminEnv) (report, error) {
	return message(map[string]any{"id": c.id, "erased": true}, "Erased %s. Their past games stay, under \"Former player\".", c.id), env.Erase(ctx, c.id)
}
