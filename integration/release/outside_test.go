// Package release tests what a release promises: its manual, its doctor, and what earlier releases froze.
package release

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const staffToken = "the-staff-token-of-the-frozen-hotel"

// outside is the services that the frozen hotel is connected to.
type outside struct {
	mail     *fakes.SMTP
	stripe   *fakes.Stripe
	channels *fakes.ChannelManager
	beds24   *fakes.Beds24
}

// loftType is the one room type that is sold through Beds24.
const loftType = 5001

func startOutside(t *testing.T) *outside {
	loft := fakes.Beds24Room{ID: loftType, Name: "Loft", Qty: 2}
	o := &outside{fakes.StartSMTP(t), fakes.StartStripe(t), fakes.StartChannelManager(t), fakes.StartBeds24(t, loft)}
	o.beds24.SetDays(loftType, "2027-04-01", "2027-04-30", fakes.Beds24Day{Price: 150, MinStay: 2})
	o.channels.Publish("/feed.ics", fakes.Calendar("2027-06-01 2027-06-04 Reserved"))
	o.channels.List(`{"room": "12", "arrival": "2027-06-10", "departure": "2027-06-12"}`)
	return o
}

func (o *outside) settings() []string {
	return slices.Concat(o.mail.Settings(), o.stripe.Settings(), o.channels.Settings(), []string{"STRIPE_SECRET_KEY=" + fakes.StripeLiveKey})
}

// await polls on the test's own goroutine, where a condition may fail the test.
func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(harness.Patience); !happened(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

// outsideURL stands for the channel manager's address, which is another in every run.
const outsideURL = "{outside}"

const channelsFile = `
feeds: [{ room: "11", name: Channel, url: "{outside}/feed.ics?s=SECRET-of-the-feed" }]
pms: { url: "{outside}" }
`
