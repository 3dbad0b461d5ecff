package service

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestLinkAndPaymentToolsMatchTheirSnapshots(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	tooltest.Snapshot(t, demo, OpenBookingLink(nil), ConfirmBookingLink(nil), HandlePaymentEvent(nil), FollowPaymentLink(nil, nil), GetLegalPage(nil))
}
