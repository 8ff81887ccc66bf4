package main

import (
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"parlor/internal/webhook"
)

// addActingPlayer lets an app call whatever takes a player's token. The header is no security scheme,
// since some generated clients would then fill it with the token.
func addActingPlayer(route string, op *openapi3.Operation) {
	if len(*op.Security) > 0 && !strings.HasPrefix(route, "/v1/app/") {
		op.AddParameter(openapi3.NewHeaderParameter("Parlor-Player").WithSchema(openapi3.NewStringSchema()).
			WithDescription("Only with an app's key: the external id of the player to act as."))
	}
}

// addWebhooks describes them as the callback of putting a player, since OpenAPI 3.0 has no other place for them.
func addWebhooks(doc *openapi3.T, examples []webhook.Body) {
	media := openapi3.NewMediaType().WithSchemaRef(ref("Webhook"))
	media.Examples = openapi3.Examples{}
	for _, w := range examples {
		media.Examples[w.Type] = &openapi3.ExampleRef{Value: &openapi3.Example{Value: w}}
	}
	post := &openapi3.Operation{
		OperationID: "receiveWebhook",
		Summary:     "What happened to your app's players",
		Description: "Sent to the URL that the operator has set for your app, as the Standard Webhooks specification describes. " +
			"Each arrives at least once, in no order. One about a turn or a waiting table that is no longer true may be dropped.",
		Security:    &openapi3.SecurityRequirements{},
		RequestBody: &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithRequired(true).WithContent(openapi3.Content{"application/json": media})},
		Responses: openapi3.NewResponses(
			openapi3.WithName("2XX", openapi3.NewResponse().WithDescription("You have taken it.")),
			openapi3.WithName("default", openapi3.NewResponse().WithDescription("It is sent again, for a day. So too if you take over 8 s to answer.")),
		),
	}
	for _, h := range [][2]string{
		{"webhook-id", "The same on each try."},
		{"webhook-timestamp", "When this try was made, in seconds since 1970."},
		{"webhook-signature", "One for each of your app's secrets. Check it with a Standard Webhooks library."},
	} {
		post.AddParameter(openapi3.NewHeaderParameter(h[0]).WithDescription(h[1]).WithRequired(true).WithSchema(openapi3.NewStringSchema()))
	}
	doc.Paths.Value("/v1/app/players/{external_id}").Put.Callbacks = openapi3.Callbacks{
		"webhooks": {Value: openapi3.NewCallback(openapi3.WithCallback("https://example.com/your-webhook-url", &openapi3.PathItem{Post: post}))},
	}
}
