package table

import (
	"cmp"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// Plan describes a new table.
type Plan struct {
	Edit
	Rules      game.Rules
	Visibility Visibility
	Practice   bool
	Seating    Seating // the host's
	Bots       []BotPlan

	// An arranger may choose the id. open is its way to record the first event and seat the first members.
	id   uuid.UUID
	open func(*Draft, Created)
}

func (p Plan) settings() (Settings, error) {
	t := Table{Rules: p.Rules, Settings: Settings{BotDelayMS: DefaultBotDelayMS}}
	if seconds := p.Rules.Info().MoveSeconds; seconds != 0 {
		t.Settings.MoveSeconds = &seconds
	} else if p.Visibility == Public { // strangers meet there
		t.Settings.MoveSeconds = new(PublicMoveSeconds)
	}
	return t.edited(p.Edit)
}

// Create opens a table with the host as its first member, and then its bots.
func Create(host uuid.UUID, plan Plan, now time.Time, w World) (*Draft, error) {
	d := newDraft(&Table{ID: plan.id, Rules: plan.Rules}, now, w)
	if d.ID == uuid.Nil {
		d.ID = w.NewID()
	}
	d.actor = host
	settings, err := plan.settings()
	if err = refusal.First(err, d.checkTeam(plan.Seating.Team)); err != nil {
		return nil, err
	}
	seed := w.NewSeed()
	created := Created{
		Kind: plan.Rules.Info().Kind, Visibility: cmp.Or(plan.Visibility, Unlisted), Practice: plan.Practice,
		HostID: host, Settings: settings, NextCommitment: seed.Commitment(),
		NameID: d.rename(host, plan.Name), InviteCode: newInviteCode(w), NextSeed: seed,
	}
	if plan.open != nil {
		plan.open(d, created)
	} else {
		d.emit(created)
		d.seatPlayer(host, plan.Seating, "")
	}
	if err := d.seatBots(host, plan.Bots); err != nil {
		return nil, err
	}
	return d, d.advance()
}

func (d *Draft) seatBots(author uuid.UUID, bots []BotPlan) error {
	if len(bots) > 0 && d.realDice(d.Settings.Options) {
		return refusal.Field("bots", "must be left out, since a bot cannot throw real dice")
	}
	for i, bot := range bots {
		if err := d.checkSeating(bot.Seating); refusal.CodeOf(err) == refusal.TableFull {
			return refusal.Field("bots", "are too many: %s", d.noSeatFor(i, bot))
		} else if err != nil {
			return refusal.Under(fmt.Sprintf("bots[%d]", i), err)
		}
		d.seatBot(author, bot)
	}
	return d.nameBots()
}

func (t *Table) noSeatFor(i int, bot BotPlan) string {
	if t.FreeSeats() == 0 {
		return fmt.Sprintf("all %d seats are taken before bots[%d]", t.MaxSeats(), i)
	}
	return fmt.Sprintf("the %s team is full before bots[%d]", bot.Team, i)
}

// Change lets the host edit the table between games.
func Change(player uuid.UUID, edit Edit) Command {
	return by(player, func(d *Draft) error {
		settings, err := d.edited(edit)
		err = refusal.First(d.checkReader(player), err, d.checkHostBetweenGames(player, "change it"), d.checkName(edit.Name))
		if err != nil {
			return err
		}
		d.aimAt(settings.Match)
		d.emit(Changed{Settings: settings, ClearsReady: d.changesTerms(settings), NameID: d.rename(player, edit.Name)})
		return nil
	})
}

// Close lets the host close the table between games.
func Close(player uuid.UUID) Command {
	return func(d *Draft) error {
		return d.emitUnless(ClosedDown{}, d.checkReader(player), d.checkHostBetweenGames(player, "close it"))
	}
}

func (t *Table) checkHostBetweenGames(player uuid.UUID, deed string) error {
	return refusal.First(t.checkHost(player, deed), t.checkBetweenGames(), t.checkNotClosed())
}

// rename labels the table, if a name is given, and returns the id of its label.
func (d *Draft) rename(author uuid.UUID, name string) uuid.UUID {
	if name == "" || (d.NameLocked && author != uuid.Nil) {
		return d.NameID
	}
	id := d.world.NewID()
	d.label(id, author, name)
	return id
}
