package staff_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var july = inn.July

type fixture struct {
	*inn.Inn
	desk *staff.Desk
}

func onEachDatabase(t *testing.T, test func(f fixture)) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		summarize := func(staff.Written) string { return "" }
		test(fixture{i, &staff.Desk{Store: i.Store, Bookings: i.Bookings, Storage: i.Store, Jobs: i.Store.Queue(), Summarize: summarize}})
	})
}

func agree(amount float64) booking.Consent { return booking.Consent{Confirm: true, Expected: &amount} }

// wrote is a write that must have left a receipt.
func (f fixture) wrote(w staff.Written, err error) staff.Written {
	f.Helper()
	require.NoError(f, err)
	require.NotEmpty(f, w.Receipt.ID)
	return w
}

// unchanged is a write that must have found things as asked.
func (f fixture) unchanged(w staff.Written, err error) staff.Written {
	f.Helper()
	require.NoError(f, err)
	require.Empty(f, w.Receipt.ID)
	return w
}

// calendar covers the first five nights of July.
func (f fixture) calendar() staff.Calendar {
	f.Helper()
	calendar, err := f.desk.Calendar(f.Context(), july(1), 5, "")
	require.NoError(f, err)
	return calendar
}
