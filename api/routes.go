package api

import (
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/web"
)

// router is what each resource binds its routes to.
type router struct {
	gin      *gin.Engine
	services *services
}

func (r router) bindAll() {
	// Gin lists methods in an Allow header as it first met them, so the players, who have all five, come first.
	for _, bind := range []func(router){
		bindPlayers, bindSignUps, bindTokens, bindStats, bindProgress, bindHistory, bindLeaderboards,
		bindKinds, bindTables, bindLobby, bindInviteCodes, bindMembers, bindMatches, bindReactions,
		bindInbox, bindInboxStream, bindSeeks, bindInvitations, bindBlocks, bindPush, bindAppPlayers, bindLeagues,
		bindGames, bindMoves, bindClock, bindYahtzee, bindBlackjack, bindNinetyNine,
		bindEvents, bindTableStream, bindTickets, bindReplay, bindHints, bindAnalysis, bindExports,
		bindHealth, bindDocs, bindLibrary, bindOthers,
	} {
		bind(r)
	}
}

// handler answers a call, or returns the error to answer it with.
type handler func(c *call) error

// forPlayers binds a route, as in "GET /v1/games/:id", that needs a token.
func (r router) forPlayers(route string, h handler) { r.bind(route, r.serve(h, players)) }

// forPlayersEvenBanned binds a route to a player's own data or token, which no ban takes from them.
func (r router) forPlayersEvenBanned(route string, h handler) {
	r.bind(route, r.serve(h, playersEvenBanned))
}

// forAnyone binds a route that needs no token, though a wrong one is still refused.
func (r router) forAnyone(route string, h handler) { r.bind(route, r.serve(h, anyone)) }

// forApps binds a route that needs an app's key.
func (r router) forApps(route string, h handler) { r.bind(route, r.serve(h, apps)) }

// bind binds a route as it is, with no limits and no caller.
func (r router) bind(route string, h gin.HandlerFunc) {
	method, path, _ := strings.Cut(route, " ")
	r.gin.Handle(method, path, h)
}

func (r router) serve(h handler, who audience) gin.HandlerFunc {
	return func(g *gin.Context) {
		c := &call{Context: g, presenter: presenter{services: r.services}, job: g.Request.Context()}
		defer c.dismiss()
		err := c.admit(who)
		if err == nil {
			err = h(c)
		}
		if refusal.CodeOf(err) == refusal.RateLimited {
			c.coolDown()
		}
		if err != nil {
			fail(g, err)
		}
	}
}

// bindOthers gives what matches no route to the web client, or refuses it.
func bindOthers(r router) {
	r.gin.NoMethod(r.serve(func(c *call) error {
		return refusal.New(refusal.MethodNotAllowed, "This address takes only %s.", c.Writer.Header().Get("Allow"))
	}, anyone))
	noRoute := r.serve(func(c *call) error {
		return refusal.New(refusal.NotFound, "There is nothing at %s. The routes are listed at /docs.", input.Excerpt(c.Request.URL.Path))
	}, anyone)
	client := web.Handler()
	r.gin.NoRoute(func(c *gin.Context) {
		if c.Request.Method == http.MethodGet && web.Serves(c.Request.URL.Path) {
			c.Status(http.StatusOK)
			client.ServeHTTP(c.Writer, c.Request)
			return
		}
		noRoute(c)
	})
}
