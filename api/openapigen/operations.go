package main

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"parlor/api"
	"parlor/internal/games"
	"parlor/internal/platform/refusal"
	"parlor/internal/stats"
)

// keyedRoutes are those whose writes take a retry key.
var keyedRoutes = regexp.MustCompile(`^/v1/(tables|games|seeks|leagues|app|players/me/(blocks|push-subscription|sign-in-codes|stream-tickets))`)

func completeOperations(doc *openapi3.T) {
	for route, item := range doc.Paths.Map() {
		for method, op := range item.Operations() {
			retries := method != http.MethodGet && keyedRoutes.MatchString(route)
			addParameters(op, retries)
			addExamples(op)
			addSuccess(op)
			addProblems(op, codesOf(route, op, retries))
			op.Security = securityOf(route, op)
			addActingPlayer(route, op)
			op.Extensions = nil
		}
	}
}

func securityOf(route string, op *openapi3.Operation) *openapi3.SecurityRequirements {
	switch {
	case op.Security != nil:
		return op.Security
	case op.Extensions["x-no-token"] != nil || !strings.HasPrefix(route, "/v1/"):
		return &openapi3.SecurityRequirements{}
	}
	return &openapi3.SecurityRequirements{{}, {"token": {}}}
}

func addParameters(op *openapi3.Operation, retries bool) {
	if op.Extensions["x-history"] != nil {
		filter := func(name, description string, schema *openapi3.Schema) {
			op.AddParameter(openapi3.NewQueryParameter(name).WithDescription(description).WithSchema(schema))
		}
		filter("kind", "Only games of this kind.", openapi3.NewStringSchema())
		filter("status", "Only games that stand so.", enum("playing", "finished").Value)
		filter("opponent", "Only games against this player: an id, or me.", openapi3.NewStringSchema())
		filter("since", "Leave out games that finished before this time, such as 2030-01-16T12:00:00Z, or before this date in UTC.", openapi3.NewStringSchema())
	}
	for _, p := range op.Parameters {
		if p.Value.Name == "kind" {
			p.Value.Schema.Value.Enum = enum(games.Catalog().Kinds()...).Value.Enum
		}
	}
	if op.Extensions["x-ranked"] != nil {
		op.AddParameter(choice("by", "What to sort by. Each kind lists its own in `boards`. By rating, only established ones are listed.", stats.Measures))
		op.AddParameter(choice("period", "This calendar month or week (from Monday), in UTC. It makes no difference by rating.", stats.Periods))
		op.AddParameter(openapi3.NewQueryParameter("app").WithDescription("Only one app's players: its id, or me for your own app.").
			WithSchema(openapi3.NewStringSchema()))
	}
	if op.Extensions["x-paged"] != nil {
		op.AddParameter(openapi3.NewQueryParameter("limit").WithDescription("The most items. A page ends early rather than pass 256 KB, so go by next_cursor.").
			WithSchema(openapi3.NewIntegerSchema().WithMin(1).WithMax(200).WithDefault(50)))
		op.AddParameter(openapi3.NewQueryParameter("cursor").WithDescription("The next_cursor of the page before.").
			WithSchema(openapi3.NewStringSchema()))
	}
	if op.Extensions["x-as-seat"] != nil {
		op.AddParameter(openapi3.NewQueryParameter("as_seat").WithSchema(openapi3.NewStringSchema()).
			WithDescription("Once the game has ended, see it as a seat's number, as `spectator`, or with `all` cards open."))
	}
	if retries {
		op.AddParameter(openapi3.NewHeaderParameter("Idempotency-Key").WithSchema(openapi3.NewStringSchema().WithMaxLength(255)).
			WithDescription("Any text of your own, new for each request. For 24 hours, a retry with it gets the first success again and records nothing."))
	}
}

// choice is a query parameter whose first value is its default.
func choice[T ~string](name, description string, values []T) *openapi3.Parameter {
	schema := enum(values...).Value.WithDefault(string(values[0]))
	return openapi3.NewQueryParameter(name).WithDescription(description).WithSchema(schema)
}

func addExamples(op *openapi3.Operation) {
	if op.RequestBody == nil {
		return
	}
	body := op.RequestBody.Value
	body.Description, body.Extensions = "", nil
	examples, _ := op.Extensions["x-examples"].([]any)
	media := body.Content["application/json"]
	media.Examples = openapi3.Examples{}
	for i, item := range examples {
		example, _ := item.(map[string]any)
		summary, _ := example["summary"].(string)
		media.Examples[strconv.Itoa(i+1)] = &openapi3.ExampleRef{Value: &openapi3.Example{Summary: summary, Value: example["value"]}}
	}
}

func addSuccess(op *openapi3.Operation) {
	if kind, ok := op.Extensions["x-kind"].(string); ok {
		media := op.Responses.Status(http.StatusOK).Value.Content["application/json"]
		media.Schema = ref(camel(kind) + targetOf(media.Schema))
	}
	if created := op.Responses.Status(http.StatusCreated); created != nil {
		created.Value.Headers = header("Location", "The new thing's address, if it has one.", openapi3.NewStringSchema())
	}
}

// codesOf lists the refusals of an operation: its own, and those that follow from its shape.
func codesOf(route string, op *openapi3.Operation, retries bool) (codes []refusal.Code) {
	add := func(applies bool, more ...refusal.Code) {
		if applies {
			codes = append(codes, more...)
		}
	}
	add(strings.HasPrefix(route, "/v1/"),
		refusal.MalformedRequest, refusal.Unauthenticated, refusal.TooLarge, refusal.RateLimited, refusal.Unavailable)
	add(strings.Contains(route, "{"), refusal.NotFound)
	add(op.RequestBody != nil, refusal.InvalidRequest)
	add(retries, refusal.IdempotencyKeyReused)
	add(op.Extensions["x-as-seat"] != nil, refusal.GameNotOver)
	add(op.Extensions["x-move"] != nil, refusal.NotSeated, refusal.WrongGameKind, refusal.GameOver, refusal.StalePrompt, refusal.NotYourTurn)
	own, _ := op.Extensions["x-codes"].([]any)
	for _, code := range own {
		text, _ := code.(string)
		add(true, refusal.Code(text))
	}
	add(strings.HasPrefix(route, "/v1/"), refusal.Banned) // last, since the first is the example
	return codes
}

func addProblems(op *openapi3.Operation, codes []refusal.Code) {
	byStatus := map[int][]string{}
	for _, code := range codes {
		byStatus[api.StatusOf(code)] = append(byStatus[api.StatusOf(code)], string(code))
	}
	for status, codes := range byStatus {
		response := openapi3.NewResponse().WithDescription("`" + strings.Join(codes, "`, `") + "`")
		response.Extensions = map[string]any{"x-codes": codes}
		response.Content = openapi3.Content{"application/problem+json": {Schema: ref("Problem"), Example: api.Problem{
			Type: "about:blank", Title: http.StatusText(status), Status: status, Code: refusal.Code(codes[0]), Detail: "What went wrong, and what to do.",
		}}}
		if slices.Contains([]int{http.StatusTooManyRequests, http.StatusServiceUnavailable}, status) {
			response.Headers = header("Retry-After", "How many seconds to wait.", openapi3.NewIntegerSchema())
		}
		op.Responses.Set(strconv.Itoa(status), &openapi3.ResponseRef{Value: response})
	}
}

func header(name, description string, schema *openapi3.Schema) openapi3.Headers {
	return openapi3.Headers{name: {Value: &openapi3.Header{Parameter: openapi3.Parameter{Description: description, Schema: schema.NewRef()}}}}
}
