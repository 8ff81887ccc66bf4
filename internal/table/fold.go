package table

import (
	"maps"
	"slices"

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
	}
	return r.Game == 0
}

// ApplyToTable folds a record into the table but not into its Game. It needs only the records that
// concern the table.
func (t *Table) ApplyToTable(r game.Record) {
	t.Seq, t.At = r.Seq, r.At
	switch e := r.Event.(type) {
	case Created:
		t.Kind, t.Visibility, t.Practice, t.Settings, t.CreatedAt = e.Kind, e.Visibility, e.Practice, e.Settings, r.At
		t.HostID, t.NameID, t.InviteCode, t.NextSeed = e.HostID, e.NameID, e.InviteCode, e.NextSeed
	case Changed:
		t.Settings, t.NameID = e.Settings, e.NameID
	case MemberJoined:
		t.applyJoined(e)
	case MemberChanged:
		t.Members = slices.Clone(t.Members)
		t.member(e.MemberID).Team = &e.Team
	case MemberLeft:
		t.applyLeft(e)
	case ClosedDown:
		t.Closed = true
	case game.Started:
		t.NextSeed = e.NextSeed
		t.Latest = &GameSummary{
			ID: e.GameID, TableID: t.ID, Kind: e.Kind, Number: e.Number, Seats: e.Seats, Ranked: e.Ranked,
			FirstSeq: r.Seq, StartedAt: r.At,
		}
	case game.BotSpoke:
		t.Remarks = added(t.Remarks, remarkKey(t.Latest.Seats[r.Seat].Bot.Personality, e.Occasion), 1)
	case game.Finished:
		t.applyFinished(e)
	}
}

func (t *Table) applyJoined(e MemberJoined) {
	joined := Member{Seat: e.Seat}
	if before := t.member(e.MemberID); before != nil {
		joined.Score = before.Score
	}
	others := slices.DeleteFunc(slices.Clone(t.Members), func(m Member) bool { return m.MemberID == e.MemberID })
	t.Members = append(others, joined) //nolint:gocritic // others is a copy
}

func (t *Table) applyLeft(e MemberLeft) {
	t.Members = slices.Clone(t.Members)
	m := t.member(e.MemberID)
	m.LeftAt, t.HostID = t.Seq, e.HostID
	if e.Removed && m.IsPlayer() {
		t.InviteCode = e.InviteCode
		t.Barred = append(slices.Clone(t.Barred[max(0, len(t.Barred)+1-maxBarred):]), *m.PlayerID)
	}
	if len(t.Members)-t.Size() > maxLeft {
		earliest := t.Seq
		for _, m := range t.Members {
			if m.Left() {
				earliest = min(earliest, m.LeftAt)
			}
		}
		t.Members = slices.DeleteFunc(t.Members, func(m Member) bool { return m.LeftAt == earliest })
	}
}

func (t *Table) applyFinished(e game.Finished) {
	finished := *t.Latest
	finished.LastSeq, finished.FinishedAt, finished.Result = t.Seq, t.At, &e.Result
	t.Latest = &finished
	t.GamesPlayed++

	t.Members = slices.Clone(t.Members)
	earned := map[game.Team]int{}
	for _, result := range e.Result.Seats {
		seat := finished.Seats[result.Seat]
		if m := t.member(seat.MemberID); m != nil {
			m.Score.add(result)
		}
		if seat.Team != nil {
			earned[*seat.Team] = max(earned[*seat.Team], result.Points)
		}
	}
	for team, points := range earned {
		t.TeamPoints = added(t.TeamPoints, team, points)
	}
}

// added returns a copy of counts with n more under key.
func added[K comparable](counts map[K]int, key K, n int) map[K]int {
	more := map[K]int{}
	maps.Copy(more, counts)
	more[key] += n
	return more
}
