package api

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/web"
)

func (s *Server) routes() {
	v1, open, player := s.router.Group("/v1"), s.forAnyone, s.forPlayers

	v1.POST("/players", open(s.createPlayer))
	v1.GET("/players/me", player(s.getMe))
	v1.PATCH("/players/me", player(s.renameMe))
	v1.DELETE("/players/me", player(s.eraseMe))
	v1.PUT("/players/me/login", player(s.setLogin))
	v1.POST("/tokens", open(s.signIn))
	v1.DELETE("/tokens/current", player(s.signOut))
	v1.GET("/players/:id", open(s.getPlayer))
	v1.GET("/players/:id/stats", open(s.getStats))
	v1.GET("/players/:id/games", open(s.listPlayerGames))
	v1.GET("/leaderboards/:kind", open(s.getLeaderboard))

	v1.GET("/kinds", open(s.listKinds))
	v1.POST("/tables", player(s.createTable))
	v1.GET("/tables", open(s.listTables))
	v1.GET("/tables/:id", open(s.getTable))
	v1.PATCH("/tables/:id", player(s.changeTable))
	v1.DELETE("/tables/:id", player(s.closeTable))
	v1.GET("/invites/:code", open(s.getInvite))
	v1.POST("/tables/:id/members", player(s.addMember))
	v1.GET("/tables/:id/members/:member_id", open(s.getMember))
	v1.PATCH("/tables/:id/members/:member_id", player(s.changeMember))
	v1.DELETE("/tables/:id/members/:member_id", player(s.removeMember))
	v1.POST("/tables/:id/games", player(s.startGame))
	v1.GET("/tables/:id/games", open(s.listTableGames))
	v1.GET("/tables/:id/events", open(s.listTableEvents))
	v1.GET("/tables/:id/stream", open(s.streamTable))
	v1.POST("/tables/:id/stream-tickets", player(s.createTicket))

	v1.GET("/games/:id", open(s.getGame))
	v1.POST("/games/:id/resignations", player(s.resign))
	v1.GET("/games/:id/events", open(s.listGameEvents))
	v1.GET("/games/:id/replay", open(s.replayGame))
	v1.GET("/games/:id/hint", player(s.getHint))
	v1.GET("/games/:id/analysis", open(s.getAnalysis))
	v1.GET("/games/:id/export", open(s.exportGame))
	s.yahtzeeRoutes(v1)
	s.blackjackRoutes(v1)
	s.ninetyNineRoutes(v1)

	s.router.GET("/healthz", s.getHealth)
	s.router.GET("/readyz", s.getReadiness)
	s.router.GET("/metrics", s.getMetrics())
	s.docsRoutes()

	s.router.NoMethod(open(func(c *call) error {
		return refusal.New(refusal.MethodNotAllowed, "This address takes only %s.", c.Writer.Header().Get("Allow"))
	}))
	noRoute := open(func(c *call) error {
		return refusal.New(refusal.NotFound, "There is nothing at %s. The routes are listed at /docs.", input.Excerpt(c.Request.URL.Path))
	})
	client := web.Handler()
	s.router.NoRoute(func(c *gin.Context) {
		if c.Request.Method == http.MethodGet && web.Serves(c.Request.URL.Path) {
			c.Status(http.StatusOK)
			client.ServeHTTP(c.Writer, c.Request)
			return
		}
		noRoute(c)
	})
}
