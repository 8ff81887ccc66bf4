package game

import "slices"

// WinChances is each seat's chance of winning after one event. A shared first place is split evenly.
type WinChances struct {
	Seq   int       `json:"seq" example:"9"`
	Seats []float64 `json:"seats" example:"0.62,0.38"` // By seat. Team-mates each have their team's.

	prompt int // the one whose answer led here, or 0
} //@name WinChances

// TurningPoint is the step at which a winner's chance rose most.
type TurningPoint struct {
	Seq    int     `json:"seq" example:"58"`
	Prompt *int    `json:"prompt" extensions:"x-nullable" example:"31"` // The one whose answer led to it, as in a decision. Null after the deal or a resignation.
	Seat   int     `json:"seat" example:"0"`                            // Whose chance it is.
	Before float64 `json:"before" example:"0.34"`
	After  float64 `json:"after" example:"0.81"`
} //@name TurningPoint

// chart follows the chances of winning. It takes them between moves, once all that follows from one has happened.
type chart struct {
	game  *Game
	steps []WinChances

	prompt int // at the last step, or 0 if the chances may have changed within it
}

func newChart(g *Game) chart {
	c := chart{game: g, steps: []WinChances{}}
	if len(g.Seats) > 1 {
		c.add(g.Seq, g.State.WinChances())
	}
	return c
}

func (c *chart) study(r Record) {
	g := c.game
	if len(g.Seats) == 1 {
		return
	}
	if prompt := g.State.Prompt(); prompt != c.prompt && !g.Follows(r.Event) && !g.Over() {
		if step := c.step(g.Seq, g.State.WinChances()); !slices.Equal(step.Seats, c.steps[len(c.steps)-1].Seats) {
			c.steps = append(c.steps, step)
		}
		c.prompt = prompt
	}
	switch e := r.Event.(type) {
	case Takeback:
		c.steps = slices.DeleteFunc(c.steps, func(step WinChances) bool { return step.prompt >= e.Undoes() })
	case SeatResigned:
		c.prompt = 0
	case Finished:
		if !e.Ruling.CalledOff {
			c.add(r.Seq, g.Shares(&e.Result))
		}
	}
}

func (c *chart) add(seq int, chances []float64) { c.steps = append(c.steps, c.step(seq, chances)) }

func (c *chart) step(seq int, chances []float64) WinChances {
	for seat, chance := range chances {
		chances[seat] = Tidy(chance)
	}
	return WinChances{seq, chances, c.prompt}
}

func (c *chart) turningPoint() (turning *TurningPoint) {
	if c.game.CalledOff {
		return nil
	}
	most := 0.0
	for i := 1; i < len(c.steps); i++ {
		step := c.steps[i]
		for seat, share := range c.steps[len(c.steps)-1].Seats {
			if before, after := c.steps[i-1].Seats[seat], step.Seats[seat]; share > 0 && after-before > most {
				turning, most = &TurningPoint{Seq: step.Seq, Seat: seat, Before: before, After: after}, after-before
				if step.prompt != 0 {
					turning.Prompt = &step.prompt
				}
			}
		}
	}
	return turning
}

// Shares is each seat's part of first place, which the sides that drew split evenly.
func (g *Game) Shares(result *Result) []float64 {
	first := map[side]bool{}
	for seat, fate := range result.Seats {
		if fate.Outcome != Loss {
			first[sideOf(g.Seats, seat)] = true
		}
	}
	shares := make([]float64, len(result.Seats))
	for seat, fate := range result.Seats {
		if fate.Outcome != Loss {
			shares[seat] = 1 / float64(len(first))
		}
	}
	return shares
}
