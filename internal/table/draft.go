package table

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// World is all that a table needs from outside.
type World interface {
	// Think lets a bot think, and says how long that took. It may refuse, or return ErrBotsRest.
	Think(thought func()) (time.Duration, error)
	// NewID returns an id that sorts after those made earlier.
	NewID() uuid.UUID
	NewSeed() game.Seed
	// UpSince is when the latest outage ended. A deadline before it passed while nobody could act.
	UpSince() time.Time
	// PlayerNames lists what the players are called now, in any order.
	PlayerNames(players []uuid.UUID) ([]string, error)
	Elsewhere
}

// Elsewhere is what players have done away from the table. What follows from it is recorded in the log.
type Elsewhere interface {
	Presence(players []uuid.UUID) ([]Presence, error)
	// BlocksAmong lists the blocks between any two of the players.
	BlocksAmong(players []uuid.UUID) ([]Block, error)
	// RatedDuels counts those between two players that still run, or ended after a time.
	RatedDuels(player, rival uuid.UUID, kind game.Kind, after time.Time) (int, error)
	// NoShows picks the players who have been a no-show, in a game that they had agreed to, after a time.
	NoShows(players []uuid.UUID, after time.Time) ([]uuid.UUID, error)
}

// ErrBotsRest is a World's word that its bots will not think now. The table goes on without them, and stays due.
var ErrBotsRest = errors.New("the bots rest")

// Command is something that a player asks of a table. It records at least one event, or refuses,
// and then whatever it did to the draft is dropped.
type Command func(d *Draft) error

// Tick is the clock's Command. It asks nothing, so Run does only what is due.
func Tick(*Draft) error { return nil }

// Draft is a change to a table that is not committed yet.
type Draft struct {
	*Table // as it stands after Log

	Log        game.Log
	NewLabels  []Label
	Reports    []Report // one for each game that started or ended, in order
	SeekNumber int      // of a new table in its Pool, if a seek made it

	world   World
	applied int       // how many records of Log the table has folded
	actor   uuid.UUID // whose command may set a game going; they are there, and want it
	walker  Member    // who is walking out, and is still a member if that ends the game
	due     *Draft    // what stands even if the command is refused
}

// ErrNotFound refuses a table that does not exist or may not be read, alike.
var ErrNotFound = refusal.New(refusal.NotFound,
	"There is no such table, or it is private. Check the id; to join a private table, send its invite_code.")

func newDraft(t *Table, now time.Time, w World) *Draft {
	now = logTime(now)
	if now.Before(t.At) { // the log's times never run backwards between nodes
		now = t.At
	}
	return &Draft{Table: t.Clone(), Log: game.Log{Seq: t.Seq, Now: now}, world: w}
}

func logTime(t time.Time) time.Time { return t.UTC().Truncate(time.Millisecond) }

// Run does what is due at a table, then the command, then whatever that makes due at once.
//
// Even with an error, the draft holds what was due, and it must be committed if it has records:
// a deadline passes whether or not the late move is accepted.
func Run(t *Table, now time.Time, w World, command Command) (*Draft, error) {
	d := newDraft(t, now, w)
	if err := d.advance(); err != nil {
		return &Draft{Table: t}, err
	}
	d.due = &Draft{Table: t}
	d.keep()
	err := command(d)
	if err == nil {
		err = d.advance()
	}
	if err != nil {
		return d.due, err
	}
	return d, nil
}

// by makes a command the player's own act.
func by(player uuid.UUID, command Command) Command {
	return func(d *Draft) error {
		d.actor = player
		return command(d)
	}
}

// keep lets all that has happened so far stand, even if the command is then refused.
func (d *Draft) keep() {
	if len(d.Log.Records) > 0 {
		d.due = d.fork()
	}
}

func (d *Draft) fork() *Draft {
	c := *d
	c.Table = d.Clone()
	c.Log.Records, c.Reports = slices.Clip(d.Log.Records), slices.Clip(d.Reports)
	return &c
}

// emit records one of the table's own events.
func (d *Draft) emit(e game.Event) {
	d.Log.Add(0, game.NoSeat, e)
	d.catchUp()
}

// emitUnless records an event if there is no fault, and otherwise returns the first.
func (d *Draft) emitUnless(e game.Event, faults ...error) error {
	err := refusal.First(faults...)
	if err == nil {
		d.emit(e)
	}
	return err
}

// catchUp folds into the table the records that a game added to the log.
func (d *Draft) catchUp() {
	for ; d.applied < len(d.Log.Records); d.applied++ {
		r := d.Log.Records[d.applied]
		d.ApplyToTable(r)
		switch r.Event.(type) {
		case game.Started, game.Finished:
			d.Reports = append(d.Reports, d.Report())
		}
	}
}

func (d *Draft) label(id, author uuid.UUID, text string) {
	l := Label{ID: id, Author: author, Text: text}
	labels := Labels{}
	maps.Copy(labels, d.Labels)
	labels[id] = l
	d.Labels = labels
	d.NewLabels = append(slices.DeleteFunc(slices.Clone(d.NewLabels), func(earlier Label) bool { return earlier.ID == id }), l)
}
