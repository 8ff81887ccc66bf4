package game

import (
	"encoding/json"
	"reflect"
	"slices"
)

// Decision is one choice between two or more moves, judged on what its seat could see then.
type Decision struct {
	Seq, Prompt, Seat int
	Position          json.RawMessage // the seat's View
	TimedOut          bool
	Judgement
}

// Sentence tells the lesson to the seat's player.
func (d Decision) Sentence(who Person) string {
	if d.TimedOut {
		return who.Whose + " time ran out, and " + who.They + " " + d.Lesson.Tell(who)
	}
	return who.Name + " " + d.Lesson.Tell(who)
}

// Aliased is a Sight in which one move can be written in several ways.
type Aliased interface {
	// Listed returns a move in the form in which Moves lists it.
	Listed(move Move) Move
}

// judge finds a game's decisions. Of a changed vote, only the last counts.
type judge struct {
	scope
	decisions []Decision

	prompt   int
	earlier  int       // how many of the decisions belong to earlier prompts
	rankings []ranking // made in this prompt
	timeOuts []Record  // in this prompt
}

type ranking struct {
	sight Sight
	moves []Valued
}

func (j *judge) study(r Record) error {
	state := j.game.State
	if takeback, ok := r.Event.(Takeback); ok {
		j.decisions = slices.DeleteFunc(j.decisions, func(d Decision) bool { return d.Prompt >= takeback.Undoes() })
		return nil
	}
	if prompt := state.Prompt(); prompt != j.prompt {
		j.prompt, j.earlier, j.rankings, j.timeOuts = prompt, len(j.decisions), nil, nil
	}
	if move := state.MoveOf(r.Event); move != nil {
		return j.judge(r, move)
	}
	if _, ok := r.Event.(SeatTimedOut); ok {
		j.timeOuts = append(j.timeOuts, r)
	} else if ballot, ok := state.(Ballot); ok {
		for _, late := range j.timeOuts {
			if move := ballot.DecidedFor(late.Seat, r.Event); move != nil {
				if err := j.judge(late, move); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// judge notes a decision, if the move is one of several answers to the prompt. Freezing dice is none.
func (j *judge) judge(r Record, move Move) (err error) {
	if !j.covers(r.Seat) {
		return nil
	}
	g, sight, listed := j.game, j.sight(r.Seat, move), move
	if len(sight.Moves()) < 2 {
		return nil
	}
	if aliased, ok := sight.(Aliased); ok {
		listed = aliased.Listed(move)
	}
	ranked := j.rank(sight)
	i := slices.IndexFunc(ranked, func(v Valued) bool { return reflect.DeepEqual(v.Move, listed) })
	if i < 0 {
		return nil
	}
	made := ranked[i]
	made.Move = move
	d := Decision{Seq: r.Seq, Prompt: j.prompt, Seat: r.Seat, TimedOut: g.late(r.Seat), Judgement: Judge(sight, ranked, made, g.Rules.Info().Unit)}
	if j.whole() {
		d.Position, err = json.Marshal(g.State.View(ViewerAt(g.Seats, r.Seat)))
	}
	// An earlier vote of the seat's is dropped in place.
	others := slices.DeleteFunc(j.decisions[j.earlier:], func(other Decision) bool { return other.Seat == r.Seat })
	j.decisions = append(j.decisions[:j.earlier+len(others)], d)
	return err
}

func (j *judge) sight(seat int, made Move) Sight {
	if j.whole() || j.ledger == nil {
		return j.game.State.Sight(seat)
	}
	return j.ledger.Glance(seat, made)
}

// rank ranks each sight once in a prompt, however many team-mates share it.
func (j *judge) rank(sight Sight) []Valued {
	for _, known := range j.rankings {
		if reflect.DeepEqual(known.sight, sight) {
			return known.moves
		}
	}
	moves := sight.Rank()
	j.rankings = append(j.rankings, ranking{sight, moves})
	return moves
}
