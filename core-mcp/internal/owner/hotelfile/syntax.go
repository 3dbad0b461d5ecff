package hotelfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/owner/plaintext"
)

// Open reads YAML or JSON in any common encoding. Its error is a Faults. It keeps every scalar
// as it was written, so that room 010 is not room 8 and no price passes through a float.
func Open(data []byte) (*File, error) {
	if len(data) > MaxBytes {
		return nil, faultAt(0, "the file is larger than %d MB", MaxBytes>>20)
	}
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	if strings.Count(text, ",")+strings.Count(text, "\n") > maxSeparators {
		return nil, faultAt(0, "the file has more than a million lines and commas")
	}
	root, err := parseJSONOrYAML(text)
	if err != nil {
		return nil, err
	}
	if budget := 2 * MaxBytes; !fits(root, &budget, 0) {
		return nil, faultAt(0, "the file is nested too deeply, or its aliases (*name) make it larger than %d MB", 2*MaxBytes>>20)
	}
	return &File{root: root}, nil
}

// fits walks the document with its aliases expanded, until the budget is spent.
func fits(node *yaml.Node, budget *int, depth int) bool {
	if *budget -= len(node.Value) + 4; *budget < 0 || depth > 40 {
		return false
	}
	if node.Alias != nil {
		return fits(node.Alias, budget, depth+1)
	}
	for _, child := range node.Content {
		if !fits(child, budget, depth+1) {
			return false
		}
	}
	return true
}

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// Text copied from a web page or a word processor has no-break spaces where YAML needs plain ones.
	pastedSpace = regexp.MustCompile(`(?m)^[ \x{a0}]*(-[ \x{a0}]+)?(\w+:\x{a0})?`)
	// Text copied from a chat comes inside a code fence.
	codeFence   = regexp.MustCompile("(?s)^(\\s*)```[a-z]*(\n.*\n)```\\s*$")
	blankLine   = regexp.MustCompile(`(?m)^[ \t]+$`)
	jsonComment = regexp.MustCompile(`(?m)^[ \t]*//.*$`)
)

func decodeText(data []byte) (string, error) {
	decoded, err := plaintext.Decode(data, "")
	text := strings.TrimRight(decoded.Content, "\x1a\x00")
	switch {
	case err != nil:
		return "", faultAt(0, "the file's encoding cannot be read. Save it as UTF-8")
	case strings.ContainsRune(text, 0):
		return "", faultAt(0, "this is not a text file in UTF-8 or UTF-16. A hotel file is YAML or JSON; "+
			"for a spreadsheet add --as rooms, --as rates or --as bookings")
	case decoded.Mixed > 0:
		return "", faultAt(decoded.Mixed, "this line is not in UTF-8, though others are. Retype its accented letters and save the file as UTF-8")
	}
	return tidy(text), nil
}

// tidy undoes what editors and pasting do to a text, and keeps every line where it is.
func tidy(text string) string {
	text = codeFence.ReplaceAllString(lineEnds.Replace(text), "$1$2")
	if strings.ContainsRune(text, '\u00a0') {
		text = pastedSpace.ReplaceAllStringFunc(text, func(start string) string { return strings.ReplaceAll(start, "\u00a0", " ") })
	}
	if strings.ContainsRune(text, '\t') {
		text = blankLine.ReplaceAllString(text, "")
	}
	return text
}

func parseJSONOrYAML(text string) (*yaml.Node, error) {
	var jsonFault error
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "//") {
		var root *yaml.Node
		if root, jsonFault = parseJSON(jsonComment.ReplaceAllString(text, "")); jsonFault == nil {
			return root, nil
		}
	}
	documents, err := parseYAML(text)
	switch {
	case err != nil && jsonFault != nil:
		return nil, jsonFault
	case err != nil:
		return nil, syntaxFault(text, err)
	case len(documents) > 1:
		return nil, faultAt(documents[1].Line, `a second document starts here. Remove the "---" above this line`)
	case len(documents) == 0:
		return nil, faultAt(0, `the file is empty. "gauvendi-core init" writes one to start from`)
	}
	return documents[0], nil
}

func parseYAML(text string) (documents []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for len(documents) < 2 {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isNull(document.Content[0]) {
			documents = append(documents, document.Content[0])
		}
	}
	return documents, nil
}

var parserPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

const backslashAdvice = `Inside double quotes a backslash is special: use single quotes, or "/" in a path`

var syntaxAdvice = []struct{ symptom, advice string }{
	{"mapping values are not allowed", `Check the indentation, and put quotes around a text that contains ": "`},
	{"expected ',' or ']'", `A comma or a closing "]" is missing here or just above`},
	{"expected ',' or '}'", `A comma or a closing "}" is missing here or just above`},
	{"end of stream", "A closing quote is missing"},
	{"expected ':'", `Write "key: value", with a space after the colon`},
	{"escape", backslashAdvice},
	{"hexdecimal", backslashAdvice},
	{"anchor", `Put quotes around a text that starts with "*" or "&"`},
	{"cannot start any token", "Put quotes around a text that starts with a sign such as @ or %"},
	{"control characters", "Remove the invisible character"},
	{"", "Check that it is indented like its neighbours, and that quotes and brackets are closed"},
}

// syntaxFault finds the line at fault as the shortest start of the text that
// fails in the same way: the parser itself names the start of the enclosing block.
func syntaxFault(text string, err error) Faults {
	lines := strings.SplitAfter(text, "\n")
	at := sort.Search(len(lines)-1, func(last int) bool {
		_, partErr := parseYAML(strings.Join(lines[:last+1], ""))
		return partErr != nil && partErr.Error() == err.Error()
	})
	if strings.HasPrefix(strings.TrimLeft(lines[at], " "), "\t") {
		return faultAt(at+1, "this line is indented with a tab. Use spaces")
	}
	problem := parserPrefix.ReplaceAllString(err.Error(), "")
	known := 0
	for !strings.Contains(problem, syntaxAdvice[known].symptom) {
		known++
	}
	return faultAt(at+1, "this line cannot be read as YAML (%.100s). %s", problem, syntaxAdvice[known].advice)
}

// parseJSON builds the tree that YAML would, which itself refuses some JSON: escaped emoji, for one.
func parseJSON(text string) (*yaml.Node, error) {
	if err, bad := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); bad {
		line := 1 + strings.Count(text[:max(0, min(int(err.Offset), len(text))-1)], "\n")
		return nil, faultAt(line, "this line cannot be read as JSON (%v). Check the commas, quotes and brackets here and just above", err)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	open := []*yaml.Node{{}}
	line, counted := 1, 0
	for len(open) > 1 || len(open[0].Content) == 0 {
		token, _ := decoder.Token() // The syntax is sound.
		offset := int(decoder.InputOffset())
		line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		node, parent := jsonNode(token), open[len(open)-1]
		node.Line = line
		parent.Content = append(parent.Content, node)
		if node.Kind != yaml.ScalarNode {
			open = append(open, node)
		}
	}
	return open[0].Content[0], nil
}

func jsonNode(token json.Token) *yaml.Node {
	switch token {
	case json.Delim('{'):
		return &yaml.Node{Kind: yaml.MappingNode}
	case json.Delim('['):
		return &yaml.Node{Kind: yaml.SequenceNode}
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag}
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}
	if _, quoted := token.(string); quoted {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}
