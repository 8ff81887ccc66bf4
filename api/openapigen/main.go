// Command openapigen writes openapi.json from the swag annotations of package api, in whose folder it runs.
//
// swag writes Swagger 2.0, which has no unions and no null. So this converts its output to
// OpenAPI 3, and adds what follows from the list of games and from these annotations:
//
//	@x-codes ["not_host"]      the refusals beyond those that any such route can give
//	@x-move "roll"             the route makes that move, and has the refusals of one
//	@x-kind "yahtzee"          it answers with that kind's member of a union
//	@x-no-token true           a client should send none, where others may
//	@x-examples [{…}]          bodies to try, each a summary and a value
//	@x-paged true              it takes limit and cursor
//	@x-as-seat true            it takes as_seat
//	@x-ranked true             it takes by and period
//
// A field's extensions tag may hold:
//
//	x-nullable                 it may be null
//	x-nullable-items           so may its items
//	x-keys=Category            it is a map, whose keys are of that enum
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/swaggo/swag"

	"parlor/internal/games"
)

//go:embed introduction.md
var introduction string

// sources are the packages that hold wire types.
var sources = []string{
	".", "../internal/game", "../internal/games", "../internal/table", "../internal/stats", "../internal/export", "../internal/platform/refusal",
	"../internal/account", "../internal/wire", "../internal/webhook", "../internal/league",
}

// textTypes marshal as strings, which swag cannot tell from their declarations.
var textTypes = map[string]string{
	"uuid.UUID": "string", "input.Name": "string", "parlor/internal/game.Card": "string", "parlor/internal/game.Rank": "string",
}

func main() {
	document, err := generate()
	if err == nil {
		err = os.WriteFile("openapi.json", document, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() ([]byte, error) {
	parser := swag.New(swag.SetOverrides(textTypes), swag.SetStrict(true), swag.SetDebugger(log.New(io.Discard, "", 0)))
	parser.RequiredByDefault = true
	if err := parser.ParseAPIMultiSearchDir(sources, "docs.go", 100); err != nil {
		return nil, err
	}
	variants, err := findVariants(parser, games.Catalog())
	if err != nil {
		return nil, err
	}
	doc, err := convert(parser)
	if err != nil {
		return nil, err
	}
	describe(doc)
	schemas := doc.Components.Schemas
	if err := errors.Join(addGrowingLists(schemas, variants), addKinds(schemas, variants.kinds)); err != nil {
		return nil, err
	}
	mendSchemas(schemas)
	keepGrowingLists(schemas)
	addUnions(doc, variants)
	unwrapUnions(schemas)
	if err := addAnswers(doc, games.Catalog()); err != nil {
		return nil, err
	}
	completeOperations(doc)
	dropUnused(doc)

	data, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		return nil, err
	}
	// Reading it back resolves every reference, and checks every example against its schema.
	loaded, err := openapi3.NewLoader().LoadFromData(data)
	if err == nil {
		err = loaded.Validate(context.Background())
	}
	if err != nil {
		return nil, fmt.Errorf("the document is not valid: %w", err)
	}
	return append(data, '\n'), nil
}

func convert(parser *swag.Parser) (*openapi3.T, error) {
	data, err := json.Marshal(parser.GetSwagger())
	if err != nil {
		return nil, err
	}
	var v2 openapi2.T
	if err := json.Unmarshal(data, &v2); err != nil {
		return nil, err
	}
	v2.Consumes, v2.Produces = []string{"application/json"}, []string{"application/json"}
	return openapi2conv.ToV3(&v2)
}

func describe(doc *openapi3.T) {
	doc.Info = &openapi3.Info{Title: "Parlor", Version: "1", Description: introduction}
	doc.Servers = openapi3.Servers{{URL: "/"}}
	doc.Components.SecuritySchemes = openapi3.SecuritySchemes{"token": {Value: &openapi3.SecurityScheme{
		Type: "http", Scheme: "bearer", Description: "The token from POST /v1/players or POST /v1/tokens, or an app's key.",
	}}}
	doc.Tags = openapi3.Tags{
		{Name: "Players", Description: "Guests, logins and tokens."},
		{Name: "Tables", Description: "Where people and bots gather for a series of games, and their score is kept."},
		{Name: "Between tables", Description: "Find an opponent, invite a friend, and learn whose turn it is."},
		{Name: "Leagues", Description: "Private groups that play in rounds, with standings and seasons."},
		{Name: "Games", Description: "What all kinds share."},
		{Name: "Yahtzee", Description: "Five dice and thirteen boxes, for one to four."},
		{Name: "Blackjack", Description: "Two teams vote on their hands. There is no dealer."},
		{Name: "99", Description: "Keep the count at 99 or less. The last one in wins."},
		{Name: "Live", Description: "See each move as it happens."},
		{Name: "Replay", Description: "The log, and what can be learned from it."},
		{Name: "History", Description: "Past games, stats and leaderboards."},
		{Name: "Apps", Description: "For a backend that brings its own users, and is told what happens to them. Authorize with the key from `parlor admin app add`."},
		{Name: "Operations", Description: "For whoever runs the server."},
	}
}
