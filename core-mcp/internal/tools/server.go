package tools

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/fault"
	"gauvendi/shared/introduction"
	"gauvendi/shared/meta"
	"gauvendi/shared/version"
)

// ReadyURI is the unlisted resource that a supervisor reads to learn whether the core can do its work.
const ReadyURI = "gauvendi://ready"

// IntroductionURI is the unlisted resource that has, as JSON, how the core would introduce itself just now.
const IntroductionURI = "gauvendi://introduction"

const usualFailure = "Something went wrong. Please try again or contact the hotel."

var program = mcp.Implementation{Name: "gauvendi-hotel", Version: version.Number}

type Server struct {
	Tools []Tool
	// Introduce, if set, presents the server as this hotel to a caller.
	Introduce func(context.Context, *hotel.Hotel, Call) introduction.Introduction
	// Hotel gives the hotel as it now stands, for the descriptions.
	Hotel func(context.Context) *hotel.Hotel
	// LastHotel, if set, gives the hotel without asking the database, which may be what has failed.
	LastHotel func() *hotel.Hotel
	// Ready says why the core cannot do its work, in words that are safe to show.
	Ready func(context.Context) error
	Log   *slog.Logger
	// PublicURL is where guests reach the hotel's pages, or empty.
	PublicURL string
}

// Latest gives the Server that is to answer a request just now.
type Latest func() *Server

func (latest Latest) MCP() *mcp.Server {
	server := mcp.NewServer(&program, &mcp.ServerOptions{
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	// The SDK is given no tools: descriptors follow the hotel, so they are made when they are asked for.
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			return latest().intercept(next)(ctx, method, request)
		}
	})
	return server
}

func (s *Server) intercept(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (result mcp.Result, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				s.Log.Error("panic", "method", method, "cause", cause, "stack", string(debug.Stack()))
				result, err = nil, errors.New("something went wrong")
			}
		}()
		switch params := request.GetParams().(type) {
		case *mcp.CallToolParamsRaw:
			answer := s.call(ctx, params, channelOf(request))
			if _, modern := params.Meta[mcp.MetaKeyProtocolVersion]; modern {
				answer.ResultType = "complete"
			}
			return answer, nil
		case *mcp.ReadResourceParams:
			if params.URI == IntroductionURI {
				text, err := json.Marshal(s.introduction(ctx, params.Meta))
				return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: IntroductionURI, MIMEType: "application/json", Text: string(text)}}}, err
			}
			if params.URI == meta.AddressURI {
				return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: meta.AddressURI, MIMEType: "text/plain", Text: s.PublicURL}}}, nil
			}
			if params.URI == ReadyURI {
				if err := s.Ready(ctx); err != nil {
					return nil, err
				}
				return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: ReadyURI, MIMEType: "text/plain", Text: "ready"}}}, nil
			}
		}
		result, err = next(ctx, method, request)
		if err != nil {
			return result, err
		}
		switch answer := result.(type) {
		case *mcp.ListToolsResult:
			answer.Tools, err = Describe(s.Tools, s.Hotel(ctx))
		case *mcp.InitializeResult, *mcp.DiscoverResult:
			s.introduction(ctx, nil).Give(answer, program)
		}
		return result, err
	}
}

func (s *Server) introduction(ctx context.Context, m mcp.Meta) introduction.Introduction {
	if s.Introduce == nil {
		return introduction.Introduction{}
	}
	return s.Introduce(ctx, s.Hotel(ctx), callOf(m))
}

// outputSchemas caches by tool name what never changes while the program runs. As JSON, it takes a fiftieth of the memory.
var outputSchemas sync.Map

func Describe(tools []Tool, h *hotel.Hotel) ([]*mcp.Tool, error) {
	descriptors := make([]*mcp.Tool, len(tools))
	for i, tool := range tools {
		output, known := outputSchemas.Load(tool.Name)
		if !known {
			schema, err := outputSchema(tool.Output)
			if err != nil {
				return nil, err
			}
			encoded, err := json.Marshal(schema)
			if err != nil {
				return nil, err
			}
			output, _ = outputSchemas.LoadOrStore(tool.Name, json.RawMessage(encoded))
		}
		descriptor := &mcp.Tool{
			Name: tool.Name, Title: tool.Title, Description: tool.Description, InputSchema: tool.Input, OutputSchema: output,
			Annotations: &mcp.ToolAnnotations{
				Title: tool.Title, ReadOnlyHint: tool.Effect == Reads, DestructiveHint: new(tool.Effect == Destroys),
				IdempotentHint: tool.Effect == Reads || tool.Idempotent, OpenWorldHint: new(tool.OpenWorld),
			},
			Meta: mcp.Meta{},
		}
		if tool.WidgetOnly {
			descriptor.Meta["ui"] = map[string]any{"visibility": []string{"app"}}
		}
		if tool.For == OwnerOnly {
			descriptor.Meta[meta.OwnerOnlyKey] = true
		}
		if tool.DeskOnly {
			descriptor.Meta[meta.DeskOnlyKey] = true
		}
		if tool.InputFor != nil && h != nil {
			if input := tool.InputFor(h); input != nil {
				descriptor.InputSchema = input
			}
		}
		if tool.ForHotel != nil && h != nil {
			text, origins := tool.ForHotel(h)
			if text != "" {
				descriptor.Description += "\n\n" + text
			}
			if len(origins.Pictures) > 0 {
				descriptor.Meta[meta.ResourceDomainsKey] = origins.Pictures
			}
			if len(origins.Links) > 0 {
				descriptor.Meta[meta.RedirectDomainsKey] = origins.Links
			}
		}
		descriptors[i] = descriptor
	}
	return descriptors, nil
}

// toolResult is encoded in one pass. mcp.CallToolResult encodes itself, and what it wrote is then scanned again.
type toolResult struct {
	mcp.ResultBase
	Content           [1]textBlock `json:"content"`
	StructuredContent any          `json:"structuredContent,omitempty"`
	IsError           bool         `json:"isError,omitempty"`
	// ResultType is set for clients of protocol 2026-07-28 and later.
	ResultType string `json:"resultType,omitempty"`

	plain bool
}

type textBlock struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

// call is the boundary that no error crosses unless it was written to be read.
func (s *Server) call(ctx context.Context, params *mcp.CallToolParamsRaw, channel string) (result *toolResult) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("panic", "tool", params.Name, "cause", cause, "stack", string(debug.Stack()))
			result = &toolResult{Content: [1]textBlock{{"text", usualFailure}}, IsError: true}
		}
	}()
	at := slices.IndexFunc(s.Tools, func(t Tool) bool { return t.Name == params.Name })
	call := callOf(params.Meta)
	if at < 0 {
		refused := refusal.NotFound.New("unknownTool", "given", params.Name)
		return s.failure(call, publish(refused), refused)
	}
	tool, started := s.Tools[at], time.Now()
	call.Channel, call.PublicURL, call.Locale = channel, s.PublicURL, cmp.Or(tool.localeIn(params.Arguments), call.Locale)
	reply, err := run(ctx, tool, call, params.Arguments)
	refused, isRefusal := refusal.As(err)

	var public *fault.Error
	level, outcome := slog.LevelDebug, []any{"code", "OK"}
	switch {
	case isRefusal:
		public = publish(refused)
		level, outcome = slog.LevelInfo, []any{"code", public.Code}
	case err != nil && ctx.Err() != nil:
		public = fault.New(fault.Timeout, "Request timed out. Please try again.")
		level, outcome = slog.LevelInfo, []any{"code", public.Code}
	case err != nil:
		public = fault.New(fault.ServerError, "%s", cmp.Or(tool.Failure, usualFailure))
		level, outcome = slog.LevelError, []any{"code", public.Code, "error", err}
	case tool.Effect != Reads:
		level = slog.LevelInfo
	}
	if s.Log.Enabled(ctx, level) {
		s.Log.Log(ctx, level, "tool call", append(outcome, "tool", tool.Name, "requestId", textIn(params.Meta, meta.RequestIDKey), "ms",
			time.Since(started).Milliseconds())...)
	}
	if public != nil {
		if tool.EnglishErrors {
			call.Locale = cmp.Or(call.Locale, locale.English.Code)
		}
		return s.failure(call, public, refused)
	}

	result = &toolResult{Content: [1]textBlock{{"text", hotel.Legible(reply.Text)}}, StructuredContent: reply.Data, plain: reply.Plain}
	result.Meta = mcp.Meta{}
	if reply.Details != nil {
		result.Meta[meta.DetailsKey] = reply.Details
	}
	if reply.Booked {
		result.Meta[meta.SpentKey] = []string{meta.BookingsLimit}
	}
	return result
}

func run(ctx context.Context, tool Tool, call Call, arguments json.RawMessage) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := tool.admit(call.Staff); err != nil {
		return Reply{}, err
	}
	if call.Arguments, err = checkArguments(arguments, tool.Input, tool.MaxArguments); err != nil {
		return Reply{}, err
	}
	return tool.Handle(hotel.WithLocale(booking.WithAccount(ctx, call.Staff.Name), call.Locale), call)
}

func callOf(m mcp.Meta) Call {
	caller, _ := m[meta.CallerKey].(map[string]any)
	waits, _ := m[meta.WaitKey].(map[string]any)
	wait, _ := waits[meta.BookingsLimit].(float64)
	call := Call{
		Caller:       meta.Caller{Subject: textIn(caller, "subject"), Verified: caller["verified"] == true, SkippedSignIn: caller["skippedSignIn"] == true},
		Staff:        staffOf(m),
		Locale:       textIn(m, meta.LocaleKey),
		Conversation: textIn(m, meta.ConversationKey),
		BookingWait:  time.Duration(wait * float64(time.Second)),
	}
	call.File = textIn(m, meta.FileKey)
	call.only, _ = m[meta.ToolsKey].([]any)
	call.Origin.Address = textIn(m, meta.AddressKey)
	// The prefixes keep a claimed subject from using up the share of a real one.
	switch {
	case call.Caller.Verified:
		call.Origin.Caller = "token " + call.Caller.Subject
	case call.Caller.Subject != "":
		call.Origin.Caller = "claim " + call.Caller.Subject
	case m[meta.OwnAddressKey] == true:
		call.Origin.Caller = "address " + call.Origin.Address
	}
	return call
}

// channelOf takes the adapter's word or, for a client that has started the core itself, goes by its name.
func channelOf(request mcp.Request) string {
	if told := toldChannel(request.GetParams().GetMeta()); told != "" {
		return told
	}
	if call, ok := request.(*mcp.CallToolRequest); ok && call.ClientInfo() != nil {
		return cmp.Or(meta.AssistantNamed(call.ClientInfo().Name), meta.Assistant)
	}
	return meta.Assistant
}

func toldChannel(m mcp.Meta) string {
	if told := textIn(m, meta.ChannelKey); told == meta.Page || meta.IsAssistant(told) {
		return told
	}
	return ""
}

func textIn(object map[string]any, key string) string {
	text, _ := object[key].(string)
	return text
}
