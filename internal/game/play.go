package game

import (
	"fmt"

	"parlor/internal/platform/refusal"
)

// MaxChanges is how often one seat may freeze or vote in one prompt.
const MaxChanges = 100

// Play moves a Game on. Each event that it emits is applied to the game and added to the log.
type Play struct {
	game   *Game
	log    *Log
	chance Chance
}

// Begin starts a game and deals it.
func Begin(rules Rules, started Started, log *Log) (*Play, error) {
	g, err := open(rules, started, log.Add(started.Number, NoSeat, started))
	if err != nil {
		return nil, err
	}
	p := g.Play(log)
	g.State.Begin(p)
	return p, nil
}

// Play goes on with a game, changing it in place.
func (g *Game) Play(log *Log) *Play {
	return &Play{game: g, log: log, chance: Chance{Seed: g.Seed, ClientSeed: g.ClientSeed, Next: g.State.Draws()}}
}

// Game is the game being played.
func (p *Play) Game() *Game { return p.game }

// Emit records an event and applies it.
func (p *Play) Emit(seat int, e Event) { p.game.Apply(p.log.Add(p.game.Number, seat, e)) }

// Draw takes the game's next draw of one among n.
func (p *Play) Draw(n int) int { return p.chance.Draw(n) }

// Deal draws a card of the pile. The event that holds it takes it out.
func (p *Play) Deal(pile Pile) Card { return pile.At(p.Draw(pile.Size())) }

// Drawn is how many draws the game has taken.
func (p *Play) Drawn() int { return p.chance.Next }

// Move makes a seat's move. A prompt other than 0 must be the open one. A refusal changes nothing.
func (p *Play) Move(seat int, move Move, prompt int) error {
	if err := CheckKind(p.game.Kind, move); err != nil {
		return err
	}
	if err := p.check(seat, prompt); err != nil {
		return err
	}
	return p.game.State.Decide(p, seat, move)
}

// TooManyChanges refuses a move that the seat has made MaxChanges times in the open prompt.
func TooManyChanges(move Move) error {
	return refusal.New(refusal.TooManyChanges, "You may %s %d times in one prompt, and have done so.", move.Action(), MaxChanges)
}

// CheckKind refuses a move that belongs to another kind of game.
func CheckKind(kind Kind, move Move) error {
	if move.Kind() != kind {
		return refusal.New(refusal.WrongGameKind, "This is a game of %s, and %s is a move in %s.", kind, move.Action(), move.Kind())
	}
	return nil
}

// Resign takes a seat out of the game. A prompt other than 0 must be the open one.
func (p *Play) Resign(seat int, cause Cause, prompt int) error {
	if err := p.check(seat, prompt); err != nil {
		return err
	}
	p.Emit(seat, SeatResigned{Cause: cause})
	p.game.State.AfterResigning(p, seat)
	return nil
}

// CallOff ends a game that is not decided, with no winner and no points. It counts nowhere.
func (p *Play) CallOff() error {
	if p.game.Over() {
		return ErrGameOver
	}
	result, outcome := Result{Reason: Completed, CalledOff: true}, Draw
	if len(p.game.Seats) == 1 {
		outcome = Solo
	}
	for seat := range p.game.Seats {
		result.Seats = append(result.Seats, SeatResult{Seat: seat, Outcome: outcome})
	}
	p.finish(result, Ruling{CalledOff: true})
	return nil
}

func (p *Play) check(seat, prompt int) error {
	if err := p.checkPrompt(prompt); err != nil || p.game.State.InPlay(seat) {
		return err
	}
	return refusal.New(refusal.NotYourTurn, "You are out of this game. Wait for the next one.")
}

func (p *Play) checkPrompt(prompt int) error {
	switch g := p.game; {
	case g.Over():
		return ErrGameOver
	case prompt != 0 && prompt != g.State.Prompt():
		return refusal.New(refusal.StalePrompt, "That prompt is not open; prompt %d is. Read the game again.", g.State.Prompt())
	}
	return nil
}

// ErrGameOver refuses a move in a game that has ended.
var ErrGameOver = refusal.New(refusal.GameOver, "This game is over. Start another at its table.")

// MoveBot lets a bot of that level move for a seat that is waited for.
func (p *Play) MoveBot(seat int, level Level) error {
	return p.MoveForBot(seat, p.game.BotMove(seat, Bot{Level: level}))
}

// MoveForBot makes a move that a bot has chosen.
func (p *Play) MoveForBot(seat int, move Move) error {
	if err := p.Move(seat, move, 0); err != nil {
		// Not wrapped: a bot's mistake is a fault, and no refusal of whoever happened to wake it.
		return fmt.Errorf("the bot in seat %d was refused: %s", seat, refusal.CodeOf(err))
	}
	return nil
}

// Finish records the end of a game that is decided, and otherwise does nothing. The repeaters are
// those of its Strikes who have had another lately.
func (p *Play) Finish(repeaters ...int) {
	if result := p.game.State.Result(); result != nil && p.game.Result == nil {
		p.finish(*result, p.game.rule(result, repeaters))
	}
}

func (p *Play) finish(result Result, ruling Ruling) {
	p.Emit(NoSeat, Finished{Result: result, ServerSeed: p.game.Seed, Ruling: ruling, ClockMoved: p.game.clockMoved})
}
