package api

import (
	_ "embed"
	"net/http"

	"github.com/gin-gonic/gin"
	swaggerfiles "github.com/swaggo/files/v2"
)

//go:generate go run ./openapigen

var (
	// OpenAPI is the document that describes the API, generated from the handlers' annotations.
	//
	//go:embed openapi.json
	OpenAPI []byte
	//go:embed swagger/index.html
	swaggerPage []byte
	//go:embed swagger/start.js
	swaggerScript []byte
)

// swaggerPolicy keeps the page to this origin. Swagger UI sets styles inline and draws icons from data URLs.
const swaggerPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"

func bindDocs(r router) {
	page := func(c *gin.Context) {
		c.Header("Content-Security-Policy", swaggerPolicy)
		c.Data(http.StatusOK, "text/html; charset=utf-8", swaggerPage)
	}
	r.bind("GET /openapi.json", func(c *gin.Context) { c.Data(http.StatusOK, jsonType, OpenAPI) })
	r.bind("GET /docs", page)
	r.bind("GET /docs/", page)
	r.bind("GET /docs/start.js", func(c *gin.Context) { c.Data(http.StatusOK, "text/javascript; charset=utf-8", swaggerScript) })
	for _, name := range []string{"swagger-ui.css", "swagger-ui-bundle.js", "favicon-32x32.png"} {
		r.bind("GET /docs/"+name, func(c *gin.Context) { http.ServeFileFS(c.Writer, c.Request, swaggerfiles.FS, name) })
	}
}
