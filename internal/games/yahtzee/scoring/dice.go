package scoring

// The dice of the game.
const (
	NumDice = 5
	Faces   = 6
	// Rolls is how many rolls a turn may have.
	Rolls = 3
)

// Dice are the five faces that show, by position.
type Dice [NumDice]int

// Counts says how many dice show each face, from one to six. It may hold fewer than five dice.
type Counts [Faces]int8

// Counts tallies the dice.
func (d Dice) Counts() Counts {
	var c Counts
	for _, face := range d {
		c[face-1]++
	}
	return c
}

// Sum adds up the faces.
func (d Dice) Sum() int { return d[0] + d[1] + d[2] + d[3] + d[4] }

// FiveAlike reports whether all dice show the same face.
func (d Dice) FiveAlike() bool { return d[0] == d[1] && d[1] == d[2] && d[2] == d[3] && d[3] == d[4] }

// longestRun is the most faces in a row that show.
func (c Counts) longestRun() int {
	longest, run := 0, 0
	for _, n := range c {
		run++
		if n == 0 {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// Throws lists the 252 throws that differ in more than order, each with its faces rising.
func Throws() []Dice {
	var throws []Dice
	var fill func(d Dice, position, lowest int)
	fill = func(d Dice, position, lowest int) {
		if position == NumDice {
			throws = append(throws, d)
			return
		}
		for face := lowest; face <= Faces; face++ {
			d[position] = face
			fill(d, position+1, face)
		}
	}
	fill(Dice{}, 0, 1)
	return throws
}
