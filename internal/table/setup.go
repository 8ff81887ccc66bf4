package table

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// The ranges and defaults of a table's settings.
const (
	MaxMoveSeconds    = 7 * 24 * 60 * 60
	PublicMoveSeconds = 120
	MaxBotDelayMS     = 10_000
	DefaultBotDelayMS = 800
)

// Edit changes a table's name and settings. A zero field keeps what is there.
type Edit struct {
	Name        string
	Options     json.RawMessage // the options given replace those of the same name
	MoveSeconds *int
	Clock       *bool
	BotDelayMS  *int
}

// Plan describes a new table.
type Plan struct {
	Edit
	Rules      game.Rules
	Visibility Visibility
	Practice   bool
	Team       game.Team // the host's
	Bots       []BotPlan
}

// Create opens a table with the host as its first member, and then its bots.
func Create(host uuid.UUID, plan Plan, now time.Time, w World) (*Draft, error) {
	d := newDraft(&Table{ID: w.NewID(), Rules: plan.Rules}, now, w)
	d.Settings.BotDelayMS = DefaultBotDelayMS
	if seconds := plan.Rules.Info().MoveSeconds; seconds != 0 {
		d.Settings.MoveSeconds = &seconds
	} else if plan.Visibility == Public {
		d.Settings.MoveSeconds = new(PublicMoveSeconds)
	}
	settings, err := d.edited(plan.Edit)
	if err = refusal.First(err, d.checkTeam(plan.Team)); err != nil {
		return nil, err
	}
	seed := w.NewSeed()
	d.emit(Created{
		Kind: plan.Rules.Info().Kind, Visibility: cmp.Or(plan.Visibility, Unlisted), Practice: plan.Practice,
		HostID: host, Settings: settings, NextCommitment: seed.Commitment(),
		NameID: d.rename(host, plan.Name), InviteCode: newInviteCode(w), NextSeed: seed,
	})
	d.seat(game.Seat{MemberID: w.NewID(), PlayerID: &host}, plan.Team)
	for i, bot := range plan.Bots {
		if err := AddBot(host, bot)(d); refusal.CodeOf(err) == refusal.TableFull {
			return nil, refusal.Field("bots", "are too many: %s", d.noSeatFor(i, bot))
		} else if err != nil {
			return nil, refusal.Under(fmt.Sprintf("bots[%d]", i), err)
		}
	}
	return d, nil
}

func (t *Table) noSeatFor(i int, bot BotPlan) string {
	if seats := t.Rules.Info().MaxSeats; t.Size() == seats {
		return fmt.Sprintf("all %d seats are taken before bots[%d]", seats, i)
	}
	return fmt.Sprintf("the %s team is full before bots[%d]", bot.Team, i)
}

// Change lets the host edit the table between games.
func Change(player uuid.UUID, edit Edit) Command {
	return func(d *Draft) error {
		settings, err := d.edited(edit)
		err = refusal.First(d.checkReader(player), err, d.checkHost(player, "change it"), d.checkBetweenGames(), d.checkNotClosed())
		if err != nil {
			return err
		}
		d.emit(Changed{Settings: settings, NameID: d.rename(player, edit.Name)})
		return nil
	}
}

// Close lets the host close the table between games.
func Close(player uuid.UUID) Command {
	return func(d *Draft) error {
		err := refusal.First(d.checkReader(player), d.checkHost(player, "close it"), d.checkBetweenGames(), d.checkNotClosed())
		if err != nil {
			return err
		}
		d.emit(ClosedDown{})
		return nil
	}
}

// rename labels the table, if a name is given, and returns the id of its label.
func (d *Draft) rename(author uuid.UUID, name string) uuid.UUID {
	if name == "" {
		return d.NameID
	}
	id := d.world.NewID()
	d.label(id, author, name)
	return id
}

func (t *Table) edited(edit Edit) (Settings, error) {
	options, optionsErr := t.editedOptions(edit.Options)
	clock, clockErr := t.editedClock(edit)
	delay := *cmp.Or(edit.BotDelayMS, &t.Settings.BotDelayMS)
	if delay < 0 || delay > MaxBotDelayMS {
		return Settings{}, refusal.Field("bot_delay_ms", "must be 0 to %d", MaxBotDelayMS)
	}
	return Settings{Options: options, MoveSeconds: clock, BotDelayMS: delay}, refusal.First(optionsErr, clockErr)
}

func (t *Table) editedOptions(changes json.RawMessage) (json.RawMessage, error) {
	merged := map[string]json.RawMessage{}
	for _, data := range []json.RawMessage{t.Settings.Options, changes} {
		var options map[string]json.RawMessage
		if len(data) > 0 && json.Unmarshal(data, &options) != nil {
			return nil, refusal.Field("options", "must be an object")
		}
		for name, value := range options {
			if string(value) != "null" {
				merged[name] = value
			}
		}
	}
	data, err := json.Marshal(merged)
	if err != nil {
		return nil, err
	}
	options, err := t.Rules.Options(data)
	if err != nil {
		return nil, refusal.Under("options", err)
	}
	return json.Marshal(options)
}

func (t *Table) editedClock(edit Edit) (*int, error) {
	info, seconds := t.Rules.Info(), edit.MoveSeconds
	switch {
	case seconds != nil && (*seconds < 1 || *seconds > MaxMoveSeconds):
		return nil, refusal.Field("move_seconds", "must be 1 to %d", MaxMoveSeconds)
	case edit.Clock == nil:
		return cmp.Or(seconds, t.Settings.MoveSeconds), nil
	case *edit.Clock:
		return cmp.Or(seconds, t.Settings.MoveSeconds, new(PublicMoveSeconds)), nil
	case seconds != nil:
		return nil, refusal.Field("clock", "cannot be false when move_seconds is given")
	case info.MoveSeconds != 0:
		return nil, refusal.Field("clock", "cannot be false, since %s always has one", info.Name)
	}
	return nil, nil // no clock
}
