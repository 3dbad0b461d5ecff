package meta

import "strings"

// The values of ChannelKey.
const (
	ChatGPT = "chatgpt"
	Claude  = "claude"
	// Assistant is any other MCP client.
	Assistant = "assistant"
	// Page is a browser, or anything else that calls a route other than MCP's.
	Page = "page"
)

// IsAssistant reports whether a channel is an MCP client's.
func IsAssistant(channel string) bool {
	return channel == ChatGPT || channel == Claude || channel == Assistant
}

// AssistantNamed knows a host by a client's name or User-Agent, such as "claude-ai" or "openai-mcp/1.0.0". It gives "" for any other.
func AssistantNamed(name string) string {
	const longest = 200
	switch name = strings.ToLower(name[:min(len(name), longest)]); {
	case strings.Contains(name, "claude"), strings.Contains(name, "anthropic"):
		return Claude
	case strings.Contains(name, "chatgpt"), strings.Contains(name, "openai"):
		return ChatGPT
	}
	return ""
}
