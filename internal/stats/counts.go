package stats

import (
	"cmp"
	"strings"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Counts says what a game counts for, for one seat. While the game runs, it is the most that the game can count for.
type Counts struct {
	Stats        bool            `json:"stats"`
	Leaderboards bool            `json:"leaderboards"`
	Rating       bool            `json:"rating"`
	Outcome      *game.Outcome   `json:"outcome" extensions:"x-nullable"`                                           // What goes into stats, which a no-show can set apart from the result. Null if nothing does, or not yet.
	Reason       *game.Exclusion `json:"reason" extensions:"x-nullable"`                                            // Why it does not count in full. Null if it does.
	Text         *string         `json:"text" extensions:"x-nullable" example:"Only a game with a clock is rated."` // That in words, fit for any reader.
} //@name Counts

// reach is how far a result goes. Each step takes in those before it.
type reach int

const (
	nowhere reach = iota
	toStats
	toLeaderboards
	toRating
)

// The exclusions that follow from who sits in a seat, and from the table.
const (
	botSeat     game.Exclusion = "bot"
	localSeat   game.Exclusion = "local_seat"
	notListed   game.Exclusion = "not_listed"
	practice    game.Exclusion = "practice"
	restored    game.Exclusion = "restored"
	private     game.Exclusion = "private"
	localMember game.Exclusion = "local_member"
	easyBot     game.Exclusion = "easy_bot"
	houseRules  game.Exclusion = "house_rules"
	notRated    game.Exclusion = "not_rated" // for a game that stores no reason
)

// exclusions say how far a result still goes, and why no further.
var exclusions = map[game.Exclusion]struct {
	reach reach
	text  string
}{
	botSeat:           {nowhere, "Bots keep no record."},
	localSeat:         {nowhere, "Someone who shares a device keeps no record."},
	practice:          {nowhere, "A practice game counts for nothing."},
	restored:          {nowhere, "The server went back to an earlier moment during this game, so it counts for nothing."},
	game.WasCalledOff: {nowhere, "The game was called off, so it counts for nothing."},
	game.NoShow:       {nowhere, "A no-show gets no result."},
	game.Unopposed:    {nowhere, "No opponent showed up, so there is nothing to win or lose."},

	private:       {toStats, "A private game counts only in stats."},
	localMember:   {toStats, "A game on a shared device counts only in stats."},
	easyBot:       {toStats, "A game with an easy bot counts only in stats."},
	houseRules:    {toStats, "A game with house rules counts only in stats."},
	game.EarlyWin: {toStats, "A win by resignation before the game is under way counts only in stats."},
	notListed:     {toStats, "Leaderboards and ratings are for people with a login."},

	table.Alone:           {toLeaderboards, "A game for one is not rated."},
	table.UnratedOpponent: {toLeaderboards, "Only a game between people with logins is rated."},
	table.NoClock:         {toLeaderboards, "Only a game with a clock is rated."},
	table.NotAllReady:     {toLeaderboards, "Someone was not ready, so the game is not rated."},
	table.DuelLimit:       {toLeaderboards, "The same two players get five rated duels in 24 hours."},
	notRated:              {toLeaderboards, "The game was not rated."},

	// A loss goes all the way.
	game.RepeatedNoShow: {toRating, "A second no-show in 24 hours is a loss."},
	game.StandIn:        {toRating, "A bot played more than two of the turns, so only a loss counts."},
}

// applying lists a seat's exclusions, the widest first.
func applying(g *table.GameSummary, seat int, v game.Verdict, listed bool) (all []game.Exclusion) {
	switch s := g.Seats[seat]; {
	case s.Bot != nil:
		return []game.Exclusion{botSeat}
	case s.Local:
		return []game.Exclusion{localSeat}
	case g.Unranked == table.ForPractice:
		return []game.Exclusion{practice}
	case g.Restored:
		return []game.Exclusion{restored}
	case v.Exclusion != "":
		all = append(all, v.Exclusion)
	}
	switch {
	case !g.Ranked:
		all = append(all, game.Exclusion(g.Unranked))
	case g.Rated: // as it began, whatever has become of its players
	case !listed:
		all = append(all, notListed)
	default:
		all = append(all, cmp.Or(g.Unrated, notRated))
	}
	return all
}

// CountsOf takes the seat's verdict as of some moment, and whether its player is now on the leaderboards.
func CountsOf(g *table.GameSummary, seat int, v game.Verdict, listed bool) (c Counts) {
	far, texts := toRating, []string{}
	for _, code := range applying(g, seat, v, listed) {
		e := exclusions[code]
		if code == v.Exclusion && !v.Counts() {
			e.reach = nowhere
		}
		if c.Reason == nil || e.reach < far {
			far, texts, c.Reason = e.reach, append(texts, e.text), &code
		}
	}
	c.Stats, c.Leaderboards, c.Rating = far >= toStats, far >= toLeaderboards, far >= toRating
	if c.Stats && v.Outcome != "" {
		c.Outcome = &v.Outcome
	}
	if c.Reason != nil {
		c.Text = new(strings.Join(texts, " "))
	}
	return c
}
