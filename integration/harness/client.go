package harness

import (
	"context"
	"encoding/json"
	"maps"
	"strings"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
	"gauvendi/shared/wire"
)

// Args are a tool's arguments.
type Args map[string]any

// With is the arguments with more on top.
func (a Args) With(more Args) Args {
	merged := maps.Clone(a)
	maps.Copy(merged, more)
	return merged
}

// Guest is valid guestDetails for two adults.
func Guest(email string) Args {
	return Args{"firstName": "Emma", "lastName": "Thompson", "email": email, "phone": "+1-555-0123", "numberOfAdults": 2}
}

// Stay is the arguments of create_booking for a Guest.
func Stay(recommendationID, arrival, departure, email string) Args {
	return Args{"recommendationId": recommendationID, "arrival": arrival, "departure": departure, "guestDetails": Guest(email)}
}

// Key is the arguments that open a booking.
func Key(confirmationNumber, email string) Args {
	return Args{"confirmationNumber": confirmationNumber, "email": email}
}

// Client is an MCP session with the core or the adapter.
type Client struct {
	*mcp.ClientSession
	// Meta goes with every call.
	Meta mcp.Meta
	t    testing.TB

	listed  sync.Once
	schemas map[string]any
}

func connect(t testing.TB, transport mcp.Transport) (*Client, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "integration-test", Version: "1"}, nil).Connect(ctx, transport, nil)
	if err != nil {
		return nil, err
	}
	t.Cleanup(func() { _ = session.Close() })
	return &Client{ClientSession: session, t: t}, nil
}

// Result is a tool's answer.
type Result struct {
	Text string
	// Data is the structuredContent, and Meta the _meta with the core's details spread over it as the adapter does.
	Data, Meta json.RawMessage
	// Fault is nil unless the call failed.
	Fault *fault.Error
}

// Code is the error's code, or empty.
func (r Result) Code() fault.Code {
	if r.Fault == nil {
		return ""
	}
	return r.Fault.Code
}

// Try calls a tool, and returns an error only if no answer came. It is safe from any goroutine.
func (c *Client) Try(tool string, arguments any) (Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	answer, err := c.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments, Meta: maps.Clone(c.Meta)})
	if err != nil {
		return Result{}, err
	}
	var result Result
	for _, content := range answer.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			result.Text += text.Text
		}
	}
	if details, ok := answer.Meta[meta.DetailsKey].(map[string]any); ok {
		maps.Copy(answer.Meta, details)
	}
	// Both came out of JSON.
	result.Data, _ = json.Marshal(answer.StructuredContent)
	result.Meta, _ = json.Marshal(answer.Meta)
	if answer.IsError {
		result.Fault = &fault.Error{}
		err = json.Unmarshal(result.Data, result.Fault)
	}
	return result, err
}

// Call calls a tool, and holds its answer, also a failure, against the tool's output schema.
func (c *Client) Call(tool string, arguments any) Result {
	c.t.Helper()
	result, err := c.Try(tool, arguments)
	require.NoError(c.t, err)
	c.listed.Do(func() {
		c.schemas = map[string]any{}
		for listed, err := range c.Tools(context.Background(), nil) {
			require.NoError(c.t, err)
			c.schemas[listed.Name] = listed.OutputSchema
		}
	})
	if c.schemas[tool] != nil {
		encoded, err := json.Marshal(c.schemas[tool])
		require.NoError(c.t, err)
		schema, err := new(Decode[jsonschema.Schema](c.t, encoded)).Resolve(nil)
		require.NoError(c.t, err)
		require.NoError(c.t, schema.Validate(Decode[any](c.t, result.Data)), "%s answered %s", tool, result.Data)
	}
	return result
}

// Decode reads JSON into a T.
func Decode[T any](t testing.TB, encoded []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(encoded, &value), "%s", encoded)
	return value
}

// Must calls a tool that has to succeed, and returns its structuredContent.
func Must[T any](c *Client, tool string, arguments any) T {
	c.t.Helper()
	result := c.Call(tool, arguments)
	require.Nil(c.t, result.Fault, "%s failed: %s", tool, result.Text)
	return Decode[T](c.t, result.Data)
}

// Refused calls a tool that has to fail with this code.
func (c *Client) Refused(code fault.Code, tool string, arguments any) *fault.Error {
	c.t.Helper()
	result := c.Call(tool, arguments)
	require.Equal(c.t, code, result.Code(), "%s answered: %s", tool, result.Text)
	// In another language, the English follows for the model.
	require.True(c.t, result.Text == result.Fault.Message || strings.HasPrefix(result.Text, result.Fault.Message+"\n"), result.Text)
	return result.Fault
}

// Confirm rehearses a write to a booking, and confirms it at the amount that the rehearsal gave.
func (c *Client) Confirm(tool string, arguments Args) wire.BookingResult {
	c.t.Helper()
	rehearsal := Must[wire.BookingResult](c, tool, arguments)
	require.Equal(c.t, "rehearsal", rehearsal.Status)
	consent := Args{"confirm": true}
	switch rehearsal.Action {
	case "cancel":
		consent["expectedFee"] = *rehearsal.Fee
	case "create", "modify":
		consent["expectedTotal"] = rehearsal.Details.TotalPrice
	}
	return Must[wire.BookingResult](c, tool, arguments.With(consent))
}

// Search calls find_stay_options for two adults.
func (c *Client) Search(arrival, departure string, more Args) wire.SearchResult {
	c.t.Helper()
	return Must[wire.SearchResult](c, "find_stay_options", Args{"arrival": arrival, "departure": departure, "numberOfAdults": 2}.With(more))
}

// ToolNames lists the tools.
func (c *Client) ToolNames() (names []string) {
	c.t.Helper()
	for tool, err := range c.Tools(context.Background(), nil) {
		require.NoError(c.t, err)
		names = append(names, tool.Name)
	}
	return names
}
