package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// hostWait is how long a ready member waits for the host of a public table to start its first game.
const hostWait = 5 * time.Minute

// Start begins the table's next game, to which the player thereby agrees. A seed, at a practice
// table, replaces the committed one.
func Start(player uuid.UUID, clientSeed string, seed *string) Command {
	return by(player, func(d *Draft) error {
		var notPractice error
		if seed != nil {
			notPractice = d.checkPractice("A seed")
		}
		if err := refusal.First(d.fork().prepareStart(player), notPractice); err != nil {
			return err
		}
		present, err := d.checkWhoIsThere(false)
		if err != nil {
			return err
		}
		d.keep() // or the table would go on showing as ready those for whom the start is refused
		if err := d.prepareStart(player); err != nil {
			return err
		}
		return d.begin(player, present, clientSeed, seed)
	})
}

// prepareStart brings a player back from a time-out, and refuses them if they may not start a game then.
func (d *Draft) prepareStart(player uuid.UUID) error {
	if err := refusal.First(d.checkReader(player), d.checkStarter(player, d.Log.Now), d.checkBetweenGames(), d.checkNotClosed()); err != nil {
		return err
	}
	return refusal.First(d.comeBack(player), d.checkEnoughPlayers(), d.checkOthersReady(player))
}

func (t *Table) checkStarter(player uuid.UUID, now time.Time) error {
	if err := t.checkMember(player); err != nil || t.Latest != nil {
		return err
	}
	if at := t.MayStartAt(player); !at.IsZero() && !now.Before(at) {
		return nil
	}
	return t.checkHost(player, "start the first game")
}

// MayStartAt is when a player who is not the host may start the first game, or the zero time if that is not to come.
func (t *Table) MayStartAt(player uuid.UUID) time.Time {
	m := t.memberOf(player)
	if t.Latest != nil || t.Visibility != Public || player == t.HostID || m == nil || m.ReadyAt.IsZero() {
		return time.Time{}
	}
	return m.ReadyAt.Add(hostWait)
}

func (t *Table) checkOthersReady(player uuid.UUID) error {
	if t.Settings.AutoStart && slices.ContainsFunc(t.unready(), func(m Member) bool { return !m.BelongsTo(player) }) {
		return refusal.New(refusal.NotReady, "Not everyone seated is ready. Say that you are ready, and the table waits for the others until its ready_deadline.")
	}
	return nil
}

func (t *Table) checkEnoughPlayers() error {
	info := t.Rules.Info()
	for _, team := range info.Teams {
		if t.TeamSize(team) == 0 {
			return refusal.New(refusal.NotEnoughPlayers, "The %s team is empty. Invite someone, or add a bot.", team)
		}
	}
	if t.seatsTaken() < info.MinSeats {
		return refusal.New(refusal.NotEnoughPlayers, "%s needs %d members. Invite someone, or add a bot.", info.Name, info.MinSeats)
	}
	// Bots are always ready, so by themselves they would play for ever.
	if t.count(func(m Member) bool { return m.Seated() && m.Bot == nil }) == 0 {
		return refusal.New(refusal.NotEnoughPlayers, "Only bots are seated. Take a seat, or invite someone.")
	}
	return nil
}

// begin seats the members and deals. The starter is uuid.Nil if the table starts by itself.
func (d *Draft) begin(starter uuid.UUID, present attendance, clientSeed string, seed *string) error {
	if d.MatchDecided() {
		d.beginMatch()
	}
	started := game.Started{
		GameID: d.world.NewID(), Kind: d.Kind, Number: d.GamesPlayed + 1,
		Options: d.Settings.Options, MoveSeconds: d.Settings.MoveSeconds, Seed: d.NextSeed, NextSeed: d.world.NewSeed(),
	}
	if seed != nil {
		started.Seed, started.Seeded = game.SeedFrom(*seed), true
	}
	started.Commitment, started.NextCommitment = started.Seed.Commitment(), started.NextSeed.Commitment()
	given := d.clientSeeds(clientSeed)
	started.ClientSeed = game.ClientSeedOf(given)
	if len(given) > 1 {
		started.ClientSeeds = given
	}
	if started.MoveSeconds != nil {
		started.ClockPer = d.Settings.ClockPer
	}
	for seat, m := range d.Seated() {
		started.Seats = append(started.Seats, m.Seat)
		if !d.agrees(m, starter) {
			started.Unready = append(started.Unready, seat)
		}
	}
	if d.Rules.Info().Turns {
		if opener := d.nextOpener(started.Seats); opener != game.OpenerOf(nil, started.Number, len(started.Seats)) {
			started.Opener = &opener
		}
	}
	options, err := d.Rules.Options(started.Options)
	if err != nil {
		return err
	}
	started.RealDice = game.RealDice(options)
	started.Ranked = d.unranked(started, options.House()) == ""
	if started.Stakes, err = d.stakes(started, present); err != nil {
		return err
	}

	play, err := game.Begin(d.Rules, started, &d.Log)
	if err != nil {
		return err
	}
	d.Game = play.Game()
	d.catchUp()
	return nil
}

// agrees reports whether a member is ready for the game that a player starts. A host who had to be
// passed over is not, whatever they said when they were last here.
func (t *Table) agrees(m Member, starter uuid.UUID) bool {
	passedOver := t.Latest == nil && starter != uuid.Nil && m.BelongsTo(t.HostID)
	return m.BelongsTo(starter) || (t.Ready(m) && !passedOver)
}

// clientSeeds lists the different seeds that were given for the next game: the members', and then the starter's.
func (t *Table) clientSeeds(starters string) (given []string) {
	var all []string
	for _, m := range t.Members {
		all = append(all, m.Seeds...)
	}
	for _, seed := range append(all, starters) {
		if seed != "" && !slices.Contains(given, seed) {
			given = append(given, seed)
		}
	}
	return given
}
