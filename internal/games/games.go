// Package games lists the games that Parlor hosts.
package games

import (
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
)

// Catalog holds every game.
func Catalog() *game.Catalog {
	return game.NewCatalog(
		yahtzee.Rules,
		blackjack.Rules,
		ninetynine.Rules,
	)
}
