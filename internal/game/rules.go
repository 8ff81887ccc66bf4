// Package game defines what a game must provide, and holds the parts that all games share:
// the event log's records, provable chance, cards, and the Game that folds one game's events.
//
// Nothing here or in a game knows of HTTP, SQL, the clock or global randomness.
package game

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
)

// Kind names a game in the API and in the log.
type Kind string //@name Kind

// Rules describes one kind of game. Implementations hold no state of any one game.
type Rules interface {
	Info() Info
	// Options reads a table's options, filling in the defaults. No data gives the defaults.
	// Bad options are refused by field.
	Options(data json.RawMessage) (Options, error)
	// New returns the state before the first of the game's own events.
	New(setup Setup) State
	// Events lists a zero value of each of the game's own events.
	Events() []Event
	// Lessons lists a zero value of each lesson that its sights can give.
	Lessons() []Lesson
}

// Prepared is Rules whose bots and analysis need tables that take seconds to build, and build them on first use.
type Prepared interface {
	// Prepare builds those of the default options ahead of need. About once a millisecond it calls goOn,
	// which may rest without holding up anyone who needs them, or return false to stop it.
	Prepare(goOn func() bool)
}

// Info is what tables, lobbies and frontends need to know about a kind.
type Info struct {
	Kind Kind
	Name string

	MinSeats, MaxSeats int
	Teams              []Team // empty unless it is played in teams of up to MaxSeats/len(Teams)
	Turns              bool   // seats move one after another, so one of them opens
	LongTurns          bool   // a turn has several prompts, so it matters what a clock is per
	SharedDevice       bool   // it has no secrets: all viewers get one View, and local members may share a screen
	MoveSeconds        int    // if not 0, it always has a clock, and this is the default
	Scored             bool   // its State is, so it has a leaderboard by best; otherwise a win is one point
	SurvivorMocks      bool   // a winning bot mocks the people it beat

	Unit     Unit // of the values in hints and analysis
	Estimate bool // those values are not exact
}

// Options are a kind's own settings. They marshal to JSON that Rules.Options reads back.
type Options interface {
	// House reports whether these are house rules, under which a game is not ranked.
	House() bool
	// Summary tells the rules under these options, in short paragraphs.
	Summary() []string
}

// Tabletop is Options that can move a game to a real table, where Parlor only keeps the score.
type Tabletop interface {
	HasRealDice() bool
}

// RealDice reports whether, under those options, the players throw the dice and say what they show.
// Such a game is practice, and since no bot can roll in it, it has no clock either.
func RealDice(options Options) bool {
	tabletop, ok := options.(Tabletop)
	return ok && tabletop.HasRealDice()
}

// Takeback is an Event that undoes a move, which an analysis then leaves out.
type Takeback interface {
	// Undoes is the prompt that the move answered. No answer to a later one stands either.
	Undoes() (prompt int)
}

// Setup is what a game begins with.
type Setup struct {
	Opener  int    // the seat that moves first in a game of turns
	Teams   []Team // one for each seat; NoTeam in a game without teams
	Options Options
}

// Seats is how many play.
func (s Setup) Seats() int { return len(s.Teams) }

// State is where one game stands. Only Apply and Stop change it.
//
// The methods that take a Play decide: they check, draw chance and call Play.Emit, which
// applies each event to this same state before it returns.
type State interface {
	// Clone returns a copy that later calls to Apply on either do not affect.
	Clone() State
	// Apply folds one of the game's own events, or SeatResigned. It never validates or draws.
	Apply(seat int, e Event)

	// Begin emits the opening events, such as the deal.
	Begin(p *Play)
	// Decide makes a move of this kind for a seat that has not resigned, in a game that is not
	// over. If it refuses, not_your_turn included, it has emitted and drawn nothing.
	// A move that may leave its prompt open must be counted, and refused beyond MaxChanges.
	Decide(p *Play, seat int, m Move) error
	// AfterResigning emits what follows from the SeatResigned that was just applied.
	AfterResigning(p *Play, seat int)
	// Stop ends the game where it stands, so that it waits for nobody. Its Result then means nothing.
	Stop()

	// Prompt is the number of the open decision, from 1.
	Prompt() int
	// Turn is a number that differs for each turn. A turn may span several prompts.
	Turn() int
	// Waiting lists, in rising order, the seats that the open prompt still waits for.
	Waiting() []int
	// InPlay reports whether a seat has neither resigned nor been eliminated.
	InPlay(seat int) bool
	// Done reports whether the game may end without asking a seat in play for another decision.
	// It gives away no secret.
	Done(seat int) bool
	// Draws is how many draws of chance the events so far have used.
	Draws() int
	// Result is nil until the game is decided.
	Result() *Result

	// Actions lists what a seat may do now, resigning apart.
	Actions(seat int) []Action
	// View is the state as the API shows it to one viewer. It shares no memory that Apply changes.
	View(v Viewer) any
	// Sight is all that one seat knows.
	Sight(seat int) Sight
	// WinChances is each seat's chance of winning a game of two or more, before Begin or between moves.
	// It may use every card, so it is only ever asked of a game that has since ended.
	WinChances() []float64

	// MoveOf returns the move that records e as its first event from this state, or nil if e only
	// ever follows from another event.
	MoveOf(e Event) Move
	// Narrate tells the reader of one of the game's own events, before it is applied and as Redact left it.
	// It uses nothing that the reader's View would hide. Any other event gets the zero Words.
	Narrate(r Reader, seat int, e Event) Words
	// Conclude says what decided a game that was played to its end. The placed seats showed up and stayed, and the best comes first.
	Conclude(r Reader, placed []int) string
}

// Ballot is a State whose prompts close at their deadline with the votes they have. In other
// games the normal bot finishes the turn of a seat that runs out of time.
type Ballot interface {
	// Close ends the open ballot.
	Close(p *Play)
	// DecidedFor returns what an event that is about to be applied decides for a seat that did not vote, or nil.
	DecidedFor(seat int, e Event) Move
}

// Scored is a State whose seats end with a score that counts toward a best and an average.
type Scored interface {
	// FinalScore reports false for a seat that did not play to the end.
	FinalScore(seat int) (score int, ok bool)
}

// Opening is a State in which one move does not yet commit a seat to the game.
type Opening interface {
	// PastOpening reports whether a seat has played so far that resigning is no longer a gift.
	PastOpening(seat int) bool
}

// Sight holds what one seat may know and nothing else, so its bot and its hints cannot cheat.
type Sight interface {
	// Moves lists every distinct legal move that answers the open prompt; none if it is not the seat's.
	Moves() []Move
	// Choose picks a bot's move. It is called only for a seat that is waited for.
	Choose(bot Bot, luck *rand.Rand) Move
	// Rank values each of Moves as the hard bot does, best first. The same sight gives the same values.
	Rank() []Valued
	// Explain says why a move is worth less than the best one. If Rank samples, the lesson is Sampled.
	Explain(made, best Valued) Lesson
}

// Action names a kind of move.
type Action string //@name GameAction

// Resign is the one action that every game has.
const Resign Action = "resign"

// Move is what a seat asks to do. It marshals to the body of the request that makes it.
type Move interface {
	Kind() Kind
	Action() Action
}

// Valued is a move and what it is worth, in the Unit of its game.
type Valued struct {
	Move   Move
	Value  float64
	Points *int  // what it writes on the card, if it fills a box
	Odds   *Odds // in a game for points that has rivals; otherwise nil
}

// Unit is what a move's value measures.
type Unit string //@name Unit

// The units of value.
const (
	Points    Unit = "points"
	WinChance Unit = "win_chance"
)

// Viewer is who is looking. The zero Viewer is a spectator.
type Viewer struct {
	Seats []int
	Team  Team
	All   bool // every card lies open; only ever for a finished game
}

// SeesSeat reports whether the viewer may see what only that seat sees.
func (v Viewer) SeesSeat(seat int) bool { return v.All || slices.Contains(v.Seats, seat) }

// SeesTeam reports whether the viewer may see what only that team sees.
func (v Viewer) SeesTeam(team Team) bool { return v.All || (team != NoTeam && v.Team == team) }
