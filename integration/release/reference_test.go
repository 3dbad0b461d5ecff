package release

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

const generatedMark = "<!-- `make docs` writes the rest of this page from the tools' schemas. -->\n"

// tool is a descriptor as the built core lists it.
type tool struct {
	Toolset, Name, Description string
	Annotations                struct{ ReadOnlyHint bool }
	InputSchema, OutputSchema  *jsonschema.Schema
}

var toolsets = []string{"guest", "staff", "service"}

func listTools(t *testing.T) (all []tool) {
	h := harness.NewHotel(t, "").Import(fmt.Sprintf(patient, "none"))
	for _, toolset := range toolsets {
		for listed, err := range h.Core("--toolsets", toolset, "--no-jobs", "--sign-in").Tools(t.Context(), nil) {
			require.NoError(t, err)
			encoded, err := json.Marshal(listed)
			require.NoError(t, err)
			described := harness.Decode[tool](t, encoded)
			described.Toolset = toolset
			all = append(all, described)
		}
	}
	return all
}

func TestTheToolReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	path := harness.Path(t, "docs", "tools.md")
	written, generated, marked := strings.Cut(read(t, path), generatedMark)
	require.True(t, marked)
	current := reference(listTools(t))
	if os.Getenv("UPDATE_SNAPSHOTS") == "1" {
		require.NoError(t, os.WriteFile(path, []byte(written+generatedMark+current), 0o644))
		return
	}
	assert.True(t, current == generated, "docs/tools.md is out of date: run `make docs`")
}

// documentedRoutes lists "METHOD /path" from the reference.
func documentedRoutes(t *testing.T) []string {
	written, _, _ := strings.Cut(read(t, harness.Path(t, "docs", "tools.md")), generatedMark)
	return findAll("`((?:GET|POST|DELETE) /[^`]*)`", written)
}

func TestTheReferenceHasEveryRouteAndErrorCode(t *testing.T) {
	t.Parallel()
	page := read(t, harness.Path(t, "docs", "tools.md"))
	assert.Equal(t, findAll(`"(ERR_\w+)"`, source(t, "shared/fault")), findAll(`(ERR_\w+)`, page))

	code := source(t, "openai-client/internal/httpserver", "openai-client/internal/hotelsite")
	placeholder := regexp.MustCompile(`\{\w+\}|\b[A-Z]+\b`)
	routes := placeholder.ReplaceAllString(strings.Join(documentedRoutes(t), "\n"), "*")
	for _, path := range findAll(`"(/[a-z.][^" ]*)"`, code) {
		assert.Contains(t, routes, " "+placeholder.ReplaceAllString(path, "*"), "docs/tools.md lacks a route")
	}

	named := strings.NewReplacer("/widget/NAME", "/widget/gauvendi-places", "/texts/PAGE", "/texts/desk")
	// No route takes PATCH, so the refusal lists the methods that it does take.
	adapter := harness.NewHotel(t, "").Adapter()
	for _, route := range documentedRoutes(t) {
		method, path, _ := strings.Cut(route, " ")
		if strings.HasPrefix(path, "/.well-known/") {
			continue // served only with a provider to sign in with
		}
		request, err := http.NewRequest(http.MethodPatch, adapter.URL+named.Replace(path), nil)
		require.NoError(t, err)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Contains(t, response.Header.Values("Allow"), method, "%s is not served", route)
	}
}

var servedBy = map[string]string{
	"guest":   "`/mcp`, `/sse`, the REST route, `gauvendi-adapter --stdio` and `gauvendi-core` serve these. `list_my_bookings` needs sign-in.",
	"staff":   "`/staff/mcp`, `/desk/call` and `gauvendi-core --toolsets staff` serve these.",
	"service": "The hotel's routes call these, and no model sees them.",
}

// page is the reference as it is written. What several tools share is spelled out once.
type page struct {
	strings.Builder
	firstIn map[string]string
}

func reference(tools []tool) string {
	p := &page{firstIn: map[string]string{}}
	for _, toolset := range toolsets {
		var own []tool
		var borrowed []string
		for _, tool := range tools {
			if tool.Toolset != toolset {
				continue
			}
			if first := p.seen(tool.Name, link(tool.Name)); first != "" {
				borrowed = append(borrowed, first)
			} else {
				own = append(own, tool)
			}
		}
		fmt.Fprintf(p, "\n## The %s tools\n\n%s\n", toolset, servedBy[toolset])
		if len(borrowed) > 0 {
			fmt.Fprintf(p, "They include %s.\n", strings.Join(borrowed, ", "))
		}
		for _, tool := range own {
			p.describe(tool)
		}
	}
	return p.String()
}

func link(tool string) string { return fmt.Sprintf("[`%s`](#%[1]s)", tool) }

// seen is where the thing was first described. If nowhere, that is now here.
func (p *page) seen(thing any, here string) string {
	key, _ := json.Marshal(thing) // it came out of JSON
	first := p.firstIn[string(key)]
	p.firstIn[string(key)] = cmp.Or(first, here)
	return first
}

var firstSentence = regexp.MustCompile(`(?s)^.*?\.(?:\s|$)`)

func (p *page) describe(t tool) {
	effect := "Writes."
	if t.Annotations.ReadOnlyHint {
		effect = "Reads."
	}
	// The later sentences tell a model how to behave.
	fmt.Fprintf(p, "\n### %s\n\n%s %s\n\n", t.Name, effect, strings.TrimSpace(firstSentence.FindString(t.Description)))
	if len(t.InputSchema.Properties) > 0 {
		fmt.Fprintf(p, "- Arguments: %s\n", arguments(t.InputSchema))
	}
	if first := p.seen(t.OutputSchema, link(t.Name)); first != "" {
		fmt.Fprintf(p, "- Result: as %s\n", first)
		return
	}
	result := *t.OutputSchema
	result.Properties = maps.Clone(result.Properties)
	for _, name := range []string{"error", "code", "field", "kind", "values", "retryAfterSeconds", "totalPrice", "fee"} {
		// These come with the error that every output schema admits. Only a cancellation has a fee of its own.
		if name != "fee" || result.Properties["refund"] == nil {
			delete(result.Properties, name)
		}
	}
	fmt.Fprintf(p, "- Result: %s\n", fields(&result))
	// Besides guests' results, programs read a booking as staff see it, and the chat's answer.
	if t.Toolset == "guest" || t.Name == "get_arrivals" || t.Name == "chat" {
		p.nested(t.Name, "", &result)
	}
}

// members lists an object's properties, the required ones first.
func members(object *jsonschema.Schema) []string {
	optional := slices.DeleteFunc(slices.Sorted(maps.Keys(object.Properties)), func(name string) bool { return slices.Contains(object.Required, name) })
	return slices.Concat(object.Required, optional)
}

// inner is the schema of a value's elements if it is a list, and how its path goes on.
func inner(path string, s *jsonschema.Schema) (string, *jsonschema.Schema) {
	for s.Items != nil {
		path, s = path+"[]", s.Items
	}
	return path, s
}

func arguments(object *jsonschema.Schema) string {
	var all []string
	for _, name := range members(object) {
		shown, element := inner(name, object.Properties[name])
		if shown = "`" + shown + "`"; slices.Contains(object.Required, name) {
			shown = "**" + shown + "**"
		}
		switch {
		case len(element.Properties) > 0:
			shown += " (" + arguments(element) + ")"
		case len(element.Enum) > 0:
			shown += " (" + strings.Join(strings.Fields(strings.Trim(fmt.Sprint(element.Enum), "[]")), ", ") + ")"
		}
		all = append(all, shown)
	}
	return strings.Join(all, ", ")
}

func fields(object *jsonschema.Schema) string {
	var all []string
	for _, name := range members(object) {
		shown, _ := inner(name, object.Properties[name])
		all = append(all, "`"+shown+"`")
	}
	return strings.Join(all, ", ")
}

// fewFields are quicker to read again than to look up.
const fewFields = 6

// nested gives a line to each object within a result.
func (p *page) nested(tool, prefix string, object *jsonschema.Schema) {
	for _, name := range members(object) {
		path, element := inner(prefix+name, object.Properties[name])
		if len(element.Properties) == 0 {
			continue
		}
		if first := p.seen(element, "`"+path+"` of "+link(tool)); first != "" && len(element.Properties) > fewFields {
			fmt.Fprintf(p, "  - `%s`: as %s\n", path, first)
			continue
		}
		fmt.Fprintf(p, "  - `%s`: %s\n", path, fields(element))
		p.nested(tool, path+".", element)
	}
}
