// Package apps presents a child's tools as ChatGPT and MCP Apps hosts want them:
// descriptors, results and templates. Every route calls tools through it, so its
// limits and sign-in rule hold on all of them.
package apps

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/openai-client/internal/metrics"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
	"gauvendi/shared/rawjson"
)

// Options is what the apps of one adapter share.
type Options struct {
	Manifest *manifest.Manifest
	// Limits is nil when rate limits are off.
	Limits Limits
	// SignIn is nil without an issuer.
	SignIn *SignIn
	// PublicURL is an origin, or empty.
	PublicURL string
	// DeskAddress stands in for a PublicURL that is empty. It may be nil.
	DeskAddress *DeskAddress
	Metrics     *metrics.Set
	Log         *slog.Logger
}

// SignIn is what a client needs in order to get a token.
type SignIn struct {
	Scopes []string
	// Challenge is the value of a WWW-Authenticate header.
	Challenge string
}

// App is one child, as clients see it.
type App struct {
	Options
	name      string
	spec      manifest.Child
	child     *coreproc.Child
	templates map[string]*Template
	// only is nil unless the app is narrowed to a set of tools.
	only []string
}

// newApp presents the manifest's child of this name.
func newApp(name string, child *coreproc.Child, options Options) *App {
	app := &App{Options: options, name: name, spec: options.Manifest.Children[name], child: child}
	if app.spec.Audience == manifest.Public {
		app.templates = loadTemplates(options.Manifest, options.Log)
	} else {
		app.SignIn = nil
	}
	return app
}

// Call is a client's call of a tool. Only a few keys of its Meta are read, and none is forwarded.
type Call = coreproc.Call

// policy returns the manifest's entry for a tool, and whether the tool may be served at all.
func (a *App) policy(tool string) (manifest.Tool, bool) {
	if a.only != nil && !slices.Contains(a.only, tool) {
		return manifest.Tool{}, false
	}
	if policy, ok := a.Manifest.Tools[tool]; ok && policy.Child == a.name {
		return policy, true
	}
	return manifest.Tool{Timeout: a.spec.Timeout}, a.spec.Audience != manifest.Public
}

// Call runs a tool. Every failure is a result with IsError.
func (a *App) Call(ctx context.Context, visitor Visitor, call Call) (result *Result) {
	defer func() {
		// A dropped connection would invite the client to send a write again.
		if cause := recover(); cause != nil {
			a.Log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			result = Failure(fault.New(fault.ServerError, "Something went wrong."))
		}
	}()
	policy, served := a.policy(call.Name)
	if !served {
		return a.unknownTool(call.Name)
	}
	if visitor.RequestID == "" {
		visitor.RequestID = NewRequestID()
	}
	began := time.Now()
	ctx, cancel := context.WithTimeout(ctx, policy.Timeout)
	defer cancel()
	tools, err := a.child.Tools(ctx)
	if err != nil {
		result := Failure(a.explain(err, true))
		// Any other name is the client's own, and must not become a label.
		if _, named := a.Manifest.Tools[call.Name]; named {
			a.record(ctx, visitor, call.Name, result, time.Since(began))
		}
		return result
	}
	tool := tools.Find(call.Name)
	if tool == nil {
		return a.unknownTool(call.Name)
	}

	result = a.run(ctx, visitor, call, tool, policy)
	if result.ownFault && !tool.AdmitsErrors() {
		// The TypeScript client checks even an error against the tool's output schema.
		result.StructuredContent = nil
	}
	a.record(ctx, visitor, tool.Name, result, time.Since(began))
	return result
}

func (a *App) unknownTool(name string) *Result {
	a.Metrics.Refused(fault.NotFound)
	return Failure(fault.New(fault.NotFound, "There is no tool named %.80q here.", name))
}

func (a *App) record(ctx context.Context, visitor Visitor, tool string, result *Result, took time.Duration) {
	a.Metrics.Called(a.name, tool, result.code(), took)
	level := slog.LevelInfo
	if visitor.Staff != nil && visitor.Staff.Role == meta.AdapterRole {
		level = slog.LevelDebug // one comes before every call of the desk
	}
	a.Log.LogAttrs(ctx, level, "call", slog.String("requestId", visitor.RequestID),
		slog.String("child", a.name), slog.String("tool", tool),
		slog.String("outcome", cmp.Or(string(result.code()), "ok")), slog.Float64("ms", float64(took.Microseconds())/1000))
}

func (a *App) run(ctx context.Context, visitor Visitor, call Call, tool *coreproc.Tool, policy manifest.Tool) *Result {
	if a.spec.Audience == manifest.Staff && visitor.Staff == nil {
		// A core would take a caller without a role for an owner.
		return Failure(fault.New(fault.Unauthorized, "Please sign in to continue."))
	}
	childDecides := visitor.Plain && a.spec.ChecksCaller
	if a.SignIn != nil && policy.SignIn && visitor.Subject == "" && !childDecides {
		return a.SignInResult()
	}
	if rawjson.IsAbsent(call.Arguments) {
		call.Arguments = rawjson.Value("{}")
	}
	call.Arguments, _ = tool.Input.Repair(call.Arguments)
	if !rawjson.IsObject(call.Arguments) {
		return Failure(fault.Invalid("arguments", "The arguments must be a JSON object."))
	}
	who := identify(visitor, call.Meta)
	held, refusal := a.Limits.reserve(policy.Limits, who)
	if refusal != nil {
		return Failure(refusal)
	}

	readOnly := tool.ReadOnly || policy.ReadOnly
	call.Meta = who.meta(held.waits, a.Limits.keptByChild(a.spec, policy.Limits))
	if a.only != nil {
		call.Meta[meta.ToolsKey] = a.only
	}
	reply, err := a.child.CallTool(ctx, call)
	if readOnly && errors.Is(err, coreproc.ErrDied) {
		reply, err = a.child.CallTool(ctx, call)
	}
	var result *Result
	if err != nil {
		a.Log.Warn("call got no result", "requestId", visitor.RequestID, "child", a.name, "tool", tool.Name, "reason", logReason(err))
		result = Failure(a.explain(err, readOnly))
	} else {
		result = a.present(reply, policy)
	}
	held.settle(result)
	return result
}

// NeedsSignIn reports whether an MCP client must have a token to call this tool.
func (a *App) NeedsSignIn(ctx context.Context, tool string) bool {
	if policy, _ := a.policy(tool); a.SignIn == nil || !policy.SignIn {
		return false
	}
	tools, err := a.child.Tools(ctx)
	return err == nil && tools.Find(tool) != nil
}

// SignInResult is the error that makes ChatGPT offer to sign in.
func (a *App) SignInResult() *Result {
	result := Failure(fault.New(fault.Unauthorized, "Please sign in to continue."))
	result.Meta = map[string]any{"mcp/www_authenticate": []string{
		a.SignIn.Challenge + `, error="insufficient_scope", error_description="Please sign in to continue."`,
	}}
	return result
}

// explain words a call that got no result, without the child's internals.
func (a *App) explain(err error, readOnly bool) *fault.Error {
	doubt := ""
	if !readOnly {
		doubt = " It may have taken effect, so check before you ask for anything different."
	}
	refused, answered := errors.AsType[*jsonrpc.Error](err)
	switch {
	case answered && refused.Code == jsonrpc.CodeInvalidParams:
		return fault.New(fault.InvalidInput, "%s", firstLine(refused.Message))
	case answered && a.spec.ShowErrors:
		return fault.New(fault.ServerError, "%s", firstLine(refused.Message))
	case errors.Is(err, coreproc.ErrBusy):
		return Busy()
	case errors.Is(err, coreproc.ErrDown):
		return fault.New(fault.Busy, "The service is not running at the moment. Please try again shortly.")
	case errors.Is(err, coreproc.ErrDied):
		return fault.New(fault.Busy, "The service restarted before it answered. Please try again.%s", doubt)
	case errors.Is(err, coreproc.ErrBadReply):
		return fault.New(fault.ServerError, "The service's reply was too large or malformed.%s", doubt)
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return fault.New(fault.Timeout, "Request timed out. Please try again.%s", doubt)
	default:
		return fault.New(fault.ServerError, "Something went wrong. Please try again.")
	}
}

// Busy is the error for a call beyond the bound on calls in progress.
func Busy() *fault.Error {
	return fault.New(fault.Busy, "The service is busy. Please try again in a moment.")
}

// logReason leaves out a child's own message, which may quote the arguments.
func logReason(err error) any {
	if refused, ok := errors.AsType[*jsonrpc.Error](err); ok {
		return refused.Code
	}
	return err.Error()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// ready returns why the child cannot serve, or nil.
func (a *App) ready(ctx context.Context) error {
	_, err := a.child.Request(ctx, "ping", nil)
	if _, answered := errors.AsType[*jsonrpc.Error](err); answered {
		err = nil // a server that knows no ping is alive all the same
	}
	if err == nil && a.spec.ReadyResource != "" {
		_, err = a.child.Request(ctx, "resources/read", map[string]any{"uri": a.spec.ReadyResource})
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the child does not answer")
	}
	return err
}
