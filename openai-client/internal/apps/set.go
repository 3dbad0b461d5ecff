package apps

import (
	"bytes"
	"crypto/sha256"
	"html"
	"regexp"
	"slices"
	"strings"
)

var headTag = regexp.MustCompile(`(?i)<head(\s[^>]*)?>`)

// Only is the app with just these tools, and their widgets. It shares the child and the limits.
func (a *App) Only(tools []string) *App {
	narrowed := *a
	narrowed.only, narrowed.templates = tools, map[string]*Template{}
	// A host does not tell a widget which tools it may call, so the page itself says.
	tag := []byte(`<meta name="gauvendi-tools" content="` + html.EscapeString(strings.Join(tools, " ")) + `">`)
	for name, template := range a.templates {
		if !slices.ContainsFunc(tools, func(tool string) bool { return a.Manifest.Tools[tool].Widget == name }) {
			continue
		}
		marked := *template
		if head := headTag.Find(template.HTML); head != nil {
			marked.HTML = bytes.Replace(template.HTML, head, slices.Concat(head, tag), 1)
			marked.digest = sha256.Sum256(marked.HTML)
		}
		narrowed.templates[name] = &marked
	}
	return &narrowed
}
