package apps

import (
	"context"
	"time"

	"gauvendi/shared/introduction"
	"gauvendi/shared/meta"
	"gauvendi/shared/rawjson"
)

// introductionTimeout keeps a slow child from holding up a client that only connects.
const introductionTimeout = 2 * time.Second

// introduction is the child's current one if it gives one, and else what it said at its start.
func (a *App) introduction(ctx context.Context) introduction.Introduction {
	atStart := a.child.Introduction(ctx)
	if a.spec.IntroductionResource == "" {
		return atStart
	}
	params := map[string]any{"uri": a.spec.IntroductionResource}
	if a.only != nil {
		params["_meta"] = map[string]any{meta.ToolsKey: a.only}
	}
	ctx, cancel := context.WithTimeout(ctx, introductionTimeout)
	defer cancel()
	var current introduction.Introduction
	if text, ok := a.readText(ctx, params); !ok || rawjson.Decode([]byte(text), &current) != nil {
		return atStart
	}
	return current
}

// readText reads a resource of the child's.
func (a *App) readText(ctx context.Context, params map[string]any) (text string, ok bool) {
	var resource struct {
		Contents []contentBlock `json:"contents"`
	}
	reply, err := a.child.Request(ctx, "resources/read", params)
	if err != nil || reply.Decode(&resource) != nil || len(resource.Contents) == 0 {
		return "", false
	}
	return resource.Contents[0].Text, true
}
