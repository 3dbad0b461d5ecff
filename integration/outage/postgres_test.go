package outage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/shared/pgtest"
)

// Hosted databases turn read-only when their disk fills.
func TestAPostgresThatTurnsReadOnlyIsSeenEverywhere(t *testing.T) {
	t.Parallel()
	in := startInn(t, pgtest.Start(t).Database(t), "none")
	require.True(t, in.book())
	readOnly := func(setting string) {
		execute(t, in.DB, "ALTER SYSTEM SET default_transaction_read_only = "+setting)
		execute(t, in.DB, "SELECT pg_reload_conf()")
	}
	readOnly("on")
	in.awaitReadyz("^503 .*cannot be written")
	assert.Contains(t, in.attention("storage"), "cannot be written")
	in.doctorFinds("Database: .*(cannot be written|read-only)")

	readOnly("off")
	in.awaitReadyz("^200")
	assert.True(t, in.book())
	in.keptIn(in.DB)
}

func TestAHotelRunsBehindPgBouncer(t *testing.T) {
	t.Parallel()
	mail := fakes.StartSMTP(t)
	in := startInn(t, pgtest.BehindPgBouncer(t, pgtest.Database(t))+"&lock_timeout=30000", "none", mail.Settings()...)
	require.True(t, in.book())
	mail.Await("1@example.com", in.made[0])
	in.keptIn(in.DB)
}
