package api

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/wire"
)

// Table is a table's members, settings and score, as the caller sees them.
type Table struct {
	ID         uuid.UUID        `json:"id" format:"uuid"`
	Kind       game.Kind        `json:"kind"`
	Name       string           `json:"name" example:"Friday night"`
	Status     table.Status     `json:"status"`
	Visibility table.Visibility `json:"visibility"`
	InviteCode *string          `json:"invite_code" extensions:"x-nullable" example:"K7QM-2XWD"` // Null to non-members, and at a table that a seek or a league made.
	HostID     uuid.UUID        `json:"host_id" format:"uuid"`                                   // A player's id.

	TableSettings
	FreeSeats   int          `json:"free_seats" example:"2"`        // In the next game. A member who is leaving keeps theirs until then.
	Seek        *TableSeek   `json:"seek" extensions:"x-nullable"`  // Null unless a seek made the table. Then only seeks join it, and its host has no powers.
	Round       *table.Round `json:"round" extensions:"x-nullable"` // Null unless a league made the table. Then nobody joins it, and its host has no powers.
	Invitations []Invitation `json:"invitations"`                   // Your own that are open.
	Declined    []Invitation `json:"declined"`                      // Your own that were declined since the latest game began.

	ReadyDeadline *time.Time `json:"ready_deadline" format:"date-time" extensions:"x-nullable"` // With auto_start: when whoever is not ready sits out. In a league: when the round ends.
	ClosesAt      *time.Time `json:"closes_at" format:"date-time" extensions:"x-nullable"`      // With auto_start: when it closes if it has had no game.
	MayStartAt    *time.Time `json:"may_start_at" format:"date-time" extensions:"x-nullable"`   // From when you may start the first game in the host's place.

	Members        []Member       `json:"members"`                                              // In joining order, with the last 100 who left.
	Teams          []TeamScore    `json:"teams"`                                                // Empty in a game without teams.
	CurrentMatch   table.Match    `json:"current_match"`                                        // The one that the scores belong to. A decided one stays until the next game starts.
	GameID         *uuid.UUID     `json:"game_id" format:"uuid" extensions:"x-nullable"`        // The latest game.
	PlayedAt       *time.Time     `json:"played_at" format:"date-time" extensions:"x-nullable"` // When that game ended, or began if it is running.
	YourMemberIDs  []uuid.UUID    `json:"your_member_ids"`                                      // Your own, then your local members'.
	Actions        []table.Action `json:"actions" example:"start,leave"`                        // What you may do now.
	GamesPlayed    int            `json:"games_played" example:"3"`
	NextCommitment string         `json:"next_commitment"` // The SHA-256 of the next game's seed.
	CreatedAt      time.Time      `json:"created_at" format:"date-time"`
	Seq            int            `json:"seq" example:"57"` // Of the table's latest event.
} //@name Table

// TableSettings say how a table plays.
type TableSettings struct {
	Options     json.RawMessage `json:"options" swaggertype:"object"`
	MoveSeconds *int            `json:"move_seconds" extensions:"x-nullable" example:"30"`
	ClockPer    game.ClockPer   `json:"clock_per"`
	BotDelayMS  int             `json:"bot_delay_ms" example:"800"`
	MaxSeats    int             `json:"max_seats" example:"4"`
	AutoStart   bool            `json:"auto_start"`
	Match       *table.Goal     `json:"match" extensions:"x-nullable"` // What decides a match. Null for an endless score.
	Practice    bool            `json:"practice"`
} //@name TableSettings

// TableSeek says how long a table that a seek made will wait. Both times are null once it no longer does.
type TableSeek struct {
	LapsesAt *time.Time `json:"lapses_at" format:"date-time" extensions:"x-nullable"` // When your own seek lapses, unless it is repeated.
	BotsAt   *time.Time `json:"bots_at" format:"date-time" extensions:"x-nullable"`   // When bots take the free seats, if a seeker has asked for that.
} //@name TableSeek

// Member is a person or a bot at a table.
type Member struct {
	ID        uuid.UUID   `json:"id" format:"uuid"`
	Name      string      `json:"name" example:"Ada"`
	PlayerID  *uuid.UUID  `json:"player_id" format:"uuid" extensions:"x-nullable"` // Null for a bot. A local member carries its owner's.
	Bot       *game.Bot   `json:"bot" extensions:"x-nullable"`
	Automated bool        `json:"automated"` // Its player has declared itself a program.
	Local     bool        `json:"local"`
	Team      *game.Team  `json:"team" extensions:"x-nullable"`
	Left      bool        `json:"left"`
	Score     table.Score `json:"score"`
	wire.OwnPlayer

	Ready       bool               `json:"ready"`       // It agrees to the next game.
	SittingOut  bool               `json:"sitting_out"` // It has no seat in the next game.
	SitOutCause *table.SitOutCause `json:"sit_out_cause" extensions:"x-nullable"`
	NextGame    bool               `json:"next_game"` // It joined during the running game, and has no part in it.
	Leaving     bool               `json:"leaving"`   // It goes when the running game ends.

	Placing *table.Placing `json:"placing,omitempty"` // Once a league's table has closed.
} //@name Member

// TeamScore is a team's seats and running score.
type TeamScore struct {
	Team   game.Team `json:"team"`
	Size   int       `json:"size" example:"2"`
	Points int       `json:"points" example:"1"`
} //@name TeamScore

func (r presenter) viewTable(ctx context.Context, t *table.Table, player uuid.UUID, now time.Time) (Table, error) {
	names, err := r.names.OfTables(ctx, t)
	return showTable(t, names, player, now), err
}

func showTable(t *table.Table, names wire.Names, player uuid.UUID, now time.Time) Table {
	view := Table{
		ID: t.ID, Kind: t.Kind, Name: names.Table(t), Status: t.Status(), Visibility: t.Visibility, HostID: t.HostID,
		TableSettings: showSettings(t), FreeSeats: t.FreeSeats(), Round: t.Round,
		Invitations: showInvitations(t, t.Invitations, player, names), Declined: showInvitations(t, t.Declined, player, names),
		ReadyDeadline: wire.OrNull(t.ReadyDeadline()), ClosesAt: wire.OrNull(t.ClosesAt()), MayStartAt: wire.OrNull(t.MayStartAt(player)),
		Members: make([]Member, len(t.Members)), Teams: showTeams(t), CurrentMatch: t.Match(),
		YourMemberIDs: t.MemberIDsOf(player), Actions: t.Actions(player, now), GamesPlayed: t.GamesPlayed,
		NextCommitment: t.NextSeed.Commitment(), CreatedAt: t.CreatedAt, Seq: t.Seq,
	}
	if t.BySeek {
		view.Seek = &TableSeek{LapsesAt: wire.OrNull(t.LapsesFor(player)), BotsAt: wire.OrNull(t.BotsAt())}
	}
	if t.HasMember(player) && !t.Arranged() {
		view.InviteCode = new(string(t.InviteCode))
	}
	if t.Latest != nil {
		view.GameID, view.PlayedAt = &t.Latest.ID, new(cmp.Or(t.Latest.FinishedAt, t.Latest.StartedAt))
	}
	for i, m := range t.Members {
		view.Members[i] = Member{
			ID: m.MemberID, Name: names.Seat(m.Seat), PlayerID: m.PlayerID, Bot: m.Bot, Automated: names.Automated(m.Seat), Local: m.Local, Team: m.Team,
			Left: m.Left(), Score: m.Score, Ready: t.Ready(m), SittingOut: m.SatOut != "", SitOutCause: wire.OrNull(m.SatOut),
			NextGame: m.NextGame, Leaving: t.Leaving(m), Placing: m.Placing, OwnPlayer: names.Own(m.PlayerID),
		}
	}
	return view
}

func showSettings(t *table.Table) TableSettings {
	return TableSettings{
		Options: t.Settings.Options, MoveSeconds: t.Settings.MoveSeconds, ClockPer: cmp.Or(t.Settings.ClockPer, game.PerMove),
		BotDelayMS: t.Settings.BotDelayMS, MaxSeats: t.MaxSeats(), AutoStart: t.Settings.AutoStart, Practice: t.Practising(),
		Match: wire.OrNull(t.Settings.Match),
	}
}

func showTeams(t *table.Table) []TeamScore {
	teams := []TeamScore{}
	for _, team := range t.Rules.Info().Teams {
		teams = append(teams, TeamScore{Team: team, Size: t.TeamSize(team), Points: t.TeamPoints[team]})
	}
	return teams
}
