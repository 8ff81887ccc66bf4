package api

import (
	"sync"

	"github.com/gin-gonic/gin"

	"parlor/api/client"
	"parlor/internal/platform/static"
)

// bindLibrary serves the client library that was built with this server.
func bindLibrary(r router) {
	serve := func(route, contentType string, content func() []byte) {
		file := sync.OnceValue(func() static.File { return static.New(contentType, static.Revalidate, content()) })
		r.bind(route, func(c *gin.Context) { file().ServeHTTP(c.Writer, c.Request) })
	}
	serve("GET /client.js", "text/javascript; charset=utf-8", func() []byte { return client.Script })
	serve("GET /client.tgz", "application/gzip", client.Package)
}
