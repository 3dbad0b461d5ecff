package signin

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gauvendi/shared/fault"
)

func TestAPassEndsWithItsLifetimeOrItsToken(t *testing.T) {
	now := time.Unix(1_800_000_000, 0)
	clock := func() time.Time { return now }
	secret := NewSecret("token", "first", clock)
	pass := secret.NewPass(time.Hour)

	assert.True(t, NewSecret("token", "first", clock).AcceptsPass(pass), "another replica")
	assert.False(t, NewSecret("token", "second", clock).AcceptsPass(pass))
	assert.False(t, secret.AcceptsPass("9"+pass[1:]), "a later expiry")
	unset := NewSecret("token", "", clock)
	assert.False(t, unset.AcceptsPass(unset.NewPass(time.Hour)))
	now = now.Add(time.Hour)
	assert.False(t, secret.AcceptsPass(pass))
}

func TestWrongTokensLockOutOneAddressForAWhile(t *testing.T) {
	now := time.Unix(0, 0)
	secret := NewSecret("token", "right", func() time.Time { return now })
	for range failuresAllowed {
		assert.Equal(t, fault.Unauthorized, secret.Check("wrong", "a").Code)
	}
	assert.Equal(t, fault.RateLimited, secret.Check("right", "a").Code)
	assert.Nil(t, secret.Check("right", "b"))
	now = now.Add(failuresPeriod)
	assert.Nil(t, secret.Check("right", "a"))
}
