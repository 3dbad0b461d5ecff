package apps

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/version"
)

// Conn is an MCP client's connection, as the transport sees it.
type Conn struct {
	// Visitor is asked at each call, since a client may sign in on an open connection.
	Visitor func() Visitor
	// Context ends when the client hangs up. go-sdk hides that from handlers.
	Context context.Context
}

type connKey struct{}

// WithConn makes conn known to the handlers of an MCP session that is connected with the returned context.
func WithConn(ctx context.Context, conn Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// StatelessServer serves clients that connect for one request at a time.
func (a *App) StatelessServer() *mcp.Server { return a.newServer(false) }

// SessionServer serves clients that stay connected, and tells them when the tools change.
func (a *App) SessionServer() *mcp.Server {
	server := a.newServer(true)
	a.child.OnToolsChange(func() {
		// go-sdk announces a change only when its own list changes. No client sees that list.
		server.AddTool(&mcp.Tool{Name: "changed", InputSchema: map[string]any{"type": "object"}}, nil)
	})
	return server
}

// Program is what the adapter calls itself.
func (a *App) Program() *mcp.Implementation {
	name := a.Manifest.Name
	if a.spec.Audience != manifest.Public {
		name += "-" + a.name
	}
	return &mcp.Implementation{Name: name, Version: version.Number}
}

func (a *App) newServer(listChanged bool) *mcp.Server {
	server := mcp.NewServer(a.Program(), &mcp.ServerOptions{
		Capabilities: &mcp.ServerCapabilities{
			Tools:     &mcp.ToolCapabilities{ListChanged: listChanged},
			Resources: &mcp.ResourceCapabilities{},
		},
	})
	a.addTemplates(server)
	server.AddReceivingMiddleware(a.intercept)
	return server
}

// toolList replaces the SDK's tools, which have no securitySchemes and drop unknown fields.
type toolList struct {
	*mcp.ListToolsResult
	Tools []rawjson.Object `json:"tools"`
}

// intercept answers from the child whatever depends on it, and leaves the protocol to the SDK.
func (a *App) intercept(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (result mcp.Result, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				a.Log.Error("panic", "method", method, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
				result, err = nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "Something went wrong."}
			}
		}()
		if call, ok := req.(*mcp.CallToolRequest); ok {
			return a.callTool(ctx, call), nil
		}
		result, err = next(ctx, method, req)
		if err != nil {
			return nil, err
		}
		switch answer := result.(type) {
		case *mcp.InitializeResult, *mcp.DiscoverResult:
			a.introduction(ctx).Give(answer, *a.Program())
		case *mcp.ListResourcesResult:
			answer.Resources = a.resources(ctx)
		case *mcp.ListToolsResult:
			tools, err := a.child.CurrentTools(ctx)
			if err != nil {
				return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: a.explain(err, true).Message}
			}
			var visitor Visitor
			if conn, connected := ctx.Value(connKey{}).(Conn); connected {
				visitor = conn.Visitor()
			}
			return &toolList{answer, a.descriptors(tools, visitor)}, nil
		}
		return result, nil
	}
}

func (a *App) callTool(ctx context.Context, req *mcp.CallToolRequest) mcp.Result {
	var visitor Visitor
	conn, connected := ctx.Value(connKey{}).(Conn)
	if connected {
		visitor = conn.Visitor()
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(conn.Context, cancel)()
	}
	if client := req.ClientInfo(); client != nil {
		visitor.ClientName = client.Name
	}
	call := Call{Name: req.Params.Name, Arguments: req.Params.Arguments, Meta: req.Params.Meta}
	if token := req.Params.GetProgressToken(); token != nil {
		call.OnProgress = func(report coreproc.Progress) {
			report.ProgressToken, report.Meta = token, nil
			// A client that cannot be reached has hung up, which cancels the call.
			_ = req.Session.NotifyProgress(ctx, &report)
		}
	}
	result := a.Call(ctx, visitor, call)
	if _, modern := req.Params.Meta[mcp.MetaKeyProtocolVersion]; modern {
		result.ResultType = "complete"
	}
	return result
}
