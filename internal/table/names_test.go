package table_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/yahtzee"
	"parlor/internal/table"
	"parlor/internal/table/talk"
)

// disguise spells a name differently, so that it looks the same.
func disguise(name string, luck *rand.Rand) string {
	spaces := []string{" ", "  ", "\u00a0", " \u200d", "\ufe0f \u2800"}
	return strings.ReplaceAll(name, " ", spaces[luck.IntN(len(spaces))])
}

func TestABotTakesANameThatNobodyHas(t *testing.T) {
	rules, _ := catalog.Rules(blackjack.Kind)
	for seed := range uint64(50) {
		luck, taken := rand.New(rand.NewPCG(seed, 1)), map[string]bool{}
		namesake := func() string {
			name := talk.Name(game.Smug, luck.IntN(6))
			taken[name] = true
			return disguise(name, luck)
		}
		seek := table.Seek{Player: ada, Rules: rules, MaxSeats: 6, Wishes: table.Wishes{BotsAfter: new(1)}}
		r := newRoom(t, blackjack.Kind, table.Plan{})
		r.world.names = map[uuid.UUID]string{ada: namesake()}
		create := func(plan table.Plan) {
			d, err := table.Create(ada, plan, r.now, r.world)
			if err != nil {
				t.Fatal(err)
			}
			r.Table = d.Table
		}

		switch seed % 4 {
		case 0:
			create(table.Plan{Rules: rules, Bots: []table.BotPlan{{}, {}, {Name: namesake()}}})
		case 1:
			r.world.names[bob] = namesake()
			r.do(table.Join(bob, table.Seating{SittingOut: true}, "", ""), table.AddBot(ada, table.BotPlan{Name: namesake()}))
			r.do(table.AddBot(ada, table.BotPlan{}), table.AddBot(ada, table.BotPlan{}))
		case 2:
			create(seek.Plan())
			r.world.names[bob] = namesake()
			r.do(r.seek(bob))
			r.wait(time.Second)
		case 3: // the namesakes come last
			create(table.Plan{Rules: rules, Bots: []table.BotPlan{{}, {}, {}}})
			r.do(table.AddBot(ada, table.BotPlan{Name: namesake()}))
			r.world.names[bob] = namesake()
			r.do(table.Join(bob, table.Seating{}, "", ""))
		}

		named := 0
		for _, l := range r.Labels {
			if l.Author == uuid.Nil {
				equal(t, l.Text+" is taken", taken[l.Text], false)
				taken[l.Text] = true
				named++
			}
		}
		equal(t, "bots with a default name", named, []int{2, 2, 4, 3}[seed%4])
	}
}

func TestALocalMemberComesBackByANameThatLooksTheSame(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	r.do(table.AddLocal(ada, "Zoë Lee", table.Seating{}))
	zoe := r.Members[1].MemberID
	r.do(table.Start(ada, "", nil))
	r.do(table.Resign(ada, r.Latest, new(1), 0))
	r.do(table.Unseat(ada, zoe, false), table.AddLocal(ada, "zoe\u0308  lee", table.Seating{}))
	equal(t, "her id", r.MemberIDsOf(ada)[1], zoe)
}
