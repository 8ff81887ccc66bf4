package table

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Tell puts one of the table's own events into words for a player, or for a stranger with uuid.Nil.
func (t *Table) Tell(e game.Event, reader uuid.UUID, name func(game.Seat) string) game.Words {
	n := narrator{t, reader, name}
	w := n.tell(e.Redact(game.NoSeat, game.Viewer{}))
	w.News = w.News && n.player(reader) == game.You
	return w
}

type narrator struct {
	table  *Table
	reader uuid.UUID
	name   func(game.Seat) string
}

func (n narrator) tell(e game.Event) (w game.Words) {
	switch e := e.(type) {
	case Created:
		w.Text = n.player(e.HostID).Name + " opened the table."
		if e.Round != nil {
			w.Text = fmt.Sprintf("The league made this table for round %d.", e.Round.Number)
		}
	case Changed:
		w = tellChange(e)
		w.News = w.News && n.reader != n.table.HostID
	case HostChanged:
		w = n.tellNewHost(e.HostID)
	case Reseeded:
		w.Text, w.Note, w.News = "The server was restored.", "A game that was under way counts for nothing.", true
	case ClosedDown:
		w = n.tellClosing(e)
	case MatchEnded:
		w = n.tellMatchEnded(e)
	case MatchBegun:
		w.Text = "A new match begins, with every score at nothing."
	case game.ClockRestarted:
		w = e.Words()
	case ClockRunningOut:
		w.Text, w.Minor = "A quarter of the time for this move is left.", true
	case Invited:
		w.Text, w.Minor = n.player(e.From).Name+" sent an invitation.", true
	case InvitationEnded:
		w.Text, w.Minor = n.player(e.From).Whose+" invitation "+invitationEnds[e.Cause]+".", true
	default:
		w = n.tellOfMember(e)
	}
	return w
}

func (n narrator) tellNewHost(id uuid.UUID) game.Words {
	host := n.player(id)
	return game.Words{Text: host.Is() + " now the host.", News: host == game.You && !n.table.Arranged()}
}

// tellClosing reads the cause off the table, which stays as it was when it closed.
func (n narrator) tellClosing(e ClosedDown) (w game.Words) {
	switch t := n.table; {
	case e.ByOperator:
		w.Text, w.News = "Whoever runs this server closed the table.", true
	case t.Round != nil:
		w.Text = "This table is closed."
	case t.count(Member.IsPlayer) == 0:
		w.Text = "The table closed, since nobody was left at it."
	case t.Settings.AutoStart && t.Latest == nil && t.At.Sub(t.AutoStartAt) >= UnusedLife:
		w.Text = "The table closed, after a week without a game."
	default:
		w.Text = "The host closed the table."
	}
	for _, p := range e.Placings {
		if n.member(p.MemberID) == game.You {
			w.Note = fmt.Sprintf("Your points in the league’s round: %d.", p.Points)
		}
	}
	return w
}

var invitationEnds = map[InvitationEnd]string{Declined: "was declined", Withdrawn: "was withdrawn", Expired: "ran out"}

func tellChange(e Changed) game.Words {
	switch {
	case e.ByOperator:
		return game.Words{Text: "Whoever runs this server renamed the table."}
	case e.ClearsReady:
		return game.Words{Text: "The host changed the clock or the rules.", Note: "Whoever was ready must say so again.", News: true}
	}
	return game.Words{Text: "The host changed the table’s settings."}
}

func (n narrator) tellOfMember(e game.Event) (w game.Words) {
	switch e := e.(type) {
	case MemberJoined:
		who := n.member(e.MemberID)
		w.Text, w.News = who.Name+" joined the table.", IsPlayer(e.Seat) && who != game.You
		if e.SittingOut {
			w.Text = who.Name + " joined, to watch."
		}
	case MemberChanged:
		w.Text = n.member(e.MemberID).Is() + " now on the " + string(e.Team) + " team."
	case MemberReady:
		w = tellReadiness(n.member(e.MemberID), e)
	case MemberSatOut:
		who := n.member(e.MemberID)
		w.Text, w.News = who.Name+" will sit out the next game.", who == game.You && e.Cause != ByChoice
	case MemberSatIn:
		w.Text = n.member(e.MemberID).Name + " will play the next game."
	case MemberLeaving:
		who := n.member(e.MemberID)
		w.Text, w.News = who.Name+" will leave when this game ends.", true
		if e.Removed {
			w.Text = who.Name + " will be removed by the host when this game ends."
		}
	case MemberLeft:
		w = tellDeparture(n.member(e.MemberID), e.Departure)
		if host := n.tellNewHost(e.HostID); e.NewHost && host.News {
			w.Note, w.News = host.Text, true
		}
	case Reacted:
		if e.Text != nil {
			w.Text = n.member(*e.MemberID).Name + " said “" + *e.Text + "”"
		}
	}
	return w
}

func tellReadiness(who game.Person, e MemberReady) game.Words {
	switch {
	case e.Ready:
		return game.Words{Text: who.Is() + " ready to play."}
	case e.Lapsed:
		return game.Words{Text: who.Whose + " offer to play has ended.", News: who == game.You}
	}
	return game.Words{Text: who.Is() + " no longer ready."}
}

func tellDeparture(who game.Person, d Departure) game.Words {
	switch {
	case d.Removed:
		return game.Words{Text: "The host removed " + who.Object + " from the table.", News: who == game.You}
	case d.Lapsed:
		return game.Words{Text: who.Whose + " search for a game has ended.", News: who == game.You}
	}
	return game.Words{Text: who.Name + " left the table."}
}

func (n narrator) member(id uuid.UUID) game.Person {
	return n.find(func(m Member) bool { return m.MemberID == id })
}

func (n narrator) player(id uuid.UUID) game.Person {
	return n.find(func(m Member) bool { return m.IsPlayer() && m.BelongsTo(id) })
}

func (n narrator) find(is func(Member) bool) game.Person {
	i := slices.IndexFunc(n.table.Members, is)
	switch {
	case i < 0: // a table forgets those who left long ago
		return game.Called("Someone")
	case n.table.Members[i].IsPlayer() && n.table.Members[i].BelongsTo(n.reader):
		return game.You
	}
	return game.Called(n.name(n.table.Members[i].Seat))
}

func (n narrator) tellMatchEnded(e MatchEnded) game.Words {
	var (
		names []string
		teams []game.Team
	)
	for _, s := range e.Scores {
		if slices.Contains(e.Winners, s.MemberID) {
			names, teams = append(names, n.member(s.MemberID).Object), append(teams, s.Side())
		}
	}
	slices.Sort(teams)
	teams = slices.Compact(teams)
	w := game.Words{News: true}
	switch {
	case len(names) == 0:
		return game.Words{Text: "The match ended with no winner.", Minor: e.Goal == Goal{}}
	case len(e.Scores) == 1:
		w.Text = n.member(e.Winners[0]).Name + " finished the match with " + game.Count(e.Scores[0].Score.Points, "point") + "."
	case len(teams) > 1:
		w.Text = "The teams share the match."
	case teams[0] != game.NoTeam:
		w.Text = "The " + string(teams[0]) + " team wins the match!"
	case len(names) == 1:
		w.Text = n.member(e.Winners[0]).Does("win") + " the match!"
	default:
		w.Text = "The match is shared by " + game.List(names) + "."
	}
	return w
}
