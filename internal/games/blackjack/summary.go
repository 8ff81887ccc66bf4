package blackjack

var splitVotes = map[TieBreak]string{
	TieRandom: "A split vote is settled by chance.",
	TieHit:    "A split vote hits.",
	TieStand:  "A split vote stands.",
}

// Summary implements game.Options.
func (o Options) Summary() []string {
	return []string{
		"Red plays blue, with no dealer and no bets. Each team shares one hand and starts with two cards. Only the first lies face up.",
		"Every member votes to hit or stand, and the majority decides. " + splitVotes[o.TieBreak] +
			" Both teams vote at the same time. A team with no votes stands.",
		"Jacks, queens and kings count 10. An ace counts 11, or 1 if 11 would take the hand over 21.",
		"A team that goes over 21 can only stand, but the other team is not told.",
		"When both have stood, the higher total up to 21 wins. Equal totals are dealt again. If both are over 21, the game is a draw.",
	}
}
