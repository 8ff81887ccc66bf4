package ninetynine

import (
	"fmt"

	"parlor/internal/game"
)

var rankNames = map[game.Rank]string{game.Ace: "an ace", 8: "an 8", game.Jack: "a jack", game.Queen: "a queen", game.King: "a king"}

var powers = map[Effect]string{
	Reverse:    "reverses play",
	Pass:       "leaves the count alone",
	MinusTen:   "takes 10 off",
	NinetyNine: "makes it 99",
	Skip:       "skips the next player",
	Halve:      "halves the count",
	SwapHands:  "swaps hands with the next player",
}

// Summary implements game.Options. It reads the faces that a game would play with.
func (o Options) Summary() []string {
	plain, magic := []string{"A plain number adds itself"}, []string{}
	faces := facesFor(o)
	for rank := game.Ace; rank <= game.King; rank++ {
		name, named := rankNames[rank]
		if !named {
			name = "a " + rank.String()
		}
		switch f := faces[rank]; {
		case f.magic():
			magic = append(magic, name+" "+powers[f.effect])
		case rank == game.Ace || rank > game.Jack:
			plain = append(plain, fmt.Sprintf("%s adds %d", name, f.points))
		}
	}
	return []string{
		"You hold three cards. On your turn, play one onto the count and draw another. The count may never pass 99.",
		game.List(plain) + ". Magic cards can always be played: " + game.List(magic) + ".",
		"If your turn comes and no card of yours fits, you are out. The last player left wins.",
	}
}
