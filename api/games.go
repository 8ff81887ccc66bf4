package api

import (
	"net/http"
	"strconv"
	"unicode/utf8"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func bindGames(r router) {
	r.forPlayers("POST /v1/tables/:id/games", startGame)
	r.forAnyone("GET /v1/games/:id", getGame)
}

// maxSeedText is the most characters in a seed or a client seed.
const maxSeedText = 256

// seedRequest is a player's part in the next game's chance.
type seedRequest struct {
	ClientSeed string `json:"client_seed,omitempty" maxLength:"256"` // Send something random: then nobody else can have chosen the next game's dice. It is public for ever, and stays in the log even if you erase yourself, so put nothing personal in it.
}

func (r seedRequest) check() error { return checkSeedText("client_seed", r.ClientSeed) }

type startRequest struct {
	seedRequest
	Seed *string `json:"seed,omitempty" maxLength:"256"` // At a practice table, the same seed and moves give the same game.
} //@name StartRequest

func (r startRequest) check() error {
	if err := r.seedRequest.check(); err != nil || r.Seed == nil {
		return err
	}
	return checkSeedText("seed", *r.Seed)
}

func checkSeedText(field, text string) error {
	if utf8.RuneCountInString(text) > maxSeedText {
		return refusal.Field(field, "must be at most %d characters", maxSeedText)
	}
	if err := input.Printable(text); err != nil {
		return refusal.Field(field, "%v", err)
	}
	return nil
}

// @ID			startGame
// @Summary	Start a game, or a rematch
// @Description	The host starts a table's first game, and any member a later one. At a public table, so may a member who has been ready for five minutes. Starting says that you are ready, and seats you again after a time-out.
// @Tags		Games
// @Security	token
// @Param		id		path		string			true	"The table's id."	format(uuid)
// @Param		body	body		startRequest	false	" "
// @Success	201		{object}	Game
// @x-codes	["not_host","not_a_member","practice_only","game_in_progress","table_closed","table_full","not_enough_players","not_ready"]
// @x-examples	[{"summary":"With a client seed","value":{"client_seed":"type anything here"}},{"summary":"A repeatable game, at a practice table","value":{"seed":"demo"}}]
// @Router		/v1/tables/{id}/games [post]
func startGame(c *call) error {
	var body startRequest
	if err := c.decodeAbout(&body, c.checkTable); err != nil {
		return err
	}
	outcome, err := c.command(body, table.Start(c.Player, body.ClientSeed, body.Seed))
	if err != nil {
		return err
	}
	g := outcome.Table.Latest
	if g.FirstSeq > outcome.Seq { // a retry, and later games have begun
		then, err := c.engine.TableAfter(c.ctx(), outcome)
		if err != nil {
			return err
		}
		g = then.Latest
	}
	return c.answerGame(outcome, g, http.StatusCreated)
}

// answerGame shows a game as the caller's command left it.
func (c *call) answerGame(outcome engine.Outcome, g *table.GameSummary, status int) error {
	moment, err := c.engine.GameAt(c.ctx(), outcome.Table, g, outcome.Seq)
	if err != nil {
		return err
	}
	if g, err = c.engine.Summary(c.ctx(), outcome.Table, g.Number); err != nil { // the command may have ended it
		return err
	}
	p, err := c.perspective(c.ctx(), outcome.Table, g, game.ViewerOf(g.Seats, c.Player))
	if err != nil {
		return err
	}
	if status == http.StatusCreated {
		c.Header("Location", "/v1/games/"+g.ID.String())
	}
	parts, err := c.games.encode(p, moment, p.yours(moment, moment.At, c.engine.Now()))
	if err != nil {
		return err
	}
	return c.answerEncoded(status, parts)
}

// @ID			getGame
// @Summary	Read a game
// @Tags		Games
// @Param		id		path		string	true	"The game's id."	format(uuid)
// @Param		at		query		int		false	"Show the game as it stood after the event with this seq."	minimum(1)
// @Success	200		{object}	Game
// @x-as-seat	true
// @Router		/v1/games/{id} [get]
func getGame(c *call) error {
	q := c.query()
	at := q.number("at", 0, 1, maxSeq)
	p, err := c.pathPerspective(q)
	if err != nil {
		return err
	}
	seq, show := p.lastSeq(c.Player), func(moment *game.Game) Game { return p.present(moment, c.engine.Now()) }
	if at != 0 {
		if err := p.checkAt(at, c.Player); err != nil {
			return err
		}
		seq, show = at, p.past
	}
	moment, err := c.engine.GameAt(c.ctx(), p.table, p.game, seq)
	if err != nil {
		return err
	}
	return c.ok(show(moment))
}

// lastSeq is how far a player may know that the table's log has come.
func (p perspective) lastSeq(player uuid.UUID) int {
	if !p.table.ReadableBy(player) {
		return p.game.LastSeq
	}
	return p.table.Seq
}

func (p perspective) checkAt(at int, player uuid.UUID) error {
	if last := p.lastSeq(player); at < p.game.FirstSeq || at > last {
		return refusal.New(refusal.MalformedRequest, "at must be from %d, where this game starts, to %d.", p.game.FirstSeq, last)
	}
	return nil
}

// pathGame reads the game that the path names, with its table, if the caller may.
func (c *call) pathGame() (*table.Table, *table.GameSummary, error) {
	located, err := c.engine.Locate(c.ctx(), c.pathID("id"))
	if err != nil {
		return nil, nil, err
	}
	t, err := c.readTable(located.TableID)
	if err != nil {
		return nil, nil, err
	}
	if !t.GameReadableBy(located, c.Player) {
		return nil, nil, table.ErrNoGame
	}
	g, err := c.engine.Summary(c.ctx(), t, located.Number)
	if err == nil && g.ID != located.ID { // the database went back in time, and another game took its number
		err = table.ErrNoGame
	}
	return t, g, err
}

func (c *call) checkGame() error {
	_, _, err := c.pathGame()
	return err
}

// pathPerspective is how the caller sees the game that the path names, or the view that as_seat asks
// for. It reads the query last, and reports its fault.
func (c *call) pathPerspective(q *query) (perspective, error) {
	asSeat := q.text("as_seat")
	seat, err := strconv.Atoi(asSeat)
	if asSeat != "" && (err != nil || seat < 0) {
		if asSeat, err = input.OneOf(asSeat, []string{"spectator", "all"}); err != nil {
			q.refuse("as_seat", "must be a seat's number, spectator or all")
		}
	}
	if q.err != nil {
		return perspective{}, q.err
	}
	t, g, err := c.pathGame()
	if err != nil {
		return perspective{}, err
	}
	viewer := t.ViewerIn(g, c.Player)
	switch {
	case asSeat == "":
	case seat >= len(g.Seats):
		return perspective{}, refusal.New(refusal.MalformedRequest, "as_seat must be below %d, the number of seats in this game.", len(g.Seats))
	case g.Result == nil:
		return perspective{}, errGameNotOver
	case asSeat == "spectator" || asSeat == "all":
		viewer = game.Viewer{All: asSeat == "all"}
	default:
		viewer = game.ViewerAt(g.Seats, seat)
	}
	return c.perspective(c.ctx(), t, g, viewer)
}

var errGameNotOver = refusal.New(refusal.GameNotOver, "This game is still being played, so its secrets are kept. Ask again when it ends.")

// pathFinished reads the finished game that the path names.
func (c *call) pathFinished(q *query) (perspective, error) {
	p, err := c.pathPerspective(q)
	if err == nil && p.game.Result == nil {
		err = errGameNotOver
	}
	return p, err
}
