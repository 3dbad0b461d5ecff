package questions_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestDangerComesFirstAndGoesWithItsConversation(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		if location == "" {
			location = filepath.Join(t.TempDir(), "hotel.db")
		}
		store, err := sqlstore.Open(t.Context(), location, sqlstore.Options{})
		require.NoError(t, err)
		defer store.Close()
		h, err := hoteltest.Demo()
		require.NoError(t, err)
		write := func(do func(*sqlstore.Tx) error) { require.NoError(t, store.Write(t.Context(), do)) }
		write(func(tx *sqlstore.Tx) error { return tx.SaveHotel(h) })
		now := time.Date(2027, 3, 1, 15, 0, 0, 0, time.UTC)
		for _, id := range []string{"a", "b", "c"} {
			require.NoError(t, store.SaveConversation(t.Context(), &concierge.Conversation{ID: id, CreatedAt: now, UpdatedAt: now}, nil))
		}
		for _, chat := range []questions.Chat{
			{ID: "a", Trouble: strings.Repeat("é", 2000)}, {ID: "b", Trouble: "noise"}, {ID: "c", Trouble: "dust"},
			{ID: "a", Trouble: "smoke", Danger: true}, {ID: "a", Trouble: "hurry"},
		} {
			chat.At = now
			write(func(tx *sqlstore.Tx) error { return questions.Follow(tx, chat) })
		}
		listed := func() (all []questions.Question) {
			write(func(tx *sqlstore.Tx) error {
				for before := int64(1 << 62); ; before = all[len(all)-1].Rank() {
					page, err := tx.Questions(false, before, 1)
					if all = append(all, page...); len(page) == 0 {
						return err
					}
				}
			})
			return all
		}
		all := listed()
		require.Len(t, all, 3)
		assert.Equal(t, "smoke\n"+strings.Repeat("é", 1993)+"…", all[0].Text)
		assert.Equal(t, []any{true, 2, "dust", "noise"}, []any{all[0].Danger, all[0].Mails, all[1].Text, all[2].Text})

		require.NoError(t, store.DeleteConversations(t.Context(), now.Add(time.Hour)))
		assert.Empty(t, listed())
	})
}
