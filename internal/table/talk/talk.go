// Package talk gives bots their names, and their remarks at the end of a game.
//
// A line depends on nothing but its number, so it cannot give away a card, and it names nobody.
package talk

import (
	"embed"
	"strconv"
	"strings"

	"parlor/internal/game"
)

//go:embed lines/*.txt
var files embed.FS

// voice is how one personality is named, and what it says.
type voice struct {
	titles, surnames []string
	lines            map[game.Occasion][]string
}

var voices = map[game.Personality]voice{
	game.Polite: {
		titles: []string{"Miss", "Mr", "Aunt", "Uncle", "Nurse"},
		surnames: strings.Fields(`Marigold Pleasance Teacake Goodfellow Primrose Crumpet Merriweather Doily Fairplay Honeywell
			Bluebell Muffin Lovelace Kindling Buttercup Shortbread Meadowsweet Cardigan Lavender Wellwisher`),
		lines: script("polite"),
	},
	game.Smug: {
		titles: []string{"Baron", "Duchess", "Professor", "Countess", "Sir"},
		surnames: strings.Fields(`Toldyouso Peacock Knowall Highbrow Preen Monocle Swagger Topdrawer Gloatley Smirkington
			Vainglory Cleverclogs Laurels Hindsight Strutt Loftus Encore Pomp Uppercrust Flawless`),
		lines: script("smug"),
	},
	game.Grumpy: {
		titles: []string{"Old", "Granny", "Sergeant", "Captain", "Grandpa"},
		surnames: strings.Fields(`Grumbles Nettle Crabapple Harrumph Drizzle Thistle Mutter Vinegar Scowl Barnacle
			Humbug Bramble Gristle Sourdough Mildew Cobweb Glower Prickle Porridge Rustbucket`),
		lines: script("grumpy"),
	},
}

// script reads a personality's file, in which a heading such as [won] comes before that occasion's lines.
func script(name string) map[game.Occasion][]string {
	text, err := files.ReadFile("lines/" + name + ".txt")
	if err != nil {
		panic(err) // the file is part of the program
	}
	lines := map[game.Occasion][]string{}
	var occasion game.Occasion
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, "["):
			occasion = game.Occasion(strings.Trim(line, "[]"))
		case line != "":
			lines[occasion] = append(lines[occasion], line)
		}
	}
	return lines
}

// Name is the n-th bot name of a personality, for n from 0. They all differ, from the hundredth on by a number.
func Name(p game.Personality, n int) string {
	v := voices[p]
	lap, i := n/len(v.surnames), n%len(v.surnames)
	name := v.titles[(lap+i)%len(v.titles)] + " " + v.surnames[i]
	if round := lap / len(v.titles); round > 0 {
		name += " " + strconv.Itoa(round+1)
	}
	return name
}

// Line is the n-th line of a personality for an occasion, for n from 0. After the last comes the first.
func Line(p game.Personality, o game.Occasion, n int) string {
	lines := voices[p].lines[o]
	return lines[n%len(lines)]
}
