package api

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/league"
	"parlor/internal/table"
	"parlor/internal/wire"
)

// LeagueSummary is a league in a list.
type LeagueSummary struct {
	ID          uuid.UUID `json:"id" format:"uuid"`
	Name        string    `json:"name" example:"Friday league"`
	Kind        game.Kind `json:"kind"`
	OrganizerID uuid.UUID `json:"organizer_id" format:"uuid"` // A player's id.
	Size        int       `json:"size" example:"13"`          // How many members it has.
	Season      int       `json:"season" example:"1"`         // The current one.
	Rounds      int       `json:"rounds" example:"3"`         // How many that season has begun.
	CreatedAt   time.Time `json:"created_at" format:"date-time"`
} //@name LeagueSummary

// LeaguePage holds all of a player's leagues.
type LeaguePage struct {
	Items      []LeagueSummary `json:"items"`
	NextCursor *string         `json:"next_cursor" extensions:"x-nullable"` // Always null.
} //@name LeaguePage

// League is a private group that plays in rounds, as a member sees it.
type League struct {
	LeagueSummary
	InviteCode string `json:"invite_code" example:"K7Q-M2X-WD9"`

	MaxSeats    int             `json:"max_seats" example:"2"`
	Options     json.RawMessage `json:"options" swaggertype:"object"`
	MoveSeconds *int            `json:"move_seconds" extensions:"x-nullable" example:"60"`
	ClockPer    game.ClockPer   `json:"clock_per"`
	Match       *table.Goal     `json:"match" extensions:"x-nullable"` // The match that each table plays. Null for one game.

	Members []LeagueMember `json:"members"`                       // In joining order.
	Round   *Round         `json:"round" extensions:"x-nullable"` // The current season's latest.
} //@name League

// LeagueMember is a player in a league.
type LeagueMember struct {
	Player     wire.Player `json:"player"`
	SittingOut bool        `json:"sitting_out"` // The next round does not seat them.
} //@name LeagueMember

// Round is one seating of a league, and how its tables stand.
type Round struct {
	Season      int          `json:"season" example:"1"`
	Number      int          `json:"number" example:"3"` // From 1 in each season.
	Status      string       `json:"status" enums:"running,ended"`
	StartedAt   time.Time    `json:"started_at" format:"date-time"`
	Deadline    *time.Time   `json:"deadline" format:"date-time" extensions:"x-nullable"`
	EndedAt     *time.Time   `json:"ended_at" format:"date-time" extensions:"x-nullable"`
	Tables      []RoundTable `json:"tables"`                                              // The leaders' comes first.
	Bye         *wire.Player `json:"bye" extensions:"x-nullable"`                         // The odd one out of a round of duels.
	YourTableID *uuid.UUID   `json:"your_table_id" format:"uuid" extensions:"x-nullable"` // Null if the round gave you none, or you have left it.
} //@name Round

// RoundPage is a page of rounds.
type RoundPage struct {
	Items      []Round `json:"items"`
	NextCursor *string `json:"next_cursor" extensions:"x-nullable"`
} //@name RoundPage

// RoundTable is one table of a round. Every member may read it and its games.
type RoundTable struct {
	ID      uuid.UUID    `json:"id" format:"uuid"`
	Number  int          `json:"number" example:"1"`
	Status  table.Status `json:"status"`                                        // It is closed once it has its result.
	GameID  *uuid.UUID   `json:"game_id" format:"uuid" extensions:"x-nullable"` // The latest game.
	Players []RoundSeat  `json:"players"`
} //@name RoundTable

// RoundSeat is how a round stands for one player.
type RoundSeat struct {
	Player  wire.Player   `json:"player"`
	Team    *game.Team    `json:"team" extensions:"x-nullable"`
	Ready   bool          `json:"ready"`
	Left    bool          `json:"left"`
	Score   int           `json:"score" example:"241"`                       // Over the table's finished games: their totals in Yahtzee, and otherwise their wins.
	Place   *int          `json:"place" extensions:"x-nullable" example:"1"` // Null until the table closes, and for someone who did not come.
	Outcome *game.Outcome `json:"outcome" extensions:"x-nullable"`           // Null until the table closes.
	Points  int           `json:"points" example:"2"`                        // For the standings.
} //@name RoundSeat

// LeagueStandings are a season's, best first.
type LeagueStandings struct {
	Season     int              `json:"season" example:"1"`
	By         league.Measure   `json:"by"`
	TieBreaks  []string         `json:"tie_breaks" example:"wins,score"` // The fields that part those who are level, in order. More is better. Those still level share a rank.
	Items      []LeagueStanding `json:"items"`
	NextCursor *string          `json:"next_cursor" extensions:"x-nullable"` // Always null.
} //@name LeagueStandings

// LeagueStanding is one player's season.
type LeagueStanding struct {
	Rank   int         `json:"rank" example:"1"`
	Player wire.Player `json:"player"`
	Left   bool        `json:"left"`              // They are no longer a member.
	Games  int         `json:"games" example:"3"` // Their tables that have closed. A match counts as one, and a bye as none.
	Wins   int         `json:"wins" example:"2"`
	Draws  int         `json:"draws" example:"0"`
	Losses int         `json:"losses" example:"1"`
	Byes   int         `json:"byes" example:"1"`
	Points int         `json:"points" example:"5"`
	Score  int         `json:"score" example:"702"` // The sum of their score in each round.

	Cards *int     `json:"cards,omitempty" example:"3"`    // By skill: the cards that they played to the end themselves.
	Cost  *float64 `json:"cost,omitempty" example:"14.25"` // By skill, with a card: the points that their decisions gave away for each.
} //@name LeagueStanding

// Season is a run of rounds with standings of its own.
type Season struct {
	Number    int       `json:"number" example:"2"`
	StartedAt time.Time `json:"started_at" format:"date-time"`
	Rounds    int       `json:"rounds" example:"0"` // How many it has begun.
} //@name Season

// SeasonPage holds all of a league's seasons.
type SeasonPage struct {
	Items      []Season `json:"items"`
	NextCursor *string  `json:"next_cursor" extensions:"x-nullable"` // Always null.
} //@name SeasonPage

func showLeagueSummary(l *league.League, names wire.Names) LeagueSummary {
	return LeagueSummary{
		ID: l.ID, Name: names.League(l.NameID), Kind: l.Kind, OrganizerID: l.Organizer, Size: len(l.Members),
		Season: l.Latest().Season, Rounds: l.Latest().Round, CreatedAt: l.Seasons[0].StartedAt,
	}
}

// viewLeague shows a league unless getting it failed. A retry can find one that the caller has left since.
func (c *call) viewLeague(l *league.League, err error) (League, error) {
	if err != nil {
		return League{}, err
	}
	if !l.Has(c.Player) {
		return League{}, league.ErrNotFound
	}
	rules, err := c.catalog.Rules(l.Kind)
	if err != nil {
		return League{}, err
	}
	names, err := c.names.Of(c.ctx(), l.Labels(), nil, l.Players()...)
	view := League{
		LeagueSummary: showLeagueSummary(l, names), InviteCode: string(l.InviteCode), MaxSeats: l.Settings.Seats(rules), Options: l.Settings.Options,
		MoveSeconds: l.Settings.MoveSeconds, ClockPer: cmp.Or(l.Settings.ClockPer, game.PerMove), Match: wire.OrNull(l.Settings.Match),
	}
	for _, m := range l.Members {
		view.Members = append(view.Members, LeagueMember{names.Player(m.Player), m.SittingOut})
	}
	if err != nil || l.Latest().Round == 0 {
		return view, err
	}
	round, err := c.viewRound(c.leagues.Round(c.ctx(), l.ID, l.Latest()))
	view.Round = &round
	return view, err
}

// viewRound shows a round unless getting it failed.
func (c *call) viewRound(r *league.Round, err error) (Round, error) {
	if err != nil {
		return Round{}, err
	}
	names, err := c.names.Of(c.ctx(), nil, nil, r.Players()...)
	return showRound(r, names, c.Player), err
}

func showRound(r *league.Round, names wire.Names, reader uuid.UUID) Round {
	view := Round{
		Season: r.Season, Number: r.Number, Status: "running", StartedAt: r.StartedAt, Deadline: wire.OrNull(r.Deadline), EndedAt: wire.OrNull(r.EndedAt().UTC()),
	}
	if view.EndedAt != nil {
		view.Status = "ended"
	}
	if r.Bye != uuid.Nil {
		view.Bye = new(names.Player(r.Bye))
	}
	if own := r.Seats[reader]; !own.Left {
		view.YourTableID = wire.OrNull(own.TableID)
	}
	for i, p := range r.Tables {
		t := RoundTable{ID: p.TableID, Number: i + 1, Status: cmp.Or(r.Status(p), table.Open), GameID: wire.OrNull(r.Seats[p.Players[0]].GameID)}
		for _, player := range p.Players {
			s := r.Seats[player]
			t.Players = append(t.Players, RoundSeat{
				Player: names.Player(player), Team: wire.OrNull(s.Team), Ready: s.Ready, Left: s.Left, Score: s.Score,
				Place: wire.OrNull(s.Place), Outcome: wire.OrNull(s.Outcome), Points: s.Points,
			})
		}
		view.Tables = append(view.Tables, t)
	}
	return view
}

func showStandings(l *league.League, season int, by league.Measure, standings []league.Standing, names wire.Names) LeagueStandings {
	view := LeagueStandings{Season: season, By: by, TieBreaks: []string{"wins", "score"}, Items: make([]LeagueStanding, len(standings))}
	if by == league.BySkill {
		view.TieBreaks = []string{"cards"}
	}
	for i, s := range standings {
		view.Items[i] = LeagueStanding{
			Rank: s.Rank, Player: names.Player(s.Player), Left: !l.Has(s.Player),
			Games: s.Games, Wins: s.Wins, Draws: s.Draws, Losses: s.Games - s.Wins - s.Draws, Byes: s.Byes, Points: s.Points, Score: s.Score,
		}
		if by == league.BySkill {
			if view.Items[i].Cards = &s.Cards; s.Cards > 0 {
				view.Items[i].Cost = new(s.CostPerCard())
			}
		}
	}
	return view
}

func showSeason(l *league.League, number int) Season {
	s := l.Seasons[number-1]
	return Season{Number: number, StartedAt: s.StartedAt, Rounds: s.Rounds}
}
