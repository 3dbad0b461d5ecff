package apps

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/meta"
	"gauvendi/shared/rawjson"
	"gauvendi/widget"
)

const (
	uriPrefix  = "ui://widget/"
	appsMIME   = "text/html;profile=mcp-app"
	legacyMIME = "text/html+skybridge"
)

// Template is a widget with its HTML.
type Template struct {
	manifest.Widget
	Name   string
	digest [sha256.Size]byte
}

func loadTemplates(m *manifest.Manifest, log *slog.Logger) map[string]*Template {
	templates := map[string]*Template{}
	for name, spec := range m.Widgets {
		if spec.File == "" {
			var err error
			if spec.HTML, err = widget.Page(name); err != nil {
				log.Warn("serving tools without their widget", "widget", name, "reason", err.Error())
				continue
			}
		}
		templates[name] = &Template{Widget: spec, Name: name, digest: sha256.Sum256(spec.HTML)}
	}
	return templates
}

// Templates returns the widgets that have a page, by name.
func (a *App) Templates() []*Template {
	return slices.SortedFunc(maps.Values(a.templates), func(x, y *Template) int { return strings.Compare(x.Name, y.Name) })
}

func (t *Template) legacyURI() string { return uriPrefix + t.Name + ".html" }

// versionedURI changes with the page and with its policy, since hosts cache both by URI.
func (t *Template) versionedURI(allowed domains) string {
	sum := sha256.Sum256(fmt.Append(t.digest[:len(t.digest):len(t.digest)], allowed, t.ConnectDomains))
	return fmt.Sprintf("%s%s-%x.html", uriPrefix, t.Name, sum[:6])
}

// ResourceDomains lists the origins that the named widget may load pictures from just now.
func (a *App) ResourceDomains(ctx context.Context, widget string) []string {
	template := a.templates[widget]
	if template == nil {
		return nil
	}
	return a.domains(template, a.toolsOrNone(ctx)).resource
}

// toolsOrNone lets a page be served while the child is down.
func (a *App) toolsOrNone(ctx context.Context) *coreproc.Tools {
	tools, err := a.child.CurrentTools(ctx)
	if err != nil {
		return &coreproc.Tools{}
	}
	return tools
}

// domains are the origins that a widget may load pictures from, and link to.
type domains struct{ resource, redirect []string }

// domains joins our own address, the manifest's origins and those that the widget's tools declare.
func (a *App) domains(template *Template, tools *coreproc.Tools) domains {
	gather := func(listed []string, key string) []string {
		origins := append([]string{a.Address()}, listed...)
		for _, tool := range tools.List {
			var declared []string
			policy, _ := a.policy(tool.Name)
			if policy.Widget == template.Name && rawjson.Decode(tool.Meta[key], &declared) == nil {
				origins = append(origins, declared...)
			}
		}
		origins = slices.DeleteFunc(origins, func(origin string) bool { return !manifest.IsOrigin(origin) })
		slices.Sort(origins)
		return slices.Compact(origins)
	}
	return domains{gather(template.ResourceDomains, meta.ResourceDomainsKey), gather(template.RedirectDomains, meta.RedirectDomainsKey)}
}

// resourceMeta has no ui.domain: Claude refuses to render with any value but its own.
func (a *App) resourceMeta(t *Template, allowed domains) mcp.Meta {
	connect := append([]string{}, t.ConnectDomains...)
	keys := mcp.Meta{
		"ui": map[string]any{
			"prefersBorder": true,
			"csp":           map[string]any{"connectDomains": connect, "resourceDomains": allowed.resource},
		},
		"openai/widgetPrefersBorder": true,
		"openai/widgetDescription":   t.Description,
	}
	if address := a.Address(); address != "" {
		keys["openai/widgetDomain"] = address
	}
	keys["openai/widgetCSP"] = map[string]any{"connect_domains": connect, "resource_domains": allowed.resource, "redirect_domains": allowed.redirect}
	return keys
}

func (a *App) resources(ctx context.Context) []*mcp.Resource {
	tools := a.toolsOrNone(ctx)
	resources := []*mcp.Resource{}
	for _, t := range a.Templates() {
		allowed := a.domains(t, tools)
		keys := a.resourceMeta(t, allowed)
		resources = append(resources,
			&mcp.Resource{URI: t.versionedURI(allowed), Name: t.Name, Description: t.Description, MIMEType: appsMIME, Meta: keys},
			&mcp.Resource{URI: t.legacyURI(), Name: t.Name + "-skybridge", Description: t.Description, MIMEType: legacyMIME, Meta: keys})
	}
	return resources
}

// addTemplates answers any version with the current page, because hosts keep asking for old ones.
func (a *App) addTemplates(server *mcp.Server) {
	for _, t := range a.Templates() {
		read := func(mimeType string) mcp.ResourceHandler {
			return func(ctx context.Context, req *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
				return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{
					URI: req.Params.URI, MIMEType: mimeType, Text: string(t.HTML),
					Meta: a.resourceMeta(t, a.domains(t, a.toolsOrNone(ctx))),
				}}}, nil
			}
		}
		server.AddResource(&mcp.Resource{URI: t.legacyURI(), Name: t.Name}, read(legacyMIME))
		server.AddResourceTemplate(&mcp.ResourceTemplate{
			URITemplate: uriPrefix + t.Name + "-{version}.html", Name: t.Name, Description: t.Description, MIMEType: appsMIME,
		}, read(appsMIME))
	}
}
