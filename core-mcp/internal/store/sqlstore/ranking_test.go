package sqlstore

import (
	"log/slog"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// rankInSQL is the usual way to search: the free rooms, by how many of the wishes they meet.
// It prices nothing, chooses no package and moves no booking to make room.
const rankInSQL = `
	SELECT MAX((SELECT COUNT(*) FROM room_features f WHERE f.room_id = r.id AND f.feature_id IN ($3, $4, $5))) AS score
	FROM physical_rooms r
	WHERE NOT r.retired AND r.base_capacity >= 2
	  AND NOT EXISTS (SELECT 1 FROM availability a WHERE a.room_id = r.id AND a.date >= $1 AND a.date < $2)
	GROUP BY r.kind_id ORDER BY score DESC, r.kind_id LIMIT 4`

// BenchmarkRanking times a whole search, with its look at the database's version, in turn with rankInSQL.
func BenchmarkRanking(b *testing.B) {
	location := os.Getenv("GAUVENDI_BENCH_DB")
	if location == "" {
		b.Skip("`make bench` runs this, on a hotel that it has filled")
	}
	var today hotel.Day
	require.NoError(b, today.UnmarshalText([]byte(os.Getenv("GAUVENDI_TODAY"))))
	store, err := Open(b.Context(), location, Options{})
	require.NoError(b, err)
	defer store.Close()
	engine := search.New(store, hotel.Clock{Pinned: today}, slog.New(slog.DiscardHandler))
	h, err := engine.Hotel(b.Context())
	require.NoError(b, err)
	// For these features a score is just a count, so the two rankings can be compared.
	var plain []hotel.Feature
	for _, feature := range h.Features {
		if feature.Group == "" && !feature.Base && !feature.Essential {
			plain = append(plain, feature)
		}
	}

	random := rand.New(rand.NewPCG(1, 1))
	var searching, querying time.Duration
	for b.Loop() {
		arrival := today + hotel.Day(1+random.IntN(700))
		in := search.Input{Arrival: arrival.String(), Departure: (arrival + hotel.Day(1+random.IntN(7))).String(), NumberOfAdults: 2}
		args := []any{in.Arrival, in.Departure}
		for _, at := range random.Perm(len(plain))[:3] {
			in.FeaturePriorities, args = append(in.FeaturePriorities, plain[at].Code), append(args, plain[at].ID)
		}

		began := time.Now()
		result, err := engine.Find(b.Context(), in, nil)
		searching += time.Since(began)
		require.NoError(b, err)
		began = time.Now()
		scores := scoresInSQL(b, store, args)
		querying += time.Since(began)

		require.GreaterOrEqual(b, len(result.Cards), len(scores))
		for i, score := range scores {
			require.GreaterOrEqual(b, len(result.Cards[i].Matching), score, "the query found a better room for %+v", in)
		}
	}
	b.ReportMetric(float64(searching)/float64(b.N), "search-ns")
	b.ReportMetric(float64(querying)/float64(b.N), "query-ns")
}

func scoresInSQL(b *testing.B, store *Store, args []any) (scores []int) {
	statement, err := store.prepared(b.Context(), rankInSQL)
	require.NoError(b, err)
	rows, err := statement.Query(args...)
	require.NoError(b, err)
	defer rows.Close()
	for rows.Next() {
		scores = append(scores, 0)
		require.NoError(b, rows.Scan(&scores[len(scores)-1]))
	}
	require.NoError(b, rows.Err())
	return scores
}
