package stats

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

var (
	ada    = uuid.UUID{1}
	monday = time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)
)

// played reads a run of ranked games, a minute apart, each worth 10 points: W is a win, D a draw,
// L a loss, S a solo game, C a win by resignation, P a win in practice, and - a game that still runs.
func played(letters string) (entries []Entry) {
	outcomes := map[rune]game.Outcome{'W': game.Win, 'D': game.Draw, 'L': game.Loss, 'S': game.Solo, 'C': game.Win, 'P': game.Win}
	for i, letter := range letters {
		e := Entry{Player: ada, GameID: uuid.UUID{byte(i)}, Kind: "dice", Counted: letter != 'P', Ranked: letter != 'P'}
		if letter != '-' {
			e.FinishedAt, e.Outcome, e.Points, e.Conceded = monday.Add(time.Duration(i)*time.Minute), outcomes[letter], new(10), letter == 'C'
		}
		entries = append(entries, e)
	}
	return entries
}

func careerOf(entries []Entry) *Career {
	c := NewCareer(true)
	c.Add(entries)
	return c
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestTotalsAndStreaks(t *testing.T) {
	for letters, want := range map[string]string{
		"WWLW":  "4 games, 3-0-1, 40 points, streaks 1 and 2",
		"WWD":   "3 games, 2-1-0, 30 points, streaks 0 and 2",
		"WSWC":  "4 games, 3-0-0, 40 points, streaks 3 and 3",
		"WP-W":  "2 games, 2-0-0, 20 points, streaks 2 and 2",
		"P-":    "0 games, 0-0-0, 0 points, streaks 0 and 0",
		"LWWWL": "5 games, 3-0-2, 50 points, streaks 0 and 3",
	} {
		s := careerOf(played(letters)).Totals["dice"]
		expect(t, letters, fmt.Sprintf("%d games, %d-%d-%d, %d points, streaks %d and %d",
			s.Games, s.Wins, s.Draws, s.Losses, s.Points, s.CurrentStreak, s.BestStreak), want)
	}
}

func TestOnlyScoresMakeABestAndAnAverage(t *testing.T) {
	entries := played("WLS")
	if s := careerOf(entries).Totals["dice"]; s.Best != nil || s.Average() != nil {
		t.Errorf("without a score: %+v", s)
	}
	entries[0].Score, entries[2].Score = new(200), new(101)
	s := careerOf(entries).Totals["dice"]
	expect(t, "best and average", []any{*s.Best, *s.Average()}, []any{200, 150.5})
}

func TestWhatReachesTheBoards(t *testing.T) {
	entries := played("WLCCW")
	entries[3].Score, entries[4].Ranked = new(300), false
	c := careerOf(entries)
	expect(t, "boards", len(c.Standings), 3)
	for board, s := range c.Standings {
		expect(t, string(board.Period), s, Standing{StandingKey: StandingKey{ada, board}, Games: 3, Wins: 1, Points: 30, Best: new(300)})
	}
	guest := NewCareer(false)
	guest.Add(entries)
	expect(t, "a guest's standings and games", []int{len(guest.Standings), guest.Totals["dice"].Games}, []int{0, 5})
}

func TestPeriodsFollowTheCalendarInUTC(t *testing.T) {
	for at, want := range map[string]string{
		"2026-03-02T00:00:00Z":      "1970-01-01 2026-03-01 2026-03-02",
		"2026-03-01T23:59:59Z":      "1970-01-01 2026-03-01 2026-02-23",
		"2026-03-02T00:30:00+01:00": "1970-01-01 2026-03-01 2026-02-23",
		"2026-12-31T20:00:00-05:00": "1970-01-01 2027-01-01 2026-12-28",
	} {
		when, _ := time.Parse(time.RFC3339, at)
		var starts []string
		for _, period := range Periods {
			starts = append(starts, BoardAt("dice", period, when).Since.Format(time.DateOnly))
		}
		expect(t, at, strings.Join(starts, " "), want)
	}
}

func TestACareerDoesNotDependOnTheOrderOfArrival(t *testing.T) {
	rng, recounts := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		var letters []byte
		for range 12 {
			letters = append(letters, "WWWDLSCP"[rng.IntN(8)])
		}
		history, apart := played(string(letters)), []time.Duration{time.Second, 10 * time.Second, 72 * time.Hour}[rng.IntN(3)]
		for i := range history {
			history[i].FinishedAt = monday.Add(time.Duration(i+rng.IntN(4)-6) * apart) // some tie, and some overtake
		}
		c := NewCareer(true)
		for arrived := 0; arrived < len(history); {
			news := slices.Clone(history[arrived:min(len(history), arrived+1+rng.IntN(2))])
			arrived += len(news)
			for _, kind := range c.Add(news) {
				c.RecountStreaks(kind, resultsInOrder(history[:arrived]))
				recounts++
			}
		}
		expect(t, string(letters), c.Totals["dice"].Streaks, Streaks{}.after(resultsInOrder(history)...))
		expect(t, string(letters), c, careerOf(history))
	}
	if recounts == 0 || careerOf(played("W")).Add(played("WL")[1:]) != nil {
		t.Errorf("%d recounts; want some, but none for a game that comes in order", recounts)
	}
}

// resultsInOrder takes entries in the order of their ids.
func resultsInOrder(history []Entry) (results []Result) {
	for _, e := range slices.SortedStableFunc(slices.Values(history), func(a, b Entry) int { return a.FinishedAt.Compare(b.FinishedAt) }) {
		if e.Counts() && e.Outcome != game.Solo {
			results = append(results, e.result())
		}
	}
	return results
}

func TestGamesThatEndTogetherNeedNoRecountHoweverLongTheCareer(t *testing.T) {
	c, e := NewCareer(true), played("W")[0]
	for round := range 1000 {
		for _, table := range []int{4, 0, 3, 1, 2} {
			e.GameID, e.FinishedAt = uuid.UUID{byte(table)}, monday.Add(time.Duration(10*round+table/2)*time.Millisecond)
			if late := c.Add([]Entry{e}); late != nil {
				t.Fatalf("round %d needs a recount", round)
			}
		}
	}
	expect(t, "streaks and results kept", []int{c.Totals["dice"].BestStreak, len(c.Totals["dice"].Recent.Results)}, []int{5000, recentGames})
}

func TestTotalsThatAnEarlierReleaseAddedToKeepTheirStreaks(t *testing.T) {
	entries := played("LWWW")
	c := careerOf(entries[:3])
	totals := c.Totals["dice"]
	totals.Recent = careerOf(entries[:1]).Totals["dice"].Recent
	c.Totals["dice"] = totals
	expect(t, "late kinds", c.Add(entries[3:]), []game.Kind(nil))
	expect(t, "streaks", c.Totals["dice"].Streaks, Streaks{3, 3})
}

func TestEqualValuesShareARank(t *testing.T) {
	var (
		p     Position
		ranks []int
	)
	for _, points := range []int{9, 9, 4, 0, 0} {
		p = p.Next(Standing{Points: points}, Points)
		ranks = append(ranks, p.Rank)
	}
	expect(t, "ranks", ranks, []int{1, 1, 3, 4, 4})
}

func TestOnlyAPlayersOwnSeatHasAnEntry(t *testing.T) {
	summary := &table.GameSummary{Kind: "dice", Ranked: true, Seats: []game.Seat{{Bot: &game.Bot{}}, {PlayerID: &ada}, {PlayerID: &ada, Local: true}}}
	public, want := &table.Table{Visibility: table.Public}, Entry{Player: ada, Kind: "dice", Public: true, Counted: true, Ranked: true}
	expect(t, "running", Entries(public, table.Report{GameSummary: summary}), []Entry{want})

	summary.FinishedAt = monday
	summary.Result = &game.Result{Reason: game.Resignation, Seats: []game.SeatResult{{}, {Outcome: game.Win, Points: 240}, {}}}
	want.FinishedAt, want.Outcome, want.Points, want.Score, want.Conceded = monday, game.Win, new(240), new(240), true
	expect(t, "finished", Entries(public, table.Report{GameSummary: summary, Scores: map[int]int{1: 240}}), []Entry{want})
}
