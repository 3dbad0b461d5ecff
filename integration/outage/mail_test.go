package outage

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

// innWithLateMail has one hold, whose mail has waited for years.
func innWithLateMail(t *testing.T, db string, mail *fakes.SMTP) *inn {
	in := startInn(t, db, "email", append(mail.Settings(), "GAUVENDI_PUBLIC_URL="+fakes.StartChannelManager(t).URL)...)
	require.True(t, in.book())
	execute(t, in.DB, `UPDATE river_job SET created_at = '2020-01-01 00:00:00', scheduled_at = '2020-01-01 00:00:00' WHERE kind = 'send_guest_mail'`)
	return in
}

func TestAHangingMailServerIsSeenEverywhere(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		t.Parallel()
		mail := fakes.StartSMTP(t)
		mail.Stalled.Store(true)
		in := innWithLateMail(t, db, mail)
		require.Contains(t, in.attention("mail"), "1 mail or text message(s) have not gone out")
		in.awaitReadyz("^503 .*mail server")
		// The doctor's own probe now finds nothing wrong, and the mail is late all the same.
		in.Env = append(in.Env, fakes.StartSMTP(t).Settings()...)
		in.doctorFinds("Mail: the running server has not sent 1")

		mail.Stalled.Store(false)
		mail.Await("1@example.com", in.made[0])
		in.awaitReadyz("^200")
		assert.Empty(t, in.attention("mail"))
	})
}

func TestOneFullMailboxNeedsAttentionButLeavesTheHotelReady(t *testing.T) {
	t.Parallel()
	mail := fakes.StartSMTP(t)
	mail.Refuse("1@example.com", 452)
	in := innWithLateMail(t, "", mail)
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Contains(t, in.attention("mail"), "452") }, harness.Patience, 100*time.Millisecond)
	assert.NotContains(t, in.attention("mail"), "1@example.com")
	// Not assert.Never, which returns with its last request still on its way to an adapter that is being stopped.
	for end := time.Now().Add(5 * time.Second); time.Now().Before(end); time.Sleep(200 * time.Millisecond) {
		require.Regexp(t, "^200", in.readyz())
	}
}
