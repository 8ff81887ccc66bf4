package table

import (
	"encoding/binary"

	"parlor/internal/game"
	"parlor/internal/table/talk"
)

// maxSoreLosers keeps a big team of bots from drowning the table. One bot speaks for any other occasion.
const maxSoreLosers = 3

func remarkKey(p game.Personality, o game.Occasion) string { return string(p) + " " + string(o) }

// speak lets the bots remark on a game that has just been decided, so talk can give nothing away.
func (d *Draft) speak(play *game.Play) {
	spoken := map[game.Occasion]int{}
	for _, result := range d.Game.State.Result().Seats {
		bot := d.Game.Seats[result.Seat].Bot
		if bot == nil {
			continue
		}
		occasion, most := d.occasion(result.Outcome), 1
		if occasion == game.Lost {
			most = maxSoreLosers
		}
		spoken[occasion]++
		if spoken[occasion] > most {
			continue
		}
		line := d.firstLine() + d.Remarks[remarkKey(bot.Personality, occasion)]
		play.Emit(result.Seat, game.BotSpoke{Occasion: occasion, Text: talk.Line(bot.Personality, occasion, line)})
		d.catchUp()
	}
}

// firstLine makes tables begin at different lines, except where a seed must give the same game again.
func (t *Table) firstLine() int {
	if t.Game.Seeded {
		return 0
	}
	return int(binary.BigEndian.Uint16(t.ID[14:]))
}

func (t *Table) occasion(outcome game.Outcome) game.Occasion {
	switch {
	case outcome == game.Loss:
		return game.Lost
	case outcome != game.Win:
		return game.Drew
	case !t.Rules.Info().SurvivorMocks:
		return game.Won
	}
	for seat, s := range t.Game.Seats {
		if s.Bot == nil && t.Game.Resigned(seat) {
			return game.MockQuitter
		}
	}
	return game.MockLoser
}
