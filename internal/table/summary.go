package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// GameSummary says where a game lies in the log, who sat in it and how it ended.
// It is never changed, only replaced.
type GameSummary struct {
	ID       uuid.UUID   `json:"id"`
	TableID  uuid.UUID   `json:"table_id"`
	Kind     game.Kind   `json:"kind"`
	Number   int         `json:"number"`
	Seats    []game.Seat `json:"seats"`
	Opener   *int        `json:"opener,omitempty"` // as game.OpenerOf takes it
	Ranked   bool        `json:"ranked,omitempty"`
	Unranked Unranked    `json:"unranked,omitempty"` // why it was not while it ran
	Restored bool        `json:"restored,omitempty"` // its table was reseeded while it ran, so its seed may be known
	game.Stakes
	FirstSeq int `json:"first_seq"`
	LastSeq  int `json:"last_seq,omitempty"` // 0 while it runs

	StartedAt  time.Time    `json:"started_at"`
	FinishedAt time.Time    `json:"finished_at,omitzero"`
	Result     *game.Result `json:"result,omitempty"`
	Ruling     game.Ruling  `json:"ruling,omitzero"`
}

// Unranked is why a game counts on no leaderboard.
type Unranked string //@name UnrankedReason

// The reasons. A game has the first that applies.
const (
	ForPractice Unranked = "practice"
	InPrivate   Unranked = "private"
	WithLocal   Unranked = "local_member"
	WithEasyBot Unranked = "easy_bot"
	HouseRules  Unranked = "house_rules"
	Restored    Unranked = "restored"
	CalledOff   Unranked = "called_off"
	NoShow      Unranked = "no_show"
)

// unranked is why a game that starts so at the table is not ranked, or "" if it is.
func (t *Table) unranked(g game.Started, houseRules bool) Unranked {
	switch {
	case t.Practice || g.RealDice:
		return ForPractice
	case t.Visibility == Private:
		return InPrivate
	case slices.ContainsFunc(g.Seats, func(s game.Seat) bool { return s.Local }):
		return WithLocal
	case slices.ContainsFunc(g.Seats, func(s game.Seat) bool { return s.Bot != nil && s.Bot.Level == game.Easy }):
		return WithEasyBot
	case houseRules:
		return HouseRules
	}
	return ""
}

// Verdicts lists how the game counts for each seat.
func (g *GameSummary) Verdicts() []game.Verdict { return g.Ruling.Verdicts(g.Seats, g.Result) }

// UnrankedUnder is why the game is not ranked, or "" if it is, given its verdicts as of some moment.
func (g *GameSummary) UnrankedUnder(verdicts []game.Verdict) Unranked {
	if !g.Ranked {
		return g.Unranked
	}
	for seat, v := range verdicts {
		switch {
		case v.Exclusion == game.WasCalledOff:
			return CalledOff
		case g.Seats[seat].Bot == nil && v.Exclusion != game.NoShow && v.Exclusion != game.Unopposed:
			return ""
		}
	}
	return NoShow
}

// MayBePrivate reports whether only its table can say who may read the game.
func (g *GameSummary) MayBePrivate() bool {
	return g.Unranked == InPrivate || g.Unranked == ForPractice
}

// Report is what history and stats learn when a game starts or ends.
type Report struct {
	*GameSummary
	Scores map[int]int // by seat: the scores that count toward a best and an average
}

// Report tells of the latest game.
func (t *Table) Report() Report {
	r := Report{GameSummary: t.Latest, Scores: map[int]int{}}
	if scored, ok := t.Game.State.(game.Scored); ok && t.Latest.Result != nil && !t.Latest.Result.CalledOff {
		for seat, v := range t.Game.Verdicts {
			if score, ok := scored.FinalScore(seat); ok && !v.StoodIn {
				r.Scores[seat] = score
			}
		}
	}
	return r
}

// End names the end of a game. The time tells it from one that a database lost by going back.
type End struct {
	game uuid.UUID
	at   int64
}

// End is that of a finished game.
func (g *GameSummary) End() End { return End{g.ID, g.FinishedAt.UnixMilli()} }
