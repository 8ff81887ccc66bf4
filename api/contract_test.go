package api_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"mime"
	"net/http"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"

	"parlor/api"
	"parlor/internal/dev/pgtest"
)

// TestMain fails a run of the whole suite in which some operation never succeeded.
func TestMain(m *testing.M) {
	pgtest.Main(m)
	for _, name := range []string{"test.run", "test.skip", "test.list", "test.fuzz"} {
		if flag.Lookup(name).Value.String() != "" {
			return
		}
	}
	for route := range document().operations {
		if _, ok := exercised.Load(route); !ok {
			fmt.Println("FAIL: no test got a success from", route)
			defer os.Exit(1)
		}
	}
}

// exercised holds the routes that have answered with a success.
var exercised sync.Map

// contract is the OpenAPI document, made strict: a field, code or action that it does not list is a fault.
type contract struct {
	*openapi3.T
	operations map[string]*openapi3.Operation // by route, as in "GET /v1/games/{id}"
	routes     *http.ServeMux
	literal    map[string]*jsonschema.Schema // a second opinion on each schema
	skimmed    bool                          // no body is held against its schema
}

// document is what the tests hold each answer against. The short run, which is for the race detector, leaves
// the schemas to the full one: the detector makes the validators many times slower.
func document() contract {
	c := wholeDocument()
	c.skimmed = testing.Short()
	return c
}

var wholeDocument = sync.OnceValue(func() contract {
	openapi3.DefineStringFormatValidator("uuid", openapi3.NewRegexpFormatValidator(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`))
	doc, err := openapi3.NewLoader().LoadFromData(api.OpenAPI)
	if err != nil {
		panic(err)
	}
	for _, schema := range doc.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.AdditionalProperties.Has = new(false)
		}
	}
	c := contract{T: doc, operations: map[string]*openapi3.Operation{}, routes: http.NewServeMux(), literal: literalSchemas(api.OpenAPI, onlyListed)}
	for address, item := range doc.Paths.Map() {
		for method, op := range item.Operations() {
			c.operations[method+" "+address] = op
			c.routes.Handle(method+" "+address, http.NotFoundHandler())
		}
	}
	return c
})

// checkAnswer holds an answer against its operation. Where there is none, it must be a problem.
func (c contract) checkAnswer(r *http.Request, status int, header http.Header, body []byte) error {
	mediaType, _, _ := mime.ParseMediaType(header.Get("Content-Type"))
	_, route := c.routes.Handler(r)
	op := c.operations[route]
	if op == nil {
		if mediaType != "application/problem+json" {
			return fmt.Errorf("status %d and type %q from an address that is not in the document", status, mediaType)
		}
		return c.checkSchema("Problem", body)
	}
	response := op.Responses.Status(status)
	if response == nil {
		return fmt.Errorf("%s has no status %d", route, status)
	}
	if status < http.StatusBadRequest {
		exercised.Store(route, true)
	} else if err := checkProblem(response.Value, status, header, body); err != nil {
		return err
	}
	switch media := response.Value.Content[mediaType]; {
	case len(body) == 0 && len(response.Value.Content) == 0:
		return nil
	case media == nil:
		return fmt.Errorf("%s does not answer %d with %q", route, status, mediaType)
	case mediaType == "application/x-ndjson":
		return c.checkExports(body)
	case strings.HasSuffix(mediaType, "json"):
		return c.checkSchema(path.Base(media.Schema.Ref), body)
	}
	return nil
}

func (c contract) checkExports(body []byte) error {
	for line := range bytes.Lines(body) {
		if err := c.checkSchema("Export", line); err != nil {
			return err
		}
		if !bytes.HasSuffix(line, []byte("\n")) {
			return errors.New("the last line has no end")
		}
	}
	return nil
}

func checkProblem(response *openapi3.Response, status int, header http.Header, body []byte) error {
	problem := gjson.ParseBytes(body)
	codes, _ := response.Extensions["x-codes"].([]any)
	switch code := problem.Get("code").Str; {
	case !slices.Contains(codes, any(code)):
		return fmt.Errorf("code %q is not among %v", code, codes)
	case int(problem.Get("status").Int()) != status || !strings.HasSuffix(problem.Get("detail").Str, "."):
		return errors.New("a problem needs its status, and a sentence of detail")
	case code == "invalid_request" && !problem.Get("errors.0").Exists():
		return errors.New("no field is named")
	case response.Headers["Retry-After"] != nil && header.Get("Retry-After") == "":
		return errors.New("no Retry-After")
	}
	return nil
}

// validTexts holds what both validators have passed, since many answers and frames come more than once.
var validTexts sync.Map

type validText struct {
	schema string
	hash   [sha256.Size]byte
}

func (c contract) checkSchema(name string, data []byte) error {
	if c.skimmed {
		return nil
	}
	text := validText{name, sha256.Sum256(data)}
	if _, known := validTexts.Load(text); known {
		return nil
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	err := errors.Join(
		c.Components.Schemas[name].Value.VisitJSON(value, openapi3.VisitAsResponse(), openapi3.EnableFormatValidation()),
		c.literal[name].Validate(value),
	)
	if err == nil {
		validTexts.Store(text, nil)
	}
	return err
}

func TestTheContractCatchesFaults(t *testing.T) {
	t.Parallel()
	const id = "0192f0c1-0000-7000-8000-000000000000"
	const problem = `{"type":"about:blank","title":"Not Found","status":404,"detail":"No.","code":`
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, "/v1/invites/X", nil)
	header := http.Header{"Content-Type": {"application/problem+json"}}
	for body, fine := range map[string]bool{
		problem + `"not_found"}`: true, problem + `"not_host"}`: false, problem + `"not_found","more":1}`: false,
	} {
		if err := wholeDocument().checkAnswer(request, http.StatusNotFound, header, []byte(body)); (err == nil) != fine {
			t.Errorf("%s: got %v", body, err)
		}
	}
	request.URL.Path, header = "/v1/players/me/export", http.Header{"Content-Type": {"application/x-ndjson"}}
	if wholeDocument().checkAnswer(request, http.StatusOK, header, []byte("{}\n")) == nil {
		t.Error("any line passes for an export")
	}
	event := `{"seq":1,"type":"card_drawn","at":"2030-01-01T00:00:00Z","game_id":"` + id + `","seat":0,"data":`
	for body, fine := range map[string]bool{
		event + `{"card":null}}`: true, event + `{}}`: false, event + `{"card":null,"seed":"x"}}`: false,
	} {
		if err := wholeDocument().checkSchema("Event", []byte(body)); (err == nil) != fine {
			t.Errorf("%s: got %v", body, err)
		}
	}
}

func TestTheRouterAndTheDocumentListTheSameRoutes(t *testing.T) {
	t.Parallel()
	var routed, documented []string
	for _, route := range newWorld(t).node.API.Routes() {
		if !strings.HasPrefix(route, "GET /docs") && !strings.HasPrefix(route, "GET /client.") && route != "GET /openapi.json" {
			routed = append(routed, regexp.MustCompile(`:(\w+)`).ReplaceAllString(route, "{$1}"))
		}
	}
	for route, op := range document().operations {
		documented = append(documented, route)
		if op.OperationID == "" || op.Summary == "" {
			t.Errorf("%s needs an id and a summary", route)
		}
	}
	slices.Sort(routed)
	slices.Sort(documented)
	equal(t, "routes", routed, documented)
}

func TestAMoveOfOneKindAnswersWithThatKindAlone(t *testing.T) {
	t.Parallel()
	var answers []string
	for _, op := range document().operations {
		if conflict := op.Responses.Status(http.StatusConflict); conflict != nil && strings.Contains(*conflict.Value.Description, "wrong_game_kind") {
			answers = append(answers, path.Base(op.Responses.Status(http.StatusOK).Value.Content["application/json"].Schema.Ref))
		}
	}
	slices.Sort(answers)
	equal(t, "answers", slices.Compact(answers), []string{"BlackjackGame", "NinetyNineGame", "YahtzeeGame"})
}

func TestDocsLoadNothingFromAnotherHost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	page := w.stranger().fetch("GET /docs", "")
	if policy := page.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'") {
		t.Errorf("the policy is %q", policy)
	}
	links := regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllStringSubmatch(page.body, -1)
	equal(t, "links", len(links), 4)
	for _, link := range links {
		if !strings.HasPrefix(link[1], "/docs/") {
			t.Fatalf("the page loads %s", link[1])
		}
		if file := w.stranger().fetch("GET "+link[1], ""); file.status != http.StatusOK || file.body == "" {
			t.Errorf("%s: status %d", link[1], file.status)
		}
	}
	if w.stranger().fetch("GET /openapi.json", "").body != string(api.OpenAPI) {
		t.Error("/openapi.json is not the document")
	}
	equal(t, "the client's type", w.stranger().fetch("GET /", "").header.Get("Content-Type"), "text/html; charset=utf-8")
}

func TestHeadIsAnsweredLikeGet(t *testing.T) {
	t.Parallel()
	monitor := newWorld(t).stranger()
	for _, path := range []string{"/healthz", "/readyz", "/v1/kinds", "/docs", "/"} {
		if a := monitor.fetch("HEAD "+path, ""); !a.ok() || a.body != "" {
			t.Error(a)
		}
	}
}
