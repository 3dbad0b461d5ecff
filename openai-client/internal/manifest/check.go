package manifest

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"time"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
)

const (
	defaultTimeout   = 15 * time.Second
	defaultHangAfter = 8 * time.Second
	defaultFlood     = 1200
	// ChatGPT refuses longer status texts.
	maxStatusText = 64
)

var (
	usableName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)
	origin     = regexp.MustCompile(`^(https?|wss?)://(\*\.)?[A-Za-z0-9.-]+(:\d+)?$`)
)

// IsOrigin reports whether text is a scheme and host that can stand in a Content-Security-Policy.
func IsOrigin(text string) bool { return origin.MatchString(text) }

type lineFault struct {
	line    int
	message string
}

// checker fills in defaults and collects faults.
type checker struct {
	manifest *Manifest
	builtIn  BuiltIn
	dir      string
	root     ast.Node
	faults   []lineFault
}

func (c *checker) fault(at keyPath, format string, args ...any) {
	c.faults = append(c.faults, lineFault{at.line(c.root), at.String() + " " + fmt.Sprintf(format, args...)})
}

func (c *checker) check() {
	m, sites := c.manifest, c.builtIn.Sites
	if m.Site != "" && !slices.Contains(sites, m.Site) {
		c.fault(keyPath{"site"}, "is %q: use %s, or leave it out", m.Site, strings.Join(sites, " or "))
	}
	if m.Name == "" {
		c.fault(keyPath{"name"}, "is missing: give the server name that clients will see")
	}
	checkEach(m.Children, "children", c.child)
	if m.ChildFor(Public) == "" {
		c.fault(keyPath{"children"}, "needs a child whose audience is public")
	}
	checkEach(m.Widgets, "widgets", c.widget)
	checkEach(m.Limits, "limits", c.limit)
	checkEach(m.Tools, "tools", c.tool)
	if len(m.Tools) == 0 {
		c.fault(keyPath{"tools"}, "is empty: only the tools named there are served")
	}
	checkEach(m.Sets, "sets", c.set)
	m.Flood.PerAddress = cmp.Or(m.Flood.PerAddress, defaultFlood)
	if m.Flood.PerAddress < 0 {
		c.fault(keyPath{"flood", "perAddress"}, "must be above 0")
	}
	c.duration(keyPath{"flood", "every"}, &m.Flood.Every, time.Minute)
}

func checkEach[T any](section map[string]T, title string, check func(keyPath, *T)) {
	for _, name := range slices.Sorted(maps.Keys(section)) {
		entry := section[name]
		check(keyPath{title, name}, &entry)
		section[name] = entry
	}
}

func (c *checker) child(at keyPath, child *Child) {
	child.Audience = cmp.Or(child.Audience, Public)
	if !slices.Contains([]Audience{Public, Staff, Routes}, child.Audience) {
		c.fault(at.to("audience"), "is %q: use public, staff or routes", child.Audience)
	}
	for name, other := range c.manifest.Children {
		if name < at[1] && other.Audience == child.Audience {
			c.fault(at.to("audience"), "is %s, like that of %s: each audience has one child", child.Audience, name)
		}
	}
	if strings.ContainsAny(child.Command, `/\`) {
		child.Command = c.resolve(child.Command)
	}
	c.duration(at.to("timeout"), &child.Timeout, defaultTimeout)
	c.duration(at.to("hangAfter"), &child.HangAfter, defaultHangAfter)
}

func (c *checker) widget(at keyPath, widget *Widget) {
	if !usableName.MatchString(at[1]) {
		c.fault(at, "is not a usable name: use letters, digits, - and _")
	}
	if widget.File != "" {
		var err error
		if widget.HTML, err = readFile(c.resolve(widget.File)); err != nil {
			c.fault(at.to("file"), "cannot be read: %v", err)
		}
	} else if pages := c.builtIn.Pages; len(pages) > 0 && !slices.Contains(pages, at[1]) {
		c.fault(at, "has no file, and is not one of the built-in pages: %s", strings.Join(pages, ", "))
	}
	for key, domains := range map[string][]string{
		"connectDomains":  widget.ConnectDomains,
		"resourceDomains": widget.ResourceDomains,
		"redirectDomains": widget.RedirectDomains,
	} {
		for _, domain := range domains {
			if !IsOrigin(domain) {
				c.fault(at.to(key), "has %q: write it like https://example.com", domain)
			}
		}
	}
}

func (c *checker) limit(at keyPath, limit *Limit) {
	limit.Counts = cmp.Or(limit.Counts, Calls)
	if !slices.Contains([]Counts{Calls, Spent, NotFound}, limit.Counts) {
		c.fault(at.to("counts"), "is %q: use calls, spent or notFound", limit.Counts)
	}
	if min(limit.PerUser, limit.PerAddress) < 0 || max(limit.PerUser, limit.PerAddress) == 0 {
		c.fault(at, "needs perUser or perAddress, above 0")
	}
	c.duration(at.to("every"), &limit.Every, time.Minute)
}

func (c *checker) tool(at keyPath, tool *Tool) {
	m := c.manifest
	if tool.Child == "" {
		tool.Child = m.ChildFor(Public)
	} else if _, ok := m.Children[tool.Child]; !ok {
		c.fault(at.to("child"), "is %q, which is not under children", tool.Child)
	}
	if _, ok := m.Widgets[tool.Widget]; !ok && tool.Widget != "" {
		c.fault(at.to("widget"), "is %q, which is not under widgets", tool.Widget)
	}
	for _, name := range tool.Limits {
		if _, ok := m.Limits[name]; !ok {
			c.fault(at.to("limits"), "has %q, which is not under limits", name)
		}
	}
	for key, text := range map[string]string{"invoking": tool.Invoking, "invoked": tool.Invoked} {
		if utf8.RuneCountInString(text) > maxStatusText {
			c.fault(at.to(key), "is longer than %d characters", maxStatusText)
		}
	}
	if len(tool.Visibility) == 0 {
		tool.Visibility = []string{"model", "app"}
	}
	for _, viewer := range tool.Visibility {
		if viewer != "model" && viewer != "app" {
			c.fault(at.to("visibility"), "has %q: use model, app or both", viewer)
		}
	}
	c.duration(at.to("timeout"), &tool.Timeout, m.Children[tool.Child].Timeout)
	if tool.Result != nil && tool.Result.Summary != "" {
		var err error
		if tool.Result.Template, err = template.New("summary").Parse(tool.Result.Summary); err != nil {
			c.fault(at.to("result").to("summary"), "is not a valid template: %v", err)
		}
	}
}

func (c *checker) set(at keyPath, tools *[]string) {
	if !usableName.MatchString(at[1]) {
		c.fault(at, "is not a usable name: use letters, digits, - and _")
	}
	if len(*tools) == 0 {
		c.fault(at, "is empty: list the tools to serve at /mcp/%s", at[1])
	}
	for _, name := range *tools {
		if tool, ok := c.manifest.Tools[name]; !ok {
			c.fault(at, "has %q, which is not under tools", name)
		} else if tool.Child != c.manifest.ChildFor(Public) {
			c.fault(at, "has %q, which is not a public tool", name)
		}
	}
}

func (c *checker) duration(at keyPath, d *time.Duration, fallback time.Duration) {
	if *d == 0 {
		*d = fallback
	} else if *d < 100*time.Millisecond {
		c.fault(at, "must be 100ms or more, with its unit: 30s, 5m, 1h")
	}
}

func (c *checker) resolve(path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.dir, path)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
