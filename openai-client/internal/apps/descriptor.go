package apps

import (
	"maps"
	"slices"
	"strings"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/meta"
	"gauvendi/shared/rawjson"
)

// descriptors lists the tools that are served, in the child's order.
func (a *App) descriptors(tools *coreproc.Tools, visitor Visitor) []rawjson.Object {
	listed := []rawjson.Object{}
	for _, tool := range tools.List {
		if policy, served := a.policy(tool.Name); served && isListedTo(visitor, tool) {
			listed = append(listed, a.describe(tool, policy, tools))
		}
	}
	return listed
}

// isListedTo leaves out what the core would refuse this MCP client.
func isListedTo(visitor Visitor, tool *coreproc.Tool) bool {
	isClerk := visitor.Staff != nil && !visitor.Staff.IsOwner()
	return tool.Meta[meta.DeskOnlyKey] == nil && (tool.Meta[meta.OwnerOnlyKey] == nil || !isClerk)
}

func (a *App) describe(tool *coreproc.Tool, policy manifest.Tool, tools *coreproc.Tools) rawjson.Object {
	descriptor := maps.Clone(tool.Descriptor)
	toolMeta := map[string]any{}
	for key, value := range tool.Meta {
		// A child's own widget keys would name resources that are not served here.
		if !isInternal(key) && key != "ui" && key != "ui/resourceUri" && !strings.HasPrefix(key, "openai/") {
			toolMeta[key] = value
		}
	}
	if a.spec.Audience == manifest.Public {
		maps.Copy(toolMeta, a.invocationMeta(policy))
		ui := map[string]any{"visibility": policy.Visibility}
		if template := a.templates[policy.Widget]; template != nil {
			uri := template.versionedURI(a.domains(template, tools))
			ui["resourceUri"], toolMeta["ui/resourceUri"] = uri, uri
		}
		toolMeta["ui"] = ui
		if !slices.Contains(policy.Visibility, "model") {
			toolMeta["openai/visibility"] = "private"
		}
		schemes := rawjson.Encode(a.securitySchemes(policy))
		descriptor["securitySchemes"], toolMeta["securitySchemes"] = schemes, schemes
	}
	descriptor["_meta"] = rawjson.Encode(toolMeta)

	if policy.ReadOnly {
		annotations := rawjson.Object{}
		maps.Copy(annotations, asObject(descriptor["annotations"]))
		annotations["readOnlyHint"] = rawjson.Value("true")
		descriptor["annotations"] = rawjson.Encode(annotations)
	}
	if rules := policy.Result; rules != nil && (rules.Unwrap != "" || len(rules.ToMeta) > 0) {
		delete(descriptor, "outputSchema") // it describes the data before reshaping
	}
	return descriptor
}

// invocationMeta is the keys by which ChatGPT shows a call.
func (a *App) invocationMeta(policy manifest.Tool) map[string]any {
	keys := map[string]any{"openai/widgetAccessible": slices.Contains(policy.Visibility, "app")}
	if template := a.templates[policy.Widget]; template != nil {
		keys["openai/outputTemplate"] = template.legacyURI()
	}
	if policy.Invoking != "" {
		keys["openai/toolInvocation/invoking"] = policy.Invoking
	}
	if policy.Invoked != "" {
		keys["openai/toolInvocation/invoked"] = policy.Invoked
	}
	return keys
}

func (a *App) securitySchemes(policy manifest.Tool) []map[string]any {
	anonymous := map[string]any{"type": "noauth"}
	if a.SignIn == nil {
		return []map[string]any{anonymous}
	}
	signedIn := map[string]any{"type": "oauth2", "scopes": append([]string{}, a.SignIn.Scopes...)}
	if policy.SignIn {
		return []map[string]any{signedIn}
	}
	return []map[string]any{anonymous, signedIn}
}
