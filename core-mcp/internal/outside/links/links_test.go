package links

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestATokenOpensOneBookingForOneAddressForAWhile(t *testing.T) {
	signer, now := Signer{Key: []byte("the hotel's key")}, time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	token := signer.Token("BK1", "Ana@example.com", now.Add(time.Hour))

	number, _ := Read(token)
	assert.Equal(t, "BK1", number)
	assert.True(t, signer.Valid(token, number, "ana@example.com", now))

	assert.False(t, signer.Valid(token, "BK2", "ana@example.com", now), "another booking")
	assert.False(t, signer.Valid(token, number, "bea@example.com", now), "the email changed")
	assert.False(t, signer.Valid(token, number, "ana@example.com", now.Add(time.Hour)), "expired")
	assert.False(t, Signer{Key: []byte("another key")}.Valid(token, number, "ana@example.com", now), "another hotel")
	for at := range token {
		assert.False(t, signer.Valid(token[:at]+"~"+token[at+1:], number, "ana@example.com", now), "altered at %d", at)
		assert.False(t, signer.Valid(token[:at], number, "ana@example.com", now), "cut at %d", at)
	}
	number, _ = Read(strings.Repeat("B", MaxLength) + token)
	assert.Empty(t, number)
}
