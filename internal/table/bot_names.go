package table

import (
	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/table/talk"
)

// nameSet holds names as they are seen.
type nameSet map[string]bool

// claim adds and returns the first of a personality's names that is free.
func (s nameSet) claim(p game.Personality) string {
	for n := 0; ; n++ {
		name := talk.Name(p, n)
		if seen := input.Seen(name); !s[seen] {
			s[seen] = true
			return name
		}
	}
}

// selfNamed reports whether a member is a bot whose name nobody typed.
func (t *Table) selfNamed(m Member) bool {
	l, ok := t.Labels[m.MemberID]
	return ok && m.Bot != nil && l.Author == uuid.Nil
}

// nameBots gives a free name to each bot that has none yet, or whose own has come to be another member's too.
// It follows whatever brings a name to the table.
func (d *Draft) nameBots() error {
	if d.count(d.selfNamed) == 0 {
		return nil
	}
	names, err := d.world.PlayerNames(d.Players())
	if err != nil {
		return err
	}
	taken := nameSet{"": true}
	for _, name := range names {
		taken[input.Seen(name)] = true
	}
	for _, m := range d.Present() {
		if !d.selfNamed(m) {
			taken[input.Seen(d.Labels[m.MemberID].Text)] = true
		}
	}
	var namesakes []Member
	for _, m := range d.Present() {
		seen := input.Seen(d.Labels[m.MemberID].Text)
		if d.selfNamed(m) && taken[seen] {
			namesakes = append(namesakes, m)
		}
		taken[seen] = true
	}
	for _, m := range namesakes {
		if d.Labels[m.MemberID].Text != "" {
			d.emit(MemberRenamed{MemberID: m.MemberID})
		}
		d.label(m.MemberID, uuid.Nil, taken.claim(m.Bot.Personality))
	}
	return nil
}
