package export

import (
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// referee plays a file's game again. It takes from the file only what was free to choose:
// moves, resignations, what the clock did, and talk. The rules write the events, which must be the file's.
type referee struct {
	catalog *game.Catalog
	file    *File

	play *game.Play
	log  game.Log // log.Records[i] answers to file.Events[i]

	late     bool // a seat has timed out, and a bot is to play the rest of lateTurn
	lateTurn int
}

// check checks event i. All events before it have passed.
func (r *referee) check(i int) error {
	e := r.file.Events[i]
	switch {
	case i > 0 && e.Seq <= r.file.Events[i-1].Seq:
		return fmt.Errorf("its seq must be above the %d before it", r.file.Events[i-1].Seq)
	case e.Seat != nil && *e.Seat < 0:
		return fmt.Errorf("there is no seat %d", *e.Seat)
	}
	if i == len(r.log.Records) {
		if err := r.cause(i); err != nil {
			return err
		}
	}

	want := &r.log.Records[i]
	want.Seq, want.At = e.Seq, e.At
	switch id := r.play.Game().GameID; {
	case e.GameID != id:
		return fmt.Errorf("its game_id is %s, but the game's is %s", e.GameID, id)
	case e.Type != want.Event.Type():
		return fmt.Errorf("by the rules %s comes here", want.Event.Type())
	case e.seat() != want.Seat:
		return fmt.Errorf("it belongs to %s, but by the rules to %s", seatName(e.seat()), seatName(want.Seat))
	}
	data, err := openData(*want)
	if err != nil {
		return err
	}
	return compare("data", e.Data, data, "the seed and the rules")
}

func seatName(seat int) string {
	if seat == game.NoSeat {
		return "no seat"
	}
	return fmt.Sprint("seat ", seat)
}

func (r *referee) decode(i int) (game.Event, error) {
	e := r.file.Events[i]
	if len(e.Data) == 0 {
		return nil, errors.New("its data is missing")
	}
	event, err := r.catalog.Decode(e.Type, game.EventVersion, e.Data)
	return event, explain(err)
}

// cause does what event i says was done. Unless that fails, the log gains at least one record.
func (r *referee) cause(i int) error {
	event, err := r.decode(i)
	if err != nil {
		return err
	}
	seat := r.file.Events[i].seat()
	r.log.Now = r.file.Events[i].At
	if i == 0 {
		return r.begin(event)
	}

	g := r.play.Game()
	move := g.State.MoveOf(event)
	switch {
	case g.Result != nil:
		return errors.New("it comes after game_finished")
	case move == nil && r.late && !g.Over() && g.State.Turn() == r.lateTurn:
		return errors.New("by the rules the turn that timed out is played to its end first")
	}
	switch e := event.(type) {
	case game.Finished:
		return r.finish(e)
	case game.ClockRestarted:
		return r.restartClock()
	}
	if seat == game.NoSeat || seat >= len(g.Seats) {
		return errors.New("nothing before it leads to it, and it is no move of a seat in this game")
	}

	switch e := event.(type) {
	case game.BotSpoke:
		return r.speak(seat, e)
	case game.SeatResigned:
		return r.resign(seat, e)
	case game.SeatTimedOut:
		return r.timeOut()
	case game.ClockCalled:
		return refused(r.play.CallClock([]int{seat}, 0))
	case game.SeatReturned:
		return refused(r.play.Return([]int{seat}))
	}
	if move == nil {
		return errors.New("nothing before it leads to it")
	}
	return r.move(seat, move)
}

func (r *referee) begin(event game.Event) error {
	started, ok := event.(game.Started)
	if !ok {
		return errors.New("the first event must be game_started")
	}
	rules, err := r.catalog.Rules(started.Kind)
	if err != nil {
		return err
	}
	if err := checkStart(rules.Info(), started); err != nil {
		return err
	}
	started.Seed = r.file.Fairness.ServerSeed
	if started.Seed.Commitment() != started.Commitment {
		return errors.New("its commitment is not the SHA-256 of fairness.server_seed")
	}
	if r.play, err = game.Begin(rules, started, &r.log); err != nil {
		return err
	}
	return checkRealDice(rules, started)
}

func (r *referee) finish(e game.Finished) error {
	if e.Result.CalledOff {
		return refused(r.play.CallOff())
	}
	if !r.play.Game().Over() {
		return errors.New("the game is not decided yet")
	}
	r.play.Finish()
	return nil
}

func (r *referee) restartClock() error {
	if r.play.Game().Over() {
		return refused(game.ErrGameOver)
	}
	r.play.RestartClock()
	return nil
}

func (r *referee) speak(seat int, e game.BotSpoke) error {
	if r.play.Game().Seats[seat].Bot == nil {
		return fmt.Errorf("seat %d is not a bot", seat)
	}
	r.play.Emit(seat, e)
	return nil
}

func (r *referee) resign(seat int, e game.SeatResigned) error {
	switch {
	case e.CalledOff:
		return r.resignAll()
	case e.Cause != game.GaveUp && e.Cause != game.LeftTable && e.Cause != game.Abandoned:
		return fmt.Errorf("nothing before it leads to the cause %q", e.Cause)
	}
	return refused(r.play.Resign(seat, e.Cause, 0))
}

// resignAll is how a file before format 3 calls a game off: it takes seats out, from the last, until the game is decided.
func (r *referee) resignAll() error {
	g := r.play.Game()
	if g.Over() {
		return refused(game.ErrGameOver)
	}
	for seat := range slices.Backward(g.Seats) {
		if !g.Over() && g.State.InPlay(seat) {
			r.play.Emit(seat, game.SeatResigned{Cause: game.LeftTable, CalledOff: true})
			g.State.AfterResigning(r.play, seat)
		}
	}
	return nil
}

// timeOut acts on a deadline. Where a bot would now move, it stops short, so that the file's moves follow.
func (r *referee) timeOut() error {
	g := r.play.Game()
	switch {
	case g.Over():
		return refused(game.ErrGameOver)
	case g.Deadline().IsZero():
		return errors.New("the game has no clock, and nobody has called one")
	}
	var trial game.Log
	if err := g.Clone().Play(&trial).TimeOut(); err != nil {
		return err
	}
	if g.State.MoveOf(trial.Records[1].Event) == nil {
		return r.play.TimeOut()
	}
	r.play.Emit(trial.Records[0].Seat, trial.Records[0].Event)
	r.late, r.lateTurn = true, g.State.Turn()
	return nil
}

func (r *referee) move(seat int, move game.Move) error {
	before := len(r.log.Records)
	err := r.play.Move(seat, move, 0)
	if err == nil && len(r.log.Records) == before {
		return errors.New("by the rules this move records nothing")
	}
	return refused(err)
}

func refused(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the rules refuse it with %s: %w", refusal.CodeOf(err), err)
}
