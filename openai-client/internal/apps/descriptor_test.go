package apps

import (
	"maps"
	"slices"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// connect is a client of the app's MCP server, and the tools that it is shown.
func (a *testApp) connect() (*mcp.ClientSession, map[string]*mcp.Tool) {
	t := a.t
	clientEnd, serverEnd := mcp.NewInMemoryTransports()
	_, err := a.SessionServer().Connect(t.Context(), serverEnd, nil)
	require.NoError(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), clientEnd, nil)
	require.NoError(t, err)
	t.Cleanup(func() { session.Close() })
	tools := map[string]*mcp.Tool{}
	for tool, err := range session.Tools(t.Context(), nil) {
		require.NoError(t, err)
		tools[tool.Name] = tool
	}
	return session, tools
}

func TestToolsAreDescribedAsTheManifestSays(t *testing.T) {
	_, tools := startApp(t, &SignIn{Scopes: []string{"openid"}}).connect()
	require.Equal(t, []string{"lookup", "read", "reshaped", "slow", "strict", "write"}, slices.Sorted(maps.Keys(tools)))

	uri := tools["read"].Meta["ui/resourceUri"]
	assert.Regexp(t, `^ui://widget/card-[0-9a-f]{12}\.html$`, uri)
	assert.JSONEq(t, `{"own":1,"ui/resourceUri":`+text(uri)+`,"ui":{"resourceUri":`+text(uri)+`,"visibility":["model","app"]},
		"openai/outputTemplate":"ui://widget/card.html","openai/toolInvocation/invoking":"Reading","openai/widgetAccessible":true,
		"securitySchemes":[{"type":"noauth"},{"type":"oauth2","scopes":["openid"]}]}`, text(tools["read"].Meta))
	assert.JSONEq(t, `[{"type":"oauth2","scopes":["openid"]}]`, text(tools["write"].Meta["securitySchemes"]))
	assert.Equal(t, "private", tools["lookup"].Meta["openai/visibility"])
	assert.True(t, tools["reshaped"].Annotations.ReadOnlyHint)
	assert.Nil(t, tools["reshaped"].OutputSchema)
	assert.NotNil(t, tools["strict"].OutputSchema)
}

func TestEveryVersionOfAWidgetGivesThePageAndItsPolicy(t *testing.T) {
	a := startApp(t, nil)
	session, tools := a.connect()
	current := tools["read"].Meta["ui/resourceUri"].(string)
	for uri, mimeType := range map[string]string{current: appsMIME, "ui://widget/card-old.html": appsMIME, "ui://widget/card.html": legacyMIME} {
		read, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: uri})
		require.NoError(t, err)
		page := read.Contents[0]
		assert.Equal(t, []string{mimeType, "<p>card</p>"}, []string{page.MIMEType, page.Text})
		assert.Contains(t, text(page.Meta["ui"]), `"resourceDomains":["https://photos.example","https://stay.example"]`)
	}
	own, pictures := []string{"https://stay.example"}, []string{"https://photos.example", "https://stay.example"}
	assert.Equal(t, current, a.templates["card"].versionedURI(domains{pictures, own}))
	for _, other := range []domains{{own, own}, {pictures, pictures}} {
		assert.NotEqual(t, current, a.templates["card"].versionedURI(other), "hosts cache the policy by URI")
	}
}
