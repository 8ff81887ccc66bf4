package main

import (
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// addActingPlayer lets an app call whatever takes a token. The header is no security scheme, since
// some generated clients would then fill it with the token.
func addActingPlayer(op *openapi3.Operation) {
	if slices.ContainsFunc(*op.Security, func(r openapi3.SecurityRequirement) bool { _, ok := r["token"]; return ok }) {
		op.AddParameter(openapi3.NewHeaderParameter("Parlor-Player").WithSchema(openapi3.NewStringSchema()).
			WithDescription("Only with an app's key: the external id of the player to act as."))
	}
}
