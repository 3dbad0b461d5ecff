package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// AddMisses adds to the counts, and forgets the oldest and the smallest.
func (s *Store) AddMisses(ctx context.Context, counts map[missedsearch.Key]int, today hotel.Day) error {
	return s.Write(ctx, func(t *Tx) error {
		const add = ` ON CONFLICT (day, topic, value) DO UPDATE SET searches = missed_searches.searches + excluded.searches`
		for key, searches := range counts {
			if err := t.insert("missed_searches", "day, topic, value, searches", add, asDate{&key.Day}, key.Topic, key.Value, searches); err != nil {
				return err
			}
		}
		return t.exec(`
			DELETE FROM missed_searches WHERE day < $1 OR (day = $2 AND (topic, value) NOT IN (
				SELECT topic, value FROM missed_searches WHERE day = $2 ORDER BY searches DESC, topic LIMIT $3))`,
			asDate{new(today - missedsearch.KeptDays)}, asDate{&today}, missedsearch.KeptPerDay)
	})
}

// TopMisses lists a topic's largest counts from a day on.
func (s *Store) TopMisses(ctx context.Context, topic missedsearch.Topic, since hotel.Day, limit int) (counts []missedsearch.Count, err error) {
	err = s.Read(ctx, func(t *Tx) (err error) {
		counts, err = collect(t, func(c *missedsearch.Count) []any { return []any{&c.Value, &c.Searches} },
			`SELECT value, SUM(searches) FROM missed_searches WHERE topic = $1 AND day >= $2 GROUP BY value ORDER BY 2 DESC, 1 LIMIT $3`,
			topic, asDate{&since}, limit)
		return err
	})
	return counts, err
}
