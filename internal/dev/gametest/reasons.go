package gametest

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
)

// movesPerStep is how many moves are judged for each step of a game, on average. Positions that have more take turns.
const movesPerStep = 5

// testReasons judges every legal move of positions in random games, as a person may try any of them.
func (s Suite) testReasons(t *testing.T) {
	var scales []*regexp.Regexp
	for _, pattern := range s.Scales {
		scales = append(scales, regexp.MustCompile(strings.ReplaceAll(pattern, "#", `\d+(?:\.\d+)?`)))
	}
	told := map[game.LessonCode]bool{}
	s.eachGame(t, gamesPerTable, func(t *testing.T, p *player) {
		p.resignRate = 0 // to reach the positions that come late
		p.playOut(func() {
			for _, seat := range firstOf(p.Game().State.Waiting()) {
				if sight := p.Game().State.Sight(seat); p.luck.IntN(len(sight.Moves())) < movesPerStep {
					for _, l := range lessonsOf(sight, s.Rules.Info().Unit) {
						told[l.Code()] = true
						checkSentence(t, l.Tell(game.You), JSON(t, l))
						checkScales(t, l.Tell(game.You), scales)
					}
				}
			}
		})
	})
	var listed []game.LessonCode
	for _, lesson := range s.Rules.Lessons() {
		listed = append(listed, lesson.Code())
	}
	if slices.Sort(listed); !slices.Equal(slices.Sorted(maps.Keys(told)), listed) {
		t.Errorf("the rules list the lessons %v, but the games gave %v", listed, told)
	}
}

// lessonsOf lists the lesson of each move that is a mistake.
func lessonsOf(sight game.Sight, unit game.Unit) (lessons []game.Lesson) {
	ranked := sight.Rank()
	for _, move := range ranked {
		if l := game.Judge(sight, ranked, move, unit).Lesson; l != nil && l.Code() != game.PlayedToWinCode {
			lessons = append(lessons, l)
		}
	}
	return lessons
}

// checkScales reads the numbers as they are written. Some scale must weigh them, and each that does must tip toward the better move.
func checkScales(t *testing.T, sentence string, scales []*regexp.Regexp) {
	weighed := false
	for _, scale := range scales {
		pans := map[string]float64{}
		for _, groups := range scale.FindAllStringSubmatch(sentence, -1) {
			for i, name := range scale.SubexpNames() {
				number, _ := strconv.ParseFloat(groups[i], 64) // 0 for a group that took no part
				pans[name] += number
			}
		}
		if len(pans) > 0 && pans["pro"] <= pans["con"] {
			t.Fatalf("%q gives %v for the better move, and %v against it", sentence, pans["pro"], pans["con"])
		}
		weighed = weighed || len(pans) > 0
	}
	if !weighed {
		t.Fatalf("%q does not compare the two moves", sentence)
	}
}

var (
	figure = regexp.MustCompile(`\d+(\.\d+)?(e-\d+)?`)
	said   = regexp.MustCompile(`(under )?(\d+(?:\.(\d+))?)(%?)`)
)

// checkSentence wants each number in the words to be one of the figures, rounded.
func checkSentence(t *testing.T, sentence, figures string) {
	for _, parts := range said.FindAllStringSubmatch(sentence, -1) {
		number, _ := strconv.ParseFloat(parts[2], 64)
		if !slices.ContainsFunc(figure.FindAllString(figures, -1), func(text string) bool {
			x, _ := strconv.ParseFloat(text, 64)
			if parts[4] == "%" {
				x *= 100
			}
			return math.Abs(x-number) <= 0.5001*math.Pow10(-len(parts[3])) || (parts[1] != "" && x < number)
		}) {
			t.Fatalf("%q says %s, which is not among %s", sentence, parts[0], figures)
		}
	}
}
