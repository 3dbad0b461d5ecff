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
	session := secret.NewSession(time.Hour)

	assert.True(t, NewSecret("token", "first", clock).AcceptsSession(session), "another replica")
	assert.False(t, NewSecret("token", "second", clock).AcceptsSession(session))
	assert.False(t, secret.AcceptsSession("9"+session[1:]), "a later expiry")
	unset := NewSecret("token", "", clock)
	assert.False(t, unset.AcceptsSession(unset.NewSession(time.Hour)))
	now = now.Add(time.Hour)
	assert.False(t, secret.AcceptsSession(session))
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
