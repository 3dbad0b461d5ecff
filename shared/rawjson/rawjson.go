// Package rawjson reads and writes JSON whose bulk passes through unchanged.
// encoding/json would copy and scan each raw part again at every level.
package rawjson

import (
	"bytes"
	"errors"

	"github.com/segmentio/encoding/json"
)

// Value is JSON text that is known to be valid.
type Value = json.RawMessage

// Object is a JSON object whose members are not decoded.
type Object = map[string]Value

// Decode fills v. Its raw parts point into data, which must not change afterwards.
// Check untrusted data with DeeperThan first: the parser recurses.
func Decode(data []byte, v any) error {
	rest, err := json.Parse(data, v, json.DontCopyRawMessage|json.DontMatchCaseInsensitiveStructFields|json.UseNumber)
	if err == nil && len(bytes.TrimSpace(rest)) > 0 {
		return errors.New("text after the JSON value")
	}
	return err
}

// Encode writes v, which must be made of types that JSON can hold.
func Encode(v any) Value { return Append(nil, v) }

// Append is Encode at the end of a buffer.
func Append(buffer []byte, v any) []byte {
	data, err := TryAppend(buffer, v)
	if err != nil {
		panic("rawjson: " + err.Error())
	}
	return data
}

// TryAppend is Append for a value that JSON may not hold, such as a number that has been calculated.
func TryAppend(buffer []byte, v any) ([]byte, error) {
	return json.Append(buffer, v, json.TrustRawMessage|json.SortMapKeys)
}

// IsObject reports whether valid JSON text is an object.
func IsObject(v Value) bool { return bytes.HasPrefix(bytes.TrimSpace(v), []byte("{")) }

// IsAbsent reports whether a member was left out or null.
func IsAbsent(v Value) bool { return len(v) == 0 || string(v) == "null" }

// DeeperThan reports whether arrays and objects nest more than limit levels.
func DeeperThan(data []byte, limit int) bool {
	if bytes.Count(data, []byte("{"))+bytes.Count(data, []byte("[")) <= limit {
		return false
	}
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '{' || c == '[':
			if depth++; depth > limit {
				return true
			}
		case c == '}' || c == ']':
			depth = max(0, depth-1)
		}
	}
	return false
}
