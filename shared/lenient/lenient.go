// Package lenient reads a tool's arguments as real clients send them. Some write objects, lists, numbers
// and booleans as JSON text, which the model cannot repair, and models fill what is optional with "".
package lenient

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

type object = map[string]any

// Schema is a tool's input schema, from any server.
type Schema struct{ root object }

// NewSchema takes a JSON Schema. One that cannot be read repairs nothing.
func NewSchema(text []byte) Schema {
	var root object
	_ = json.Unmarshal(text, &root)
	return Schema{root}
}

// Repair decodes JSON text wherever the schema takes no text, and leaves out an optional "" that it does not take.
// Whatever the schema allows is left alone, so "" still clears a text; so is what cannot be repaired, for the tool to refuse.
func (s Schema) Repair(arguments []byte) (repaired []byte, changed bool) {
	if !mayHoldJSONText(arguments) {
		return arguments, false
	}
	value, ok := decode(arguments)
	if !ok {
		return arguments, false
	}
	if value == "" {
		return []byte("{}"), true
	}
	r := repairer{Schema: s}
	if value = r.repair(value, r.shapes([]any{s.root})); !r.changed {
		return arguments, false
	}
	repaired, _ = json.Marshal(value) // it came out of JSON
	return repaired, true
}

// mayHoldJSONText spares most calls the decoding: only a string that is empty, has an escape or is itself JSON can need repair.
func mayHoldJSONText(arguments []byte) bool {
	if bytes.IndexByte(arguments, '\\') >= 0 {
		return true
	}
	quoted := false
	for part := range bytes.SplitSeq(arguments, []byte(`"`)) {
		// A date, like most words, is told from JSON without the cost of a syntax error.
		text := bytes.TrimSpace(part)
		if quoted && (len(text) == 0 || jsonStart.Match(text) && json.Valid(text)) {
			return true
		}
		quoted = !quoted
	}
	return false
}

var jsonStart = regexp.MustCompile(`^(?:[{[]|(?:true|false|null|-?\d+)$|-?\d+[.eE])`)

// decode keeps the digits of numbers.
func decode(text []byte) (value any, ok bool) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	ok = decoder.Decode(&value) == nil && len(bytes.TrimSpace(text[decoder.InputOffset():])) == 0
	return value, ok
}

type repairer struct {
	Schema
	changed bool
}

func (r *repairer) repair(value any, shapes shapes) any {
	switch value := value.(type) {
	case string:
		if len(shapes) == 0 || shapes.take(value) {
			break
		}
		if decoded, ok := decode([]byte(value)); ok && shapes.take(decoded) {
			r.changed = true
			return r.repair(decoded, shapes)
		}
	case []any:
		items := r.within(shapes, func(shape object) any { return shape["items"] })
		for i, item := range value {
			value[i] = r.repair(item, items)
		}
	case object:
		for name, member := range value {
			described := r.within(shapes, func(shape object) any {
				if properties, _ := shape["properties"].(object); properties[name] != nil {
					return properties[name]
				}
				return shape["additionalProperties"]
			})
			value[name] = r.repair(member, described)
			if text, isText := value[name].(string); isText && described.takeAsAbsent(text) && !shapes.require(name) {
				r.changed = true
				delete(value, name)
			}
		}
	}
	return value
}

// shapes are the schemas that a value may fit, with references and unions spelt out. None means that nothing is known.
type shapes []object

func (s Schema) within(outer shapes, pick func(object) any) shapes {
	var schemas []any
	for _, shape := range outer {
		schemas = append(schemas, pick(shape))
	}
	return s.shapes(schemas)
}

func (s Schema) shapes(schemas []any) (found shapes) {
	var followed []string
	for i := 0; i < len(schemas); i++ {
		schema, _ := schemas[i].(object)
		reference, refers := schema["$ref"].(string)
		if refers && !slices.Contains(followed, reference) {
			followed, schemas = append(followed, reference), append(schemas, s.lookUp(reference))
		}
		parts := slices.Concat(list(schema["anyOf"]), list(schema["oneOf"]), list(schema["allOf"]))
		schemas = append(schemas, parts...)
		if schema != nil && (schema["type"] != nil || !refers && len(parts) == 0) {
			found = append(found, schema)
		}
	}
	return found
}

// lookUp follows a reference within the schema, such as #/$defs/Guest.
func (s Schema) lookUp(reference string) any {
	at := object{"#": s.root}
	for name := range strings.SplitSeq(reference, "/") {
		at, _ = at[name].(object)
	}
	return at
}

func list(value any) []any {
	items, _ := value.([]any)
	return items
}

func (s shapes) require(name string) bool {
	return slices.ContainsFunc(s, func(shape object) bool { return slices.Contains(list(shape["required"]), any(name)) })
}

func (s shapes) take(value any) bool {
	return slices.ContainsFunc(s, func(shape object) bool { return hasType(shape, value) })
}

func hasType(shape object, value any) bool {
	is := func(name any) bool { return shape["type"] == name || slices.Contains(list(shape["type"]), name) }
	switch value.(type) {
	case string:
		return shape["type"] == nil || is("string")
	case json.Number:
		return is("number") || is("integer")
	case bool:
		return is("boolean")
	case []any:
		return is("array")
	case object:
		return is("object")
	default:
		return is("null")
	}
}

// takeAsAbsent reports whether a text can only stand for no value.
func (s shapes) takeAsAbsent(text string) bool {
	return len(s) > 0 && (text == "" && !slices.ContainsFunc(s, takesEmptyText) || text == "null" && !s.take(text))
}

func takesEmptyText(shape object) bool {
	least, _ := shape["minLength"].(float64)
	pattern, _ := shape["pattern"].(string)
	matches, unreadable := regexp.MatchString(pattern, "")
	return hasType(shape, "") && least == 0 && shape["format"] == nil && (matches || unreadable != nil) &&
		(shape["enum"] == nil || slices.Contains(list(shape["enum"]), ""))
}
