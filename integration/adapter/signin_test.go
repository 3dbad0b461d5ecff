package adapter

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/oauth2"
)

func startProvider(t *testing.T) (provider *mockoidc.MockOIDC, flags []string) {
	t.Helper()
	provider, err := mockoidc.Run()
	require.NoError(t, err)
	t.Cleanup(func() { _ = provider.Shutdown() })
	return provider, []string{"--oidc-issuer=" + provider.Issuer(), "--oidc-audience=" + provider.ClientID}
}

// signIn does what a host does with a challenge: it finds the provider, and gets a token by code and PKCE.
func signIn(t *testing.T, provider *mockoidc.MockOIDC, challenge reply, user string) string {
	t.Helper()
	fetch := func(address string) reply {
		request, err := http.NewRequest(http.MethodGet, address, nil)
		require.NoError(t, err)
		return send(request)
	}
	require.Equal(t, http.StatusUnauthorized, challenge.status)
	resource := fetch(strings.Split(challenge.header.Get("WWW-Authenticate"), `"`)[1])
	discovered := fetch(resource.get("authorization_servers", 0).(string) + "/.well-known/openid-configuration")
	config := oauth2.Config{
		ClientID: provider.ClientID, ClientSecret: provider.ClientSecret, RedirectURL: "http://127.0.0.1/callback",
		Scopes: []string{resource.get("scopes_supported", 0).(string)},
		Endpoint: oauth2.Endpoint{
			AuthURL: discovered.get("authorization_endpoint").(string), TokenURL: discovered.get("token_endpoint").(string),
			AuthStyle: oauth2.AuthStyleInParams,
		},
	}

	provider.QueueUser(&mockoidc.MockUser{Subject: user})
	verifier := oauth2.GenerateVerifier()
	browser := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := browser.Get(config.AuthCodeURL("state", oauth2.S256ChallengeOption(verifier)))
	require.NoError(t, err)
	defer response.Body.Close()
	callback, err := url.Parse(response.Header.Get("Location"))
	require.NoError(t, err)
	token, err := config.Exchange(t.Context(), callback.Query().Get("code"), oauth2.VerifierOption(verifier))
	require.NoError(t, err)
	return token.AccessToken
}

func TestEachHostGetsTheChallengeThatItNeeds(t *testing.T) {
	t.Parallel()
	provider, flags := startProvider(t)
	a := startWithTestChild(t, flags...)
	list := a.post("/mcp", rpc("tools/list", nil))
	signedIn := object{"type": "oauth2", "scopes": []any{"openid"}}
	assert.Equal(t, []any{object{"type": "noauth"}, signedIn}, list.get("result", "tools", 0, "securitySchemes"))
	assert.Equal(t, []any{signedIn}, list.get("result", "tools", 1, "_meta", "securitySchemes"))
	assert.NotNil(t, a.mcp("read", nil, nil).get("result", "structuredContent", "pid"))

	chatGPT := a.mcp("write", nil, subject("ana"))
	assert.Equal(t, http.StatusOK, chatGPT.status)
	assert.Equal(t, "ERR_UNAUTHORIZED", chatGPT.get("result", "structuredContent", "code"))
	assert.Contains(t, chatGPT.get("result", "_meta", "mcp/www_authenticate", 0), a.url+"/.well-known/oauth-protected-resource")
	assert.Equal(t, http.StatusUnauthorized, a.post("/mcp", []object{toolCall("write", nil, nil)}).status, "in a batch")

	token := bearer(signIn(t, provider, a.mcp("write", nil, nil), "ana"))
	caller := []any{"result", "structuredContent", "meta", "gauvendi/caller"}
	ana := object{"subject": "ana", "verified": true}
	assert.Equal(t, ana, a.mcp("write", nil, subject("someone else"), token).get(caller...))
	assert.Equal(t, ana, a.rest("write", nil, token).get(caller[1:]...))
	plain := a.rest("write", nil)
	assert.Equal(t, http.StatusUnauthorized, plain.status, "this child would not check its caller")
	assert.Contains(t, plain.header.Get("WWW-Authenticate"), "resource_metadata")
	checking := start(t, append(flags, testManifest(t, "checksCaller: true", ""))...)
	assert.Equal(t, object{"verified": false, "skippedSignIn": true}, checking.rest("write", nil).get(caller[1:]...))
	assert.Equal(t, http.StatusUnauthorized, checking.mcp("write", nil, nil).status)

	stream := a.openStream()
	call := toolCall("write", nil, nil)
	ben := bearer(signIn(t, provider, a.post(stream.endpoint, call), "ben"))
	a.post(stream.endpoint, call, token)
	assert.Equal(t, ana, stream.next().get(caller...))
	assert.Equal(t, http.StatusUnauthorized, a.post(stream.endpoint, call, ben).status)
	assert.Equal(t, http.StatusUnauthorized, a.post(stream.endpoint, toolCall("read", nil, nil)).status)
}

func TestATokenForEitherAdvertisedResourcePasses(t *testing.T) {
	t.Parallel()
	provider, _ := startProvider(t)
	a := startWithTestChild(t, "--oidc-issuer="+provider.Issuer(), "--public-url=https://stay.example")
	status := func(audience any) int {
		token, err := provider.Keypair.SignJWT(jwt.MapClaims{"iss": provider.Issuer(), "aud": audience, "sub": "ana", "exp": time.Now().Add(time.Hour).Unix()})
		require.NoError(t, err)
		return a.mcp("write", nil, nil, bearer(token)).status
	}
	for _, path := range []string{"", "/mcp", "/mcp/", "/sse"} {
		assert.Equal(t, http.StatusOK, status(a.get("/.well-known/oauth-protected-resource"+path).get("resource")), path)
	}
	assert.Equal(t, http.StatusUnauthorized, status("https://stay.example/other"))
	assert.Equal(t, http.StatusUnauthorized, status(nil))
}

func TestOnlyTheProvidersOwnLiveTokensPass(t *testing.T) {
	t.Parallel()
	provider, flags := startProvider(t)
	a := startWithTestChild(t, flags...)
	claims := func(name string, value any) jwt.MapClaims {
		all := jwt.MapClaims{"iss": provider.Issuer(), "aud": provider.ClientID, "sub": "ana", "exp": time.Now().Add(time.Hour).Unix()}
		all[name] = value
		return all
	}
	must := func(token string, err error) string {
		require.NoError(t, err)
		return token
	}
	otherKeys, err := mockoidc.RandomKeypair(2048)
	require.NoError(t, err)
	good := claims("sub", "ana")
	require.Equal(t, http.StatusOK, a.mcp("write", nil, nil, bearer(must(provider.Keypair.SignJWT(good)))).status)

	unsigned := must(jwt.NewWithClaims(jwt.SigningMethodNone, good).SignedString(jwt.UnsafeAllowNoneSignatureType))
	// Each token is named by what the log must say of it.
	for reason, token := range map[string]string{
		"it expired at 2": must(provider.Keypair.SignJWT(claims("exp", time.Now().Add(-time.Minute).Unix()))),
		"it is malformed": must(provider.Keypair.SignJWT(claims("exp", nil))),
		`its audience is [\"other\"], not one of [\"` + provider.ClientID: must(provider.Keypair.SignJWT(claims("aud", "other"))),
		`its issuer is \"https://other.example\"`:                         must(provider.Keypair.SignJWT(claims("iss", "https://other.example"))),
		"the claim sub is missing":                                        must(provider.Keypair.SignJWT(claims("sub", ""))),
		"it is not valid yet":                                             must(provider.Keypair.SignJWT(claims("nbf", time.Now().Add(time.Hour).Unix()))),
		"an algorithm that the provider does not list":                    unsigned,
		"fits none of the provider's keys":                                must(otherKeys.SignJWT(good)),
		"it is not a signed JWT":                                          "an-opaque-token",
	} {
		refused := a.mcp("read", nil, nil, bearer(token))
		assert.Equal(t, http.StatusUnauthorized, refused.status, reason)
		assert.Contains(t, refused.header.Get("WWW-Authenticate"), `error="invalid_token"`, reason)
		id := refused.header.Get("X-Request-Id")
		a.awaitLog(`"msg":"refused","requestId":"`+id, 1)
		assert.Regexp(t, `"token refused","requestId":"`+id+`.*`+regexp.QuoteMeta(reason), a.log())
		for part := range strings.FieldsFuncSeq(token, func(r rune) bool { return r == '.' }) {
			assert.NotContains(t, a.log(), part)
		}
	}

	provider.Keypair = otherKeys
	assert.Equal(t, http.StatusOK, a.mcp("write", nil, nil, bearer(must(otherKeys.SignJWT(good)))).status, "after a key rotation")
}
