// Command parlor hosts Yahtzee, team Blackjack and 99 over HTTP.
package main

import (
	"os"

	"parlor/internal/cli"
)

func main() { os.Exit(cli.Main()) }
