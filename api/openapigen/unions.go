package main

import (
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/swaggo/swag"

	"parlor/api"
	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/webhook"
)

// variant is one member of a union: its discriminator's value, and the schemas of the fields that depend on it.
type variant struct {
	value  string
	fields map[string]string
}

type variants struct{ kinds, events, reasons, webhooks []variant }

// findVariants has swag read the types that no annotation mentions: Problem, the webhooks, and each
// game's state, options, events and reasons.
func findVariants(parser *swag.Parser, catalog *game.Catalog) (v variants, err error) {
	schemaOf := func(value any) string {
		op := swag.NewOperation(parser)
		name := strings.TrimPrefix(reflect.TypeOf(value).String(), "*")
		if parseErr := op.ParseComment("// @Success 200 {object} "+name, nil); parseErr != nil {
			err = fmt.Errorf("read %s: %w", name, parseErr)
			return ""
		}
		return path.Base(op.Responses.StatusCodeResponses[200].Schema.Ref.String())
	}
	schemaOf(api.Problem{})
	schemaOf(webhook.Body{})
	for _, data := range webhook.Types {
		v.webhooks = append(v.webhooks, variant{data.Type(), map[string]string{"data": schemaOf(data)}})
	}
	lessons := []game.Lesson{game.PlayedToWin{}}
	for _, rules := range catalog.All() {
		lessons = append(lessons, rules.Lessons()...)
		info := rules.Info()
		options, optionsErr := rules.Options(nil)
		if optionsErr != nil {
			return v, optionsErr
		}
		setup := game.Setup{Options: options, Teams: make([]game.Team, info.MinSeats)}
		copy(setup.Teams, info.Teams)
		v.kinds = append(v.kinds, variant{string(info.Kind), map[string]string{
			"options": schemaOf(options), "state": schemaOf(rules.New(setup).View(game.Viewer{})),
		}})
	}
	for _, lesson := range lessons {
		v.reasons = append(v.reasons, variant{string(lesson.Code()), map[string]string{"figures": schemaOf(lesson)}})
	}
	for _, e := range catalog.With(table.Events()...).Events() {
		v.events = append(v.events, variant{e.Type(), map[string]string{"data": schemaOf(e)}})
	}
	return v, err
}

func valuesOf(variants []variant) (values []string) {
	for _, v := range variants {
		values = append(values, v.value)
	}
	return values
}

// addKinds types each kind and options, whose Go types know of no game.
func addKinds(schemas openapi3.Schemas, kinds []variant) error {
	options := openapi3.NewObjectSchema()
	options.Description = "The options of every kind. A table has, and takes, only those of its own."
	for _, kind := range kinds {
		for name, option := range schemas[kind.fields["options"]].Value.Properties {
			if other := options.Properties[name]; other != nil && !reflect.DeepEqual(other, option) {
				return fmt.Errorf("the option %s of %s differs from another kind's: rename it", name, kind.value)
			}
			options.Properties[name] = option
		}
	}
	for _, schema := range schemas {
		for field, target := range map[string]string{"kind": "Kind", "options": "GameOptions"} {
			if property := schema.Value.Properties[field]; property != nil {
				schema.Value.Properties[field] = describedRef(target, property)
			}
		}
	}
	schemas["Kind"], schemas["GameOptions"] = enum(valuesOf(kinds)...), options.NewRef()
	return nil
}

// describedRef refers to a schema in place of a property, whose description it keeps.
func describedRef(name string, property *openapi3.SchemaRef) *openapi3.SchemaRef {
	if property.Ref != "" || property.Value.Description == "" {
		return ref(name)
	}
	return (&openapi3.Schema{Description: property.Value.Description, AllOf: openapi3.SchemaRefs{ref(name)}}).NewRef()
}

// unwrapUnions refers to each union directly, and moves what was said of the field to its object.
// In an allOf, openapi-typescript would drop the discriminator from the field's type.
func unwrapUnions(schemas openapi3.Schemas) {
	for _, schema := range schemas {
		object := schema.Value
		for _, field := range slices.Sorted(maps.Keys(object.Properties)) {
			use := object.Properties[field]
			if target := schemas[targetOf(use)]; use.Ref == "" && target != nil && target.Value.Discriminator != nil {
				object.Description = strings.TrimSpace(fmt.Sprintf("%s `%s`: %s", object.Description, field, use.Value.Description))
				object.Properties[field] = ref(targetOf(use))
			}
		}
	}
}

func addUnions(doc *openapi3.T, v variants) {
	schemas := doc.Components.Schemas
	for _, name := range []string{"Game", "Table", "KindInfo", "League"} {
		split(schemas, name, "kind", v.kinds)
	}
	split(schemas, "Event", "type", v.events)
	split(schemas, "Webhook", "type", v.webhooks)
	split(schemas, "DecisionReason", "code", v.reasons)

	position := &openapi3.Schema{Description: schemas["Decision"].Value.Properties["position"].Value.Description}
	for _, kind := range v.kinds {
		position.OneOf = append(position.OneOf, ref(kind.fields["state"]))
	}
	schemas["Decision"].Value.Properties["position"] = position.NewRef()

	// A suggestion is the body of a move that has a value.
	suggestions := map[string]*openapi3.Schema{}
	for _, item := range doc.Paths.Map() {
		for _, op := range item.Operations() {
			if action, ok := op.Extensions["x-move"].(string); ok {
				body := copyOf(schemas[targetOf(op.RequestBody.Value.Content["application/json"].Schema)].Value)
				if body.Properties["value"] != nil {
					delete(body.Properties, "expected_remaining") // which only advice has
					delete(body.Properties, "last")               // since such a roll is never valued
					body.Properties["value"] = openapi3.NewFloat64Schema().NewRef()
					prompt := copyOf(body.Properties["prompt"].Value)
					prompt.Nullable, body.Properties["prompt"] = false, prompt.NewRef()
					body.Required = slices.DeleteFunc(slices.Sorted(maps.Keys(body.Properties)), func(name string) bool { return name == "win_chance" || name == "dice" })
					for _, name := range []string{"points", "win_chance"} { // which a request ignores
						if body.Properties[name] != nil {
							body.Properties[name] = schemas["Suggestion"].Value.Properties[name]
						}
					}
					addJudgement(body, schemas["Suggestion"].Value)
					suggestions[action] = body
				}
			}
		}
	}
	unite(schemas, "Suggestion", "action", suggestions)
}

// addJudgement gives a move the fields that only a past hint has.
func addJudgement(move, suggestion *openapi3.Schema) {
	for _, name := range []string{"cost", "grade", "reason"} {
		move.Properties[name] = suggestion.Properties[name]
	}
}

// split turns a schema into a union of copies of itself, one for each variant.
func split(schemas openapi3.Schemas, name, discriminator string, variants []variant) {
	members := map[string]*openapi3.Schema{}
	for _, v := range variants {
		member := copyOf(schemas[name].Value)
		for field, schema := range v.fields {
			if member.Properties[field] != nil {
				member.Properties[field] = ref(schema)
			}
		}
		members[v.value] = member
	}
	unite(schemas, name, discriminator, members)
}

func unite(schemas openapi3.Schemas, name, discriminator string, members map[string]*openapi3.Schema) {
	union := &openapi3.Schema{
		Description:   fmt.Sprintf("Narrow it by `%s`. Later releases add to these; ignore one that you do not know.", discriminator),
		Discriminator: &openapi3.Discriminator{PropertyName: discriminator, Mapping: map[string]openapi3.MappingRef{}},
	}
	for _, value := range slices.Sorted(maps.Keys(members)) {
		memberName := camel(value) + name
		members[value].Properties[discriminator] = enum(value)
		schemas[memberName] = members[value].NewRef()
		union.OneOf = append(union.OneOf, ref(memberName))
		union.Discriminator.Mapping[value] = openapi3.MappingRef{Ref: ref(memberName).Ref}
	}
	schemas[name] = union.NewRef()
}

func camel(words string) (name string) {
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == '_' || r == '.' }) {
		name += game.Capital(word)
	}
	return name
}
