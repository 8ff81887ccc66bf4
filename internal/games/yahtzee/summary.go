package yahtzee

// Summary implements game.Options.
func (o Options) Summary() []string {
	turn := "Roll five dice up to three times. Between rolls, freeze the dice that you want to keep. You may score after any roll, and must after the third."
	if o.RealDice {
		turn += " You throw your own dice and enter what they show, and Parlor keeps the score. There are no bots and no clock."
	}
	boxes := "Ones to sixes count the dice of that face. Three of a kind, four of a kind and chance count all five dice. " +
		"A full house is 25, four in a row 30, five in a row 40, and five alike, a Yahtzee, 50. Dice that miss a box score 0 in it."
	if o.AutoYahtzee {
		boxes += " Five alike always go in the Yahtzee box while it is open."
	}
	paragraphs := []string{"Fill the thirteen boxes of your card, one a turn. The highest total wins.", turn, boxes}

	rules := o.scoring()
	if !rules.Bonuses {
		return append(paragraphs, "There is no bonus and no joker.")
	}
	joker := "With the Yahtzee box filled, five alike may go in any open box. Once the box of their face is filled, they are a joker and fit any lower box."
	if rules.ForcedJoker {
		joker = "With the Yahtzee box filled, five alike must go in the box of their face. If that is filled, they are a joker and fit any lower box."
	}
	return append(paragraphs, "Reaching 63 in ones to sixes earns 35 more. Once your Yahtzee box holds 50, each further Yahtzee earns 100.", joker)
}
