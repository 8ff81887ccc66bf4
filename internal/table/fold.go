package table

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"parlor/internal/game"
)

// Apply folds the next record of the log into the table and its latest game.
func (t *Table) Apply(catalog *game.Catalog, r game.Record) (err error) {
	switch e := r.Event.(type) {
	case Created:
		t.Rules, err = catalog.Rules(e.Kind)
	case game.Started:
		t.Game, err = catalog.Open(r)
	default:
		if r.Game != 0 {
			t.Game.Apply(r)
		}
	}
	t.ApplyToTable(r)
	return err
}

// ChangesTable reports whether a record changes more of a table than its seq and its running game.
func ChangesTable(r game.Record) bool {
	switch r.Event.(type) {
	case game.Started, game.BotSpoke, game.Finished:
		return true
	case Reacted:
		return false
	}
	return r.Game == 0
}

// ApplyToTable folds a record into the table but not into its Game. It needs only the records that
// concern the table.
func (t *Table) ApplyToTable(r game.Record) {
	if !ChangesTable(r) {
		t.passTo(r.Seq, r.At)
		return
	}
	t.moveTo(r.Seq, r.At, isNobodysDoing(r.Event))
	defer t.noteRollCall(t.rollCall())
	defer t.noteSeat()
	t.Members = slices.Clone(t.Members)
	switch e := r.Event.(type) {
	case Created:
		t.Kind, t.Visibility, t.Practice, t.BySeek, t.CreatedAt = e.Kind, e.Visibility, e.Practice, e.BySeek, r.At
		t.HostID, t.NameID, t.InviteCode, t.NextSeed = e.HostID, e.NameID, e.InviteCode, e.NextSeed
		t.Round = e.Round
		t.applySettings(e.Settings)
	case Changed:
		t.applyChanged(e)
	case HostChanged:
		t.HostID = e.HostID
	case Reseeded:
		t.applyReseeded(e)
	case ClosedDown:
		t.Closed, t.Invitations, t.Declined = true, nil, nil
		t.eachMember((*Member).forgetReady)
		t.eachMember(func(m *Member) { m.Seek = nil })
		for _, p := range e.Placings {
			t.member(p.MemberID).Placing, t.ClosedAt = &p, r.At
		}
	case MemberJoined:
		t.applyJoined(e)
	case MemberChanged:
		t.member(e.MemberID).Team = &e.Team
	case MemberReady:
		m := t.member(e.MemberID)
		m.setReady(e.Ready, e.ClientSeed, r.At)
		m.Came = t.Round != nil && (e.Ready || e.Lapsed)
	case MemberSatOut:
		t.member(e.MemberID).SatOut = e.Cause
	case MemberSatIn:
		t.member(e.MemberID).SatOut = ""
	case MemberLeaving:
		t.member(e.MemberID).Leaving = &e.Departure
	case MemberLeft:
		t.applyLeft(e)
	case Invited:
		t.dropInvitations(func(i Invitation) bool { return i.From == e.From && i.To == e.To })
		t.Invitations = append(t.Invitations, e.Invitation)
	case InvitationEnded:
		t.applyInvitationEnded(e)
	case SeekMade:
		t.applySeekMade(e)
	case MatchEnded:
		t.MatchMark.Status, t.MatchMark.Winners = e.Status, e.Winners
	case MatchBegun:
		t.applyMatchBegun(e)
	case game.ClockRestarted:
		t.ReadyWait = t.ReadyWait.Restarted(r.At)
	case ClockRunningOut:
		t.RemindedAt = r.At
	case game.Started:
		t.applyStarted(e)
	case game.BotSpoke:
		t.Remarks = added(t.Remarks, remarkKey(t.Latest.Seats[r.Seat].Bot.Personality, e.Occasion), 1)
	case game.Finished:
		t.applyFinished(e)
	}
}

// passTo goes past any number of records that do not change the table. Between games they can only
// be reactions, which leave it idle.
func (t *Table) passTo(seq int, at time.Time) {
	if seq > t.Seq {
		t.moveTo(seq, at, t.Status() != Playing)
	}
}

func (t *Table) moveTo(seq int, at time.Time, idle bool) {
	if idle {
		t.IdleSince = cmp.Or(t.IdleSince, t.At)
	} else {
		t.IdleSince = time.Time{}
	}
	t.Seq, t.At = seq, at
}

// isNobodysDoing reports whether an event leaves a table as idle as it was.
func isNobodysDoing(e game.Event) bool {
	ended, _ := e.(InvitationEnded)
	_, reseeded := e.(Reseeded)
	return reseeded || ended.Cause == Expired
}

func (t *Table) eachMember(change func(*Member)) {
	for i := range t.Members {
		change(&t.Members[i])
	}
}

func (t *Table) applySettings(s Settings) {
	if s.AutoStart && !t.Settings.AutoStart {
		t.AutoStartAt = t.At
	}
	t.Settings = s
}

func (t *Table) applyChanged(e Changed) {
	t.NameID, t.NameLocked = e.NameID, t.NameLocked || e.ByOperator
	waited := t.readyTime()
	t.applySettings(e.Settings)
	if t.readyTime() < waited && t.Settings.AutoStart { // or a shorter clock could end the wait at once
		t.ReadyWait = game.Wait{Since: t.At}
	}
	t.eachMember(func(m *Member) {
		if e.ClearsReady && !m.BelongsTo(t.HostID) {
			m.setReady(false, "", t.At) // their seeds stay, or the host could be rid of them
		}
	})
}

func (t *Table) applyJoined(e MemberJoined) {
	m := t.member(e.MemberID)
	if m == nil || m.Left() { // whoever only sat out keeps their place in the order
		joined := *cmp.Or(m, &Member{})
		t.Members = append(slices.DeleteFunc(t.Members, func(m Member) bool { return m.MemberID == e.MemberID }), joined)
		m = &t.Members[len(t.Members)-1]
	}
	*m = Member{Seat: e.Seat, Score: m.Score, Conduct: m.Conduct, Seeds: m.Seeds, NextGame: t.Status() == Playing}
	if e.SittingOut {
		m.SatOut = ByChoice
	}
	m.setReady(m.IsPlayer() && t.Round == nil, e.ClientSeed, t.At)
	t.dropInvitations(func(i Invitation) bool { return m.BelongsTo(i.To) })
}

func (t *Table) applyLeft(e MemberLeft) {
	m := t.member(e.MemberID)
	*m, t.HostID = Member{Seat: m.Seat, Score: m.Score, Conduct: m.Conduct, LeftAt: t.Seq}, e.HostID
	t.dropInvitations(func(i Invitation) bool { return m.IsPlayer() && (m.BelongsTo(i.From) || m.BelongsTo(i.To)) })
	if e.bars(*m) {
		t.InviteCode = e.InviteCode
		t.Barred = appended(t.Barred, *m.PlayerID, maxBarred)
	}
	if len(t.Members)-t.Size() > maxLeft {
		first := t.Seq
		for _, m := range t.Members {
			if m.Left() {
				first = min(first, m.LeftAt)
			}
		}
		t.Members = slices.DeleteFunc(t.Members, func(m Member) bool { return m.LeftAt == first })
	}
}

func (t *Table) applyStarted(e game.Started) {
	t.NextSeed, t.Declined = e.NextSeed, nil
	t.eachMember((*Member).forgetReady)
	t.Latest = &GameSummary{
		ID: e.GameID, TableID: t.ID, Kind: e.Kind, Number: e.Number, Seats: e.Seats, Opener: e.Opener, Ranked: e.Ranked, Stakes: e.Stakes,
		FirstSeq: t.Seq, StartedAt: t.At,
	}
	if !e.Ranked {
		t.Latest.Unranked = t.unranked(e, true)
	}
}

func (t *Table) applyFinished(e game.Finished) {
	finished := *t.Latest
	finished.LastSeq, finished.FinishedAt, finished.Result, finished.Ruling = t.Seq, t.At, &e.Result, e.Ruling
	t.Latest = &finished
	t.GamesPlayed++
	t.eachMember(func(m *Member) { m.NextGame, m.Seek = false, nil })
	if e.Result.CalledOff {
		return
	}

	earned := map[game.Team]int{}
	for _, result := range e.Result.Seats {
		seat := finished.Seats[result.Seat]
		if m := t.member(seat.MemberID); m != nil {
			m.Score.add(result)
			if t.Settings.Match != (Goal{}) {
				m.Conduct.add(finished.Verdicts()[result.Seat])
			}
		}
		if seat.Team != nil {
			earned[*seat.Team] = max(earned[*seat.Team], result.Points)
		}
	}
	for team, points := range earned {
		t.TeamPoints = added(t.TeamPoints, team, points)
	}
}

// appended returns a copy of a list with one more item, and no more than the latest so many.
func appended[T any](list []T, item T, most int) []T {
	return append(slices.Clone(list[max(0, len(list)+1-most):]), item)
}

// added returns a copy of counts with n more under key.
func added[K comparable](counts map[K]int, key K, n int) map[K]int {
	more := map[K]int{}
	maps.Copy(more, counts)
	more[key] += n
	return more
}
