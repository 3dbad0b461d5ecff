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

func listTools(t *testing.T) (all []tool) {
	h := harness.NewHotel(t, "").Import(fmt.Sprintf(patient, "none"))
	for _, toolset := range []string{"guest", "staff", "service"} {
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

// page is the reference as it is written. What several tools share is spelled out once.
type page struct {
	strings.Builder
	firstIn map[string]string
}

func reference(tools []tool) string {
	p := &page{firstIn: map[string]string{}}
	for i, tool := range tools {
		if i == 0 || tool.Toolset != tools[i-1].Toolset {
			var links []string
			for _, other := range tools {
				if other.Toolset == tool.Toolset {
					links = append(links, link(other.Name))
				}
			}
			fmt.Fprintf(p, "\n## The %s tools\n\n%s\n", tool.Toolset, strings.Join(links, ", "))
		}
		if p.seen(tool.Name, tool.Name) == "" {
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

func (p *page) describe(t tool) {
	// Later paragraphs list one hotel's own codes.
	description, _, _ := strings.Cut(t.Description, "\n\n")
	effect := "Writes."
	if t.Annotations.ReadOnlyHint {
		effect = "Only reads."
	}
	fmt.Fprintf(p, "\n### %s\n\n%s %s\n\n", t.Name, effect, description)
	if len(t.InputSchema.Properties) > 0 {
		p.WriteString("| Argument | Type | Meaning |\n|---|---|---|\n")
		p.arguments(t.Name, "", t.InputSchema)
		p.WriteString("\n")
	}
	if first := p.seen(t.OutputSchema, link(t.Name)); first != "" {
		fmt.Fprintf(p, "The result is like that of %s.\n", first)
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
	p.result(t.Name, "", &result)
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

func (p *page) arguments(tool, prefix string, object *jsonschema.Schema) {
	for _, name := range members(object) {
		argument := object.Properties[name]
		kind, meaning := bounded(argument), strings.NewReplacer("|", `\|`, "\n", " ").Replace(argument.Description)
		if slices.Contains(object.Required, name) {
			kind = "**required** " + kind
		}
		path, element := inner(prefix+name, argument)
		first := ""
		if len(element.Properties) > 0 {
			if first = p.seen(element, link(tool)); first != "" {
				meaning += " As in " + first + "."
			}
		}
		fmt.Fprintf(p, "| `%s%s` | %s | %s |\n", prefix, name, kind, meaning)
		if first == "" {
			p.arguments(tool, path+".", element)
		}
	}
}

// bounded is a type with its limits.
func bounded(s *jsonschema.Schema) string {
	switch {
	case s.Items != nil && s.MaxItems != nil:
		return fmt.Sprintf("up to %d × %s", *s.MaxItems, bounded(s.Items))
	case len(s.Enum) > 0:
		return "`" + strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Enum), "[]"), " ", "`, `") + "`"
	case s.MaxLength != nil:
		return fmt.Sprintf("string (%d)", *s.MaxLength)
	case s.Minimum != nil && s.Maximum != nil:
		return fmt.Sprintf("%s, %.0f to %.0f", s.Type, *s.Minimum, *s.Maximum)
	}
	return cmp.Or(s.Format, s.Type)
}

func (p *page) result(tool, path string, object *jsonschema.Schema) {
	label, prefix := "Result", ""
	if path != "" {
		label, prefix = "- `"+path+"`", path+"."
		if first := p.seen(object, fmt.Sprintf("`%s` of %s", path, link(tool))); first != "" {
			fmt.Fprintf(p, "%s: like %s\n", label, first)
			return
		}
	}
	var fields []string
	for _, name := range members(object) {
		shown, element := inner(name, object.Properties[name])
		if path != "" && !slices.Contains(object.Required, name) {
			shown += "?"
		}
		if shown = "`" + shown + "`"; element.Type != "string" && len(element.Properties) == 0 {
			shown += " (" + cmp.Or(element.Type, "any") + ")"
		}
		fields = append(fields, shown)
	}
	fmt.Fprintf(p, "%s: %s\n", label, cmp.Or(strings.Join(fields, ", "), "no fields"))
	for _, name := range members(object) {
		if below, element := inner(prefix+name, object.Properties[name]); len(element.Properties) > 0 {
			p.result(tool, below, element)
		}
	}
}
