package table

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// realDice reports whether the players throw their own dice under those options, which the table has accepted.
func (t *Table) realDice(data json.RawMessage) bool {
	options, err := t.Rules.Options(data)
	return err == nil && game.RealDice(options)
}

// Practising reports whether the table's running or next game is practice.
func (t *Table) Practising() bool { return t.Practice || t.realDice(t.Settings.Options) }

// WasPractice reports whether one of the table's games is.
func (t *Table) WasPractice(g *GameSummary) bool { return t.Practice || g.Unranked == ForPractice }

func (t *Table) checkBotsCanRoll() error {
	if t.realDice(t.Settings.Options) {
		return refusal.New(refusal.RealDice, "A bot cannot throw real dice. Turn the option real_dice off, or play without it.")
	}
	return nil
}

// checkRealDice refuses an edit that would leave real dice with a bot or ask for a clock.
func (t *Table) checkRealDice(edit Edit) error {
	switch {
	case edit.MoveSeconds != nil:
		return refusal.Field("move_seconds", "must be left out, since a game with real dice has no clock")
	case edit.Clock != nil && *edit.Clock:
		return refusal.Field("clock", "cannot be true, since a game with real dice has none")
	case t.count(func(m Member) bool { return m.Bot != nil }) > 0:
		return refusal.Field("options.real_dice", "cannot be true while a bot is at the table; remove it first")
	}
	return nil
}
