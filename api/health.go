package api

import (
	"context"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"parlor/internal/platform/refusal"
)

func bindHealth(r router) {
	r.bind("GET /healthz", getHealth)
	r.bind("GET /readyz", r.services.getReadiness)
}

// Health is the answer to a probe that passes.
type Health struct {
	Status string `json:"status" enums:"ok"`
} //@name Health

// @ID			getHealth
// @Summary	Is the process alive?
// @Description	It does not touch the database, so it holds while that is away.
// @Tags		Operations
// @Success	200	{object}	Health
// @Router		/healthz [get]
func getHealth(c *gin.Context) {
	_ = uncharged(c).writeJSON(http.StatusOK, jsonType, Health{Status: "ok"}) // a Health always marshals
}

// @ID			getReadiness
// @Summary	Can it take requests?
// @Description	It fails while the database is away or takes no writes, and during shutdown.
// @Tags		Operations
// @Success	200	{object}	Health
// @x-codes	["unavailable"]
// @Router		/readyz [get]
func (s *services) getReadiness(c *gin.Context) {
	if err := s.ready(c.Request.Context()); err != nil {
		fail(c, err)
		return
	}
	getHealth(c)
}

func (s *services) ready(ctx context.Context) error {
	if s.draining.Err() != nil {
		return refusal.Later(refusal.Unavailable, time.Second, "This node is shutting down. Use another.")
	}
	// Probes have no limits, so those that come together share one connection.
	_, err, _ := s.probes.Do("", func() (any, error) { return nil, s.store.Ping(ctx) })
	return err
}
