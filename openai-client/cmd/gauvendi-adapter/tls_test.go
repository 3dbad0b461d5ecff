package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPlainHTTPLeadsOnlyToOurOwnAddress(t *testing.T) {
	for origin, want := range map[string]string{"https://stay.example": "https://stay.example/?adults=2", "http://stay.example": "", "": ""} {
		answer := httptest.NewRecorder()
		toHTTPS(func() string { return origin })(answer, httptest.NewRequest(http.MethodGet, "http://elsewhere.example/?adults=2", nil))
		assert.Equal(t, want, answer.Header().Get("Location"))
	}
}
