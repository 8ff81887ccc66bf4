package table

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

func (t *Table) checkPractice(what string) error {
	if !t.Practising() {
		return refusal.New(refusal.PracticeOnly, "%s is allowed only at a practice table. Create one with practice: true.", what)
	}
	return nil
}

// Move makes a move in game g for whichever of the player's seats it is open to.
// A prompt other than 0 must be the open one.
func Move(player uuid.UUID, g *GameSummary, move game.Move, prompt int) Command {
	return func(d *Draft) error {
		seats, err := d.seatsOf(player, g)
		if err = refusal.First(err, game.CheckKind(g.Kind, move), d.checkRunning(g)); err != nil {
			return err
		}
		return d.Game.Play(&d.Log).Move(d.seatFor(move, seats), move, prompt)
	}
}

// Resign gives up one of the player's seats in game g: the one named, or else their own, or else
// that of a local member who is still in.
func Resign(player uuid.UUID, g *GameSummary, seat *int, prompt int) Command {
	return func(d *Draft) error {
		seats, err := d.seatsOf(player, g)
		if err == nil && seat != nil {
			if !slices.Contains(seats, *seat) {
				return refusal.New(refusal.NotSeated, "Seat %d is not yours. Choose among your_seats.", *seat)
			}
			seats = []int{*seat}
		}
		if err = refusal.First(err, d.checkRunning(g)); err != nil {
			return err
		}
		return d.Game.Play(&d.Log).Resign(d.firstInPlay(seats), game.GaveUp, prompt)
	}
}

// CallClock lets a player who is kept waiting in game g give its open prompt a deadline.
func CallClock(player uuid.UUID, g *GameSummary, prompt int) Command {
	return withSeats(player, g, func(play *game.Play, seats []int) error { return play.CallClock(seats, prompt) })
}

// Return lets a player take their seats in game g back from the bot that stands in for them.
func Return(player uuid.UUID, g *GameSummary) Command {
	return withSeats(player, g, func(play *game.Play, seats []int) error { return play.Return(seats) })
}

func withSeats(player uuid.UUID, g *GameSummary, act func(play *game.Play, seats []int) error) Command {
	return func(d *Draft) error {
		seats, err := d.seatsOf(player, g)
		if err = refusal.First(err, d.checkRunning(g)); err != nil {
			return err
		}
		return act(d.Game.Play(&d.Log), seats)
	}
}

// Hint values the player's legal moves in game g, best first. It only reads the table.
func (t *Table) Hint(player uuid.UUID, g *GameSummary) ([]game.Valued, error) {
	seats, err := t.seatsOf(player, g)
	if err = refusal.First(err, t.checkPractice("A hint"), t.checkRunning(g)); err != nil {
		return nil, err
	}
	if seat := t.activeSeat(seats); t.Game.State.InPlay(seat) {
		if moves := t.Game.State.Sight(seat).Rank(); len(moves) > 0 {
			return moves, nil
		}
	}
	return nil, refusal.New(refusal.NotYourTurn, "You have no move to make now. Ask again on your turn.")
}

func (t *Table) seatsOf(player uuid.UUID, g *GameSummary) ([]int, error) {
	if !t.GameReadableBy(g, player) {
		return nil, ErrNoGame
	}
	seats := t.ViewerIn(g, player).Seats
	if len(seats) == 0 {
		return nil, refusal.New(refusal.NotSeated, "You have no seat in this game. %s", t.wayIn(player))
	}
	return seats, nil
}

// ErrNoGame refuses a game that does not exist or may not be read, alike.
var ErrNoGame = refusal.New(refusal.NotFound, "There is no such game, or its table is private. Check the id.")

func (t *Table) checkRunning(g *GameSummary) error {
	if !t.Running(g) {
		return game.ErrGameOver
	}
	return nil
}

// seatFor is the one of those seats that may make such a move, which for a takeback is not the one in turn.
func (t *Table) seatFor(move game.Move, seats []int) int {
	if len(seats) > 1 {
		for _, seat := range seats {
			if slices.Contains(t.Game.State.Actions(seat), move.Action()) {
				return seat
			}
		}
	}
	return t.activeSeat(seats)
}

// activeSeat is the one of those seats that is waited for, or else the first that is still in.
func (t *Table) activeSeat(seats []int) int {
	if len(seats) > 1 {
		for _, seat := range t.Game.State.Waiting() {
			if slices.Contains(seats, seat) {
				return seat
			}
		}
	}
	return t.firstInPlay(seats)
}

func (t *Table) firstInPlay(seats []int) int {
	return seats[max(0, slices.IndexFunc(seats, t.Game.State.InPlay))]
}
