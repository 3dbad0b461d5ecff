package adapter

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAUsersLimitIsAToolErrorOnMCPAndA429Elsewhere(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	for range 5 {
		a.mcp("read", object{"do": "fail", "code": "ERR_INVALID_INPUT"}, subject("ana"))
		assert.Nil(t, a.mcp("read", nil, nil).get("result", "isError"), "a host's address is no user")
	}
	for range 3 {
		assert.Nil(t, a.mcp("read", nil, subject("ana")).get("result", "isError"))
		assert.Equal(t, http.StatusOK, a.rest("read", nil).status)
	}
	limited := a.mcp("read", nil, subject("ana"))
	assert.Equal(t, http.StatusOK, limited.status)
	assert.Equal(t, "ERR_RATE_LIMITED", limited.get("result", "structuredContent", "code"))
	assert.Regexp(t, `try again in \d+ minutes`, limited.get("result", "content", 0, "text"))
	assert.Nil(t, a.mcp("read", nil, subject("ben")).get("result", "isError"))

	plain := a.rest("read", nil, "X-Forwarded-For: 198.51.100.7")
	assert.Equal(t, http.StatusTooManyRequests, plain.status, "no proxy is trusted")
	assert.Regexp(t, `^3\d\d\d$`, plain.header.Get("Retry-After"))
}

func TestOnlyFailedLookupsCount(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	for range 2 {
		assert.Equal(t, http.StatusOK, a.rest("find", nil).status)
		assert.Equal(t, http.StatusNotFound, a.rest("find", object{"do": "fail", "code": "ERR_NOT_FOUND"}).status)
	}
	assert.Equal(t, http.StatusTooManyRequests, a.rest("find", nil).status)
}

func TestTheChildIsToldWhenASpentLimitIsUsedUp(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	wait := func(user, do string) any {
		return a.mcp("spend", object{"do": do}, subject(user)).get("result", "structuredContent", "meta", "gauvendi/wait", "spending")
	}
	for range 2 {
		assert.Nil(t, wait("ana", "rehearse"))
		assert.Nil(t, wait("ana", "spend"))
	}
	assert.InDelta(t, 3600, wait("ana", "rehearse"), 120)
	assert.Nil(t, wait("ben", "spend"))
	assert.NotNil(t, wait("invented", "rehearse"), "the address has used its three")
}

func TestAFloodFromOneAddressGets429(t *testing.T) {
	t.Parallel()
	a := start(t, testManifest(t, "", "flood: {perAddress: 5, every: 1h}"), "--trusted-proxies=127.0.0.0/8")
	from := func(address string, i int) int {
		return a.mcp("read", nil, subject(fmt.Sprint(i)), "X-Forwarded-For: "+address).status
	}
	for i := range 5 {
		assert.Equal(t, http.StatusOK, from("198.51.100.7", i))
	}
	assert.Equal(t, http.StatusTooManyRequests, from("198.51.100.7", 5))
	assert.Equal(t, http.StatusOK, from("198.51.100.8", 6))
}
