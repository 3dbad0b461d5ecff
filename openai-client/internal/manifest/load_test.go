package manifest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const head = "name: x\nchildren:\n  one: {command: server}\n"

var builtIn = BuiltIn{Sites: []string{"hotel"}, Pages: []string{"card", "list"}}

func TestShippedManifestsLoad(t *testing.T) {
	paths, err := filepath.Glob("../../manifests/*.yaml")
	require.NoError(t, err)
	require.Len(t, paths, 2)
	for _, path := range paths {
		m, err := Load(path, BuiltIn{Sites: builtIn.Sites})
		require.NoError(t, err)
		for name, tool := range m.Tools {
			assert.NotRegexp(t, "(?i)confirm", tool.Invoking+tool.Invoked, "%s may be only a rehearsal", name)
		}
	}
}

func TestDefaultsAndRelativeFiles(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "w.html"), []byte("<p>"), 0o600))
	m, err := Parse(filepath.Join(dir, "m.yaml"), []byte(
		"name: x\nchildren:\n  one: {command: ./server, timeout: 1m}\nwidgets:\n  w: {file: w.html}\ntools:\n  echo:\n"), builtIn)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(dir, "server"), m.Children["one"].Command)
	assert.Equal(t, "<p>", string(m.Widgets["w"].HTML))
	assert.Equal(t, Tool{Child: "one", Timeout: time.Minute, Visibility: []string{"model", "app"}}, m.Tools["echo"])
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                                        "line 1: name is missing",
		head + "tools:\n  a: [":                                   "line 5:",
		head + "tools:\n  a:\n    widgit: w":                      `line 6: unknown field "widgit"`,
		head + "tools:\n  a:\n  a:":                               "line 6:",
		head + "tools:\n  a:\n    widget: w":                      `line 6: tools.a.widget is "w", which is not under widgets`,
		head + "tools:\n  a:\n    limits: [l]":                    `line 6: tools.a.limits has "l"`,
		head + "tools:\n  a:\n    child: two":                     "line 6: tools.a.child",
		head + "tools:\n  a:\n    timeout: soon":                  "line 6:",
		head + "tools:\n  a:\n    timeout: 30":                    "line 6:",
		head + "tools:\n  a:\n    visibility: [user]":             "line 6: tools.a.visibility",
		head + "tools:\n  a:\n    result:\n      summary: '{{.x'": "line 7: tools.a.result.summary is not a valid template",
		head + "  two: {command: server}":                         "line 4: children.two.audience is public, like that of one",
		head + "widgets:\n  card:\n  lsit:":                       "line 6: widgets.lsit has no file, and is not one of the built-in pages: card, list",
		head + "tools:\n  a:\nsets:\n  s: [a, b]":                 `line 7: sets.s has "b", which is not under tools`,
		head + "sets:\n  s: []":                                   "line 5: sets.s is empty",
		head + "sets:\n  a/b: [a]":                                "line 5: sets.a/b is not a usable name",
		head + "  two: {audience: staff}\ntools:\n  a: {child: two}\nsets:\n  s: [a]": `line 8: sets.s has "a", which is not a public tool`,
		head + "site: shop":                                         `line 4: site is "shop"`,
		head + "widgets:\n  w:\n    file: gone.html":                "line 6: widgets.w.file cannot be read",
		head + "widgets:\n  w:\n    connectDomains: ['a; b']":       "line 6: widgets.w.connectDomains",
		head + "limits:\n  l: {every: 1m}":                          "line 5: limits.l needs perUser or perAddress",
		head + "limits:\n  l:\n    perUser: many":                   "line 6:",
		head + "limits:\n  l:\n    perUser: 1\n    counts: widgets": "line 7: limits.l.counts",
	} {
		_, err := Parse("m.yaml", []byte(text), builtIn)
		assert.ErrorContains(t, err, "m.yaml, "+want, text)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(head + "tools:\n  a: &a {limits: [l], result: {summary: '{{.x}}'}}\n  b: *a\nlimits:\n  l: {perUser: 1, every: 1m}\n")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Parse("m.yaml", []byte(text), builtIn); err == nil {
			assert.NotEmpty(t, m.ChildFor(Public))
		}
	})
}
