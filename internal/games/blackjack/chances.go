package blackjack

// WinChances has both teams play on by the hard bot's model of a team, each with cards like those in the pile.
func (s *state) WinChances() []float64 {
	red := 0.5
	if s.round > 0 {
		red = 0
		blue := s.endingsOf(&s.sides[1])
		shares, _ := blue.shares()
		for strength, chance := range s.endingsOf(&s.sides[0]) {
			red += chance * shares[strength]
		}
	}
	chances := make([]float64, len(s.members))
	for seat, m := range s.members {
		if !m.resigned {
			chances[seat] = [...]float64{red, 1 - red}[m.side]
		}
	}
	return chances
}

func (s *state) endingsOf(team *side) (all endings) {
	if team.stood || team.hand.bust() {
		all[team.hand.strength()] = 1
		return all
	}
	o := oddsOf(s.pile)
	var holds byCount
	*holds.at(team.hand.count) = 1
	o.follow(holds)
	for _, ends := range o.ends {
		for strength, chance := range ends {
			all[strength] += chance
		}
	}
	return all
}
