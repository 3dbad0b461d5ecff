//go:build linux

package moving

import (
	"fmt"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

func BenchmarkImportBookings(b *testing.B) {
	for _, rows := range []int{4000, 40000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			hotelFile, table := manyBookings(rows)
			for b.Loop() {
				b.StopTimer()
				h := harness.NewHotel(b, "").Import(hotelFile)
				command := h.Command("gauvendi-core", "import", "--as", "bookings", h.File("bookings.csv", table))
				b.StartTimer()
				output, err := command.CombinedOutput()
				require.NoError(b, err, "%s", output)
				state := command.ProcessState
				b.ReportMetric((state.UserTime() + state.SystemTime()).Seconds(), "cpu-s")
				b.ReportMetric(float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MiB")
			}
		})
	}
}
