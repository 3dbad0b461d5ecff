package coreproc

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"gauvendi/shared/lenient"
	"gauvendi/shared/rawjson"
)

const maxToolPages = 100

// Tools is a child's tool list at one moment.
type Tools struct {
	List []*Tool
	raw  []rawjson.Value
}

// Find returns the tool with this name, or nil.
func (t *Tools) Find(name string) *Tool {
	for _, tool := range t.List {
		if tool.Name == name {
			return tool
		}
	}
	return nil
}

// Tool is a descriptor as the child gave it. It must not be changed.
type Tool struct {
	Name       string
	ReadOnly   bool
	Descriptor rawjson.Object
	Meta       rawjson.Object
	Input      lenient.Schema
	// AdmitsErrors reports whether {error, code} is valid structuredContent for this tool.
	AdmitsErrors func() bool
}

// Tools returns the list as last seen. It waits only for the child's first start.
func (c *Child) Tools(ctx context.Context) (*Tools, error) {
	c.mu.Lock()
	tools := c.tools
	c.mu.Unlock()
	if tools != nil {
		return tools, nil
	}
	if _, err := c.await(ctx); err != nil {
		return nil, err
	}
	return c.Tools(ctx)
}

// CurrentTools asks the child, since a server may reword its tools without notice.
// If the child cannot answer, it returns the list as last seen.
func (c *Child) CurrentTools(ctx context.Context) (*Tools, error) {
	ctx, cancel := context.WithTimeout(ctx, c.config.HangAfter)
	defer cancel()
	if p, err := c.await(ctx); err == nil {
		if tools, err := c.listTools(ctx, p); err == nil {
			return tools, nil
		}
	}
	return c.Tools(ctx)
}

// OnToolsChange registers a function to run whenever the list turns out to have changed.
func (c *Child) OnToolsChange(watcher func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.watchers = append(c.watchers, watcher)
}

func (c *Child) listTools(ctx context.Context, p *process) (*Tools, error) {
	raw, err := fetchTools(ctx, p)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tools != nil {
		if slices.EqualFunc(raw, c.tools.raw, func(a, b rawjson.Value) bool { return bytes.Equal(a, b) }) {
			return c.tools, nil
		}
		for _, watcher := range c.watchers {
			go watcher()
		}
	}
	c.tools = &Tools{raw: raw}
	for _, descriptor := range raw {
		if tool, err := parseTool(descriptor); err == nil {
			c.tools.List = append(c.tools.List, tool)
		} else {
			c.config.Log.Warn("child listed a malformed tool", "error", err.Error())
		}
	}
	return c.tools, nil
}

func fetchTools(ctx context.Context, p *process) ([]rawjson.Value, error) {
	var all []rawjson.Value
	params := map[string]any{}
	for range maxToolPages {
		reply, err := p.request(ctx, "tools/list", params)
		if refused, ok := errors.AsType[*jsonrpc.Error](err); ok && refused.Code == jsonrpc.CodeMethodNotFound {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		var page struct {
			Tools      []rawjson.Value `json:"tools"`
			NextCursor string          `json:"nextCursor"`
		}
		if err := reply.Decode(&page); err != nil {
			return nil, err
		}
		if all = append(all, page.Tools...); page.NextCursor == "" {
			return all, nil
		}
		params["cursor"] = page.NextCursor
	}
	return nil, errors.New("the tool list does not end")
}

func parseTool(descriptor rawjson.Value) (*Tool, error) {
	var known struct {
		Name        string         `json:"name"`
		Meta        rawjson.Object `json:"_meta"`
		Annotations struct {
			ReadOnlyHint bool `json:"readOnlyHint"`
		} `json:"annotations"`
	}
	var all rawjson.Object
	if err := errors.Join(rawjson.Decode(descriptor, &known), rawjson.Decode(descriptor, &all)); err != nil {
		return nil, err
	}
	return &Tool{
		Name: known.Name, ReadOnly: known.Annotations.ReadOnlyHint, Descriptor: all, Meta: known.Meta, Input: lenient.NewSchema(all["inputSchema"]),
		AdmitsErrors: sync.OnceValue(func() bool { return admitsErrors(all["outputSchema"]) }),
	}, nil
}

func admitsErrors(outputSchema rawjson.Value) bool {
	if rawjson.IsAbsent(outputSchema) {
		return true
	}
	var schema jsonschema.Schema
	if json.Unmarshal(outputSchema, &schema) != nil {
		return false
	}
	resolved, err := schema.Resolve(nil)
	sample := map[string]any{"error": "Too many calls.", "code": "ERR_RATE_LIMITED", "retryAfterSeconds": 1}
	return err == nil && resolved.Validate(sample) == nil
}
