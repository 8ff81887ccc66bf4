package admin

import (
	"context"
	"time"

	"parlor/internal/platform/metrics"
)

const (
	// statusDays is how many days' games a status counts, today's included.
	statusDays = 7
	// overdueAfter is far longer than a running node leaves a timer that is due.
	overdueAfter = 5 * time.Second
)

// Status counts what a database holds.
type Status struct {
	Players       int   `json:"players"` // but for the erased
	Guests        int   `json:"guests"`
	Banned        int   `json:"banned"` // with the bans that are left of erased players
	Tables        int   `json:"tables"`
	OpenTables    int   `json:"open_tables"` // between games
	RunningGames  int   `json:"running_games"`
	GamesLastDay  int   `json:"games_last_24h"`
	GamesADay     []Day `json:"games_a_day"` // today first
	DatabaseBytes int   `json:"database_bytes"`
	OverdueTimers int   `json:"overdue_timers"`
}

// Day counts the games that started on a day, in UTC.
type Day struct {
	Day   string `json:"day"`
	Games int    `json:"games"`
}

// Status counts the games of each of the last days too.
func (a *Admin) Status(ctx context.Context) (Status, error) {
	s, err := a.count(ctx)
	for day := a.Now().UTC().Truncate(24 * time.Hour); len(s.GamesADay) < statusDays && err == nil; day = day.AddDate(0, 0, -1) {
		var games int
		games, err = a.Store.GamesBetween(ctx, day, day.AddDate(0, 0, 1))
		s.GamesADay = append(s.GamesADay, Day{day.Format(time.DateOnly), games})
	}
	return s, err
}

// Census is the status as metrics.
func (a *Admin) Census(ctx context.Context) ([]metrics.Count, error) {
	s, err := a.count(ctx)
	return []metrics.Count{
		{Name: "parlor_players", Help: "Players who are not erased.", Value: s.Players},
		{Name: "parlor_tables", Help: "Tables, closed or not.", Value: s.Tables},
		{Name: "parlor_running_games", Help: "Games that are being played.", Value: s.RunningGames},
		{Name: "parlor_games_last_24h", Help: "Games that started in the last 24 hours.", Value: s.GamesLastDay},
		{Name: "parlor_database_bytes", Help: "The size of the database.", Value: s.DatabaseBytes},
		{Name: "parlor_overdue_timers", Help: "Tables that have been due for 5 s, and that no node has woken.", Value: s.OverdueTimers},
	}, err
}

func (a *Admin) count(ctx context.Context) (Status, error) {
	return a.Store.Status(ctx, a.Now().Add(-24*time.Hour), a.Now().Add(-overdueAfter))
}
