package tools

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/lenient"
)

// maxArguments has room for the adapter's largest request body in base64.
const maxArguments = 384 << 10

// checkArguments holds arguments against the names and types of the tool's schema,
// and returns them in the form that Typed reads. Limits and required arguments
// are left to the tool, which has better words for them.
func checkArguments(raw json.RawMessage, schema Schema, most int) (json.RawMessage, error) {
	if most = max(most, maxArguments); len(raw) > most {
		return nil, refusal.Invalid("", "argumentsTooLarge", "kibibytes", most>>10)
	}
	checked, err := checkStrictly(raw, schema)
	if err == nil {
		return checked, nil
	}
	described, _ := json.Marshal(schema) // it is sent with every list of the tools
	if repaired, changed := lenient.NewSchema(described).Repair(raw); changed {
		return checkStrictly(repaired, schema)
	}
	return nil, err
}

// localeIn is the argument locale, where it is the caller's own: staff who book give the guest's.
func (t Tool) localeIn(raw json.RawMessage) string {
	if t.For != 0 && t.Effect != Reads || len(raw) > maxArguments || !bytes.Contains(raw, []byte(`"locale"`)) {
		return ""
	}
	var in struct{ Locale string }
	if json.Unmarshal(raw, &in) != nil || !locale.IsTag(in.Locale) {
		return ""
	}
	return in.Locale
}

func checkStrictly(raw json.RawMessage, schema Schema) (json.RawMessage, error) {
	var arguments any
	if len(raw) > 0 && json.Unmarshal(raw, &arguments) != nil {
		return nil, refusal.Invalid("", "argumentsTooDeep")
	}
	if arguments == nil {
		return json.RawMessage("{}"), nil
	}
	if err := checkValue(arguments, schema, ""); err != nil {
		return nil, err
	}
	if !bytes.Contains(raw, []byte(".0")) {
		return raw, nil
	}
	// JSON Schema counts 2.0 as an integer and encoding/json does not; writing it again gives 2.
	return json.Marshal(arguments)
}

// checkValue takes a null member as one that was left out.
func checkValue(value any, schema Schema, path string) error {
	wanted, _ := schema["type"].(string)
	fits := wanted == ""
	switch value := value.(type) {
	case map[string]any:
		if wanted == "object" {
			return checkMembers(value, schema, path)
		}
	case []any:
		if items, described := schema["items"].(Schema); described && wanted == "array" {
			for i, item := range value {
				if err := checkValue(item, items, fmt.Sprintf("%s.%d", path, i)); err != nil {
					return err
				}
			}
		}
		fits = fits || wanted == "array"
	case string:
		if strings.ContainsRune(value, 0) {
			return refusal.Invalid(path, "holdsNul")
		}
		fits = fits || wanted == "string"
	case float64:
		if wanted == "integer" && math.Abs(value) > math.MaxInt32 {
			return refusal.Invalid(path, "tooLarge")
		}
		fits = fits || wanted == "number" || (wanted == "integer" && value == math.Trunc(value))
	case bool:
		fits = fits || wanted == "boolean"
	}
	switch {
	case fits:
		return nil
	case path == "":
		return refusal.Invalid("", "notAnObject")
	default:
		return refusal.Invalid(path, "wrongType", "type", wanted)
	}
}

func checkMembers(object map[string]any, schema Schema, path string) error {
	properties, _ := schema["properties"].(Properties)
	if path != "" {
		path += "."
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		property, known := properties[name]
		// A mistyped argument that was silently dropped could book what the guest did not ask for.
		if !known && schema["additionalProperties"] == false {
			field := fmt.Sprintf("%s%.50s", path, name)
			return refusal.Invalid(field, "unknownArgument", "choices", slices.Sorted(maps.Keys(properties)))
		}
		if each, described := schema["additionalProperties"].(Schema); described && !known {
			property = each
		}
		if object[name] != nil {
			if err := checkValue(object[name], property, path+name); err != nil {
				return err
			}
		}
	}
	return nil
}
