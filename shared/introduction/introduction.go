// Package introduction is how a server presents itself to a client that connects.
package introduction

import "github.com/modelcontextprotocol/go-sdk/mcp"

// Introduction is what follows the server's data rather than its program. A child gives it
// to the adapter as the JSON text of a resource, since what it said at its start grows stale.
type Introduction struct {
	Title       string     `json:"title,omitempty"`
	Description string     `json:"description,omitempty"`
	WebsiteURL  string     `json:"websiteUrl,omitempty"`
	Icons       []mcp.Icon `json:"icons,omitempty"`
	// Instructions tell a model how the tools fit together.
	Instructions string `json:"instructions,omitempty"`
}

// Give puts it in the answer to initialize or server/discover, with the name and version of program.
func (i Introduction) Give(greeting mcp.Result, program mcp.Implementation) {
	program.Title, program.Description, program.WebsiteURL, program.Icons = i.Title, i.Description, i.WebsiteURL, i.Icons
	switch answer := greeting.(type) {
	case *mcp.InitializeResult:
		answer.ServerInfo, answer.Instructions = &program, i.Instructions
	case *mcp.DiscoverResult:
		if answer.Meta == nil {
			answer.Meta = mcp.Meta{}
		}
		answer.Meta[mcp.MetaKeyServerInfo], answer.Instructions = &program, i.Instructions
	}
}
