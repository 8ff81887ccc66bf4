package table_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func matchRoom(t *testing.T, kind game.Kind, goal table.Goal, guests ...uuid.UUID) *room {
	t.Helper()
	r := newRoom(t, kind, table.Plan{Edit: table.Edit{Match: &goal}})
	for _, guest := range guests {
		r.do(join(guest))
	}
	return r
}

// lose plays a game that those players resign, and returns the events of the last resignation.
func (r *room) lose(players ...uuid.UUID) (events string) {
	r.t.Helper()
	r.do(start(r.HostID))
	for _, player := range players {
		events = r.do(table.Resign(player, r.Latest, nil, 0))
	}
	return events
}

// playOut plays a whole game as the easy bot would.
func (r *room) playOut() {
	r.t.Helper()
	for r.do(start(r.HostID)); r.Status() == table.Playing; {
		seat := r.Game.State.Waiting()[0]
		r.do(table.Move(*r.Game.Seats[seat].PlayerID, r.Latest, r.Game.BotMove(seat, game.Bot{Level: game.Easy}), 0))
	}
}

// stands checks the match's number, status and games, and whose members won it.
func (r *room) stands(want string, winners ...uuid.UUID) {
	r.t.Helper()
	m := r.Match()
	equal(r.t, "the match", fmt.Sprint(m.Number, " ", m.Status, " ", m.GamesPlayed), want)
	equal(r.t, "decided", r.MatchDecided(), m.Status == table.MatchDecided)
	var won []uuid.UUID
	for _, member := range r.Members {
		if slices.Contains(m.Winners, member.MemberID) {
			won = append(won, *member.PlayerID)
		}
	}
	equal(r.t, "the winners", fmt.Sprint(won), fmt.Sprint(winners))
}

// matchWords tells Ada of the latest end of a match.
func (r *room) matchWords() (text string) {
	names := map[uuid.UUID]string{bob: "Bob", cyd: "Cyd"}
	for _, record := range r.log {
		if e, ok := record.Event.(table.MatchEnded); ok {
			text = r.Tell(e, ada, func(s game.Seat) string { return names[*s.PlayerID] }).Text
		}
	}
	return text
}

func TestTheFirstToItsWinsTakesAMatchAndTheNextGameBeginsAnother(t *testing.T) {
	r := matchRoom(t, "ninety_nine", table.Goal{Wins: 2}, bob)
	r.lose(ada)
	r.lose(bob)
	r.stands("1 open 2")
	equal(t, "the deciding game's end", r.lose(ada), "seat_resigned seat_eliminated game_finished match_ended")
	r.stands("1 decided 3", bob)
	equal(t, "the words", r.matchWords(), "Bob wins the match!")
	equal(t, "the merits", fmt.Sprint(r.Merit(r.Members[0]), r.Merit(r.Members[1])), "1 2")

	r.do(start(ada))
	r.stands("2 open 0")
	equal(t, "Bob's score", r.Members[1].Score, table.Score{})
}

func TestAMatchOfGamesGoesToTheHighestSum(t *testing.T) {
	r := matchRoom(t, "yahtzee", table.Goal{Games: 3}, bob)
	for match := 1; match <= 50; match++ { // until the one with fewer wins has it
		var sums [2]int
		for range 3 {
			r.playOut()
			for seat, result := range r.Latest.Result.Seats {
				sums[seat] += result.Points
			}
		}
		if high := slices.Index(sums[:], max(sums[0], sums[1])); r.Members[high].Score.Wins == 1 && sums[0] != sums[1] {
			r.stands(fmt.Sprint(match, " decided 3"), *r.Members[high].PlayerID)
			return
		}
	}
	t.Fatal("the highest sum always had the most wins")
}

func TestLeadersWhoTieShareAMatch(t *testing.T) {
	r := matchRoom(t, "ninety_nine", table.Goal{Games: 2}, bob, cyd)
	r.lose(ada, cyd)
	r.lose(bob, cyd)
	r.stands("1 decided 2", ada, bob)
	equal(t, "the words", r.matchWords(), "The match is shared by you and Bob.")
}

func TestASoloMatchAddsUpItsGames(t *testing.T) {
	r := matchRoom(t, "yahtzee", table.Goal{Games: 1})
	r.playOut()
	r.stands("1 decided 1", ada)
	equal(t, "the words", r.matchWords(), fmt.Sprintf("You finished the match with %d points.", r.Latest.Result.Seats[0].Points))
}

func TestWhoeverHasLeftOrNeverPlayedCannotWinAMatch(t *testing.T) {
	for _, leaves := range []string{"between games", "in the last game"} {
		t.Run(leaves, func(t *testing.T) {
			r := matchRoom(t, "ninety_nine", table.Goal{Games: 3}, bob)
			r.lose(ada)
			r.lose(ada)
			if leaves == "between games" {
				r.do(table.Leave(bob), join(cyd))
				r.lose(ada)
				r.stands("1 decided 3", cyd)
				return
			}
			r.do(start(ada), table.Join(cyd, table.Seating{NextGame: true}, "", ""), table.Leave(bob))
			r.stands("1 decided 3", ada)
		})
	}

	r := matchRoom(t, "yahtzee", table.Goal{Games: 1}, bob)
	r.do(table.Join(cyd, table.Seating{SittingOut: true}, "", ""))
	r.lose(ada)
	r.stands("1 decided 1", bob) // level with Cyd, at no points
}

func TestABlackjackMatchIsBetweenTeams(t *testing.T) {
	r := matchRoom(t, "blackjack", table.Goal{Wins: 2}, bob)
	r.lose(bob)
	r.do(join(cyd))
	equal(t, "a newcomer's merit", r.Merit(r.Members[2]), 1)
	r.lose(bob)
	r.stands("1 decided 2", ada, cyd)
	equal(t, "the words", r.matchWords(), "The red team wins the match!")
	r.do(start(ada))
	equal(t, "the teams' points", len(r.TeamPoints), 0)
}

func TestTheHostBeginsAMatchBetweenGames(t *testing.T) {
	r := matchRoom(t, "ninety_nine", table.Goal{}, bob)
	equal(t, "before any game", r.do(table.BeginMatch(ada)), "match_begun")
	r.stands("1 open 0")
	equal(t, "an endless score's game", r.lose(bob), "seat_resigned seat_eliminated game_finished")
	r.refuses(refusal.NotHost, table.BeginMatch(bob))
	equal(t, "after a game", r.do(table.BeginMatch(ada)), "match_ended match_begun")
	equal(t, "the words", r.matchWords(), "The match ended with no winner.")
	r.stands("2 open 0")
	equal(t, "Ada's score", r.Members[0].Score, table.Score{})
	r.do(start(ada))
	r.refuses(refusal.GameInProgress, table.BeginMatch(ada))
}

func TestANewGoalBeginsANewMatch(t *testing.T) {
	r := matchRoom(t, "ninety_nine", table.Goal{Wins: 3}, bob)
	aim := func(goal table.Goal) table.Command { return table.Change(ada, table.Edit{Match: &goal}) }
	r.lose(bob)
	equal(t, "the same goal", r.do(r.ready(bob), aim(table.Goal{Wins: 3})), "table_changed")
	equal(t, "another", r.do(aim(table.Goal{Wins: 1})), "match_ended match_begun table_changed")
	equal(t, "Bob is ready", r.Ready(r.Members[1]), false)
	r.stands("2 open 0")
	r.lose(bob)
	equal(t, "none, after a decided match", r.do(aim(table.Goal{})), "match_begun table_changed")
	for _, bad := range []table.Goal{{Wins: -1}, {Games: table.MaxGoal + 1}, {Wins: 1, Games: 1}} {
		r.refuses(refusal.InvalidRequest, aim(bad))
	}
}

func TestAGameThatIsCalledOffDecidesNoMatch(t *testing.T) {
	r := matchRoom(t, "ninety_nine", table.Goal{Games: 1}, bob)
	r.do(start(ada), table.ShutDown)
	r.stands("1 stopped 0")
}

func TestResigningWhileAheadWinsNoSum(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "yahtzee", table.Plan{Edit: table.Edit{Match: &table.Goal{Games: 1}}})
	r.do(join(bob), start(ada))
	r.do(table.Move(ada, r.Latest, yahtzee.Roll{}, 0), table.Move(ada, r.Latest, yahtzee.Score{Category: yahtzee.Chance}, 0), table.Resign(ada, r.Latest, nil, 0))
	equal(t, "Ada has the higher sum", r.Members[0].Score.Points > r.Members[1].Score.Points, true)
	equal(t, "the winners", fmt.Sprint(r.Match().Winners), fmt.Sprint([]uuid.UUID{r.memberOf(bob)}))
}
