package replicas

import (
	"database/sql"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

const connectionsOfCore = 3

func TestThreeReplicasOutliveAKillAndADatabaseCrash(t *testing.T) {
	postgres := pgtest.Start(t)
	location := postgres.Database(t)
	mail := fakes.StartSMTP(t)
	hotel := harness.NewHotel(t, location, append(mail.Settings(), fmt.Sprint("GAUVENDI_DB_CONNECTIONS=", connectionsOfCore))...).Import(hotelFile)
	cluster := startCluster(t, hotel)
	guests := startCrowd(t, cluster)

	rounds := 1
	if harness.Long() {
		rounds = 20
	}
	for round := range rounds {
		victim := round % len(cluster.replicas)
		guests.goOn(10)
		cluster.kill(t, victim)
		guests.goOn(5)
		require.NoError(t, postgres.Crash())
		require.NoError(t, postgres.Resume())
		guests.goOn(5)
		cluster.start(victim)
	}
	guests.goOn(10)
	db := openDatabase(t, location)
	const coresOfReplica = 3
	connections := count(t, db, `SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = 'gauvendi'`)
	require.LessOrEqual(t, connections, len(cluster.replicas)*coresOfReplica*connectionsOfCore)
	guests.stop()
	require.Positive(t, guests.retried.Load(), "the guests never noticed a failure")

	requireBookingsAsTold(t, guests, db)
	hotel.Must("check")
	delivered, twice, waiting := requireMail(t, guests, mail, db)
	t.Logf("%d kills and crashes; %d bookings, %d refused as sold out, %d changes, %d cancellations, %d looks at a room just sold or freed; %d calls sent again",
		rounds, guests.done.bookings.Load(), guests.soldOut.Load(), guests.done.changes.Load(),
		guests.done.cancellations.Load(), guests.done.freshLooks.Load(), guests.retried.Load())
	t.Logf("%d mails delivered, %d of them twice; %d still waiting for their job to be rescued", delivered, twice, waiting)
}

// requireBookingsAsTold counts the nights from what the guests were told, and so trusts no table.
func requireBookingsAsTold(t *testing.T, guests *crowd, db *sql.DB) {
	type night struct {
		kind string
		day  int
	}
	sold, nights := map[night]int{}, 0
	for _, b := range guests.bookings {
		stored, _ := guests.insist("get_booking", b.key())
		require.Equal(t, map[bool]string{false: "confirmed", true: "cancelled"}[b.cancelled], stored.booking.Status, b.number)
		require.Equal(t, date(b.stay.from)+date(b.stay.to), stored.booking.Details.Arrival+stored.booking.Details.Departure, b.number)
		for day := b.stay.from; day < b.stay.to && !b.cancelled; day++ {
			sold[night{b.kind, day}]++
			nights++
			require.LessOrEqual(t, sold[night{b.kind, day}], map[string]int{"double": doubles, "loft": 1}[b.kind], "%s is oversold", date(day))
		}
	}
	require.Equal(t, len(guests.bookings), count(t, db, `SELECT COUNT(*) FROM bookings`))
	require.Equal(t, nights, count(t, db, `SELECT COUNT(*) FROM availability`))
}

// requireMail waits for a mail about each write. A job that was running in a killed process is
// rescued only after more than a minute: the long form waits for that, and the short form accepts the stored job.
func requireMail(t *testing.T, guests *crowd, mail *fakes.SMTP, db *sql.DB) (delivered, twice, waiting int) {
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		delivered, twice, waiting = 0, 0, 0
		unfinished := map[string][]string{}
		if !harness.Long() {
			unfinished = unfinishedMail(c, db)
		}
		for _, b := range guests.bookings {
			arrived := newsFor(mail, b.email)
			told := slices.Compact(slices.Sorted(slices.Values(arrived)))
			safe := slices.Compact(slices.Sorted(slices.Values(slices.Concat(told, unfinished[b.number]))))
			require.GreaterOrEqual(c, len(safe), b.writes, "mail about %s", b.number)
			delivered, twice, waiting = delivered+len(told), twice+len(arrived)-len(told), waiting+len(safe)-len(told)
		}
		require.Less(c, waiting, delivered)
	}, 5*harness.Patience, 100*time.Millisecond)
	return delivered, twice, waiting
}

// unfinishedMail has the events, by booking, whose mail job was interrupted.
func unfinishedMail(t require.TestingT, db *sql.DB) map[string][]string {
	rows, err := db.Query(`SELECT args->>'booking', args->>'news' FROM river_job WHERE kind = 'send_guest_mail' AND state IN ('running', 'retryable')`)
	require.NoError(t, err)
	defer rows.Close()
	news := map[string][]string{}
	for rows.Next() {
		var number, id string
		require.NoError(t, rows.Scan(&number, &id))
		news[number] = append(news[number], id)
	}
	require.NoError(t, rows.Err())
	return news
}
