package sqlstore

import (
	"cmp"
	"context"
	"time"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const conversationColumns = `id, client_id, version, messages, reservation_state, created_at, updated_at`

func (s *Store) conversations(ctx context.Context, where string, args ...any) (all []concierge.Conversation, err error) {
	err = s.Read(ctx, func(t *Tx) error {
		all, err = collect(t, func(c *concierge.Conversation) []any {
			return []any{&c.ID, &c.ClientID, &c.Version, asJSON{&c.Messages}, asJSON{&c.State}, asInstant{&c.CreatedAt}, asInstant{&c.UpdatedAt}}
		}, `SELECT `+conversationColumns+` FROM conversation_history `+where, args...)
		return err
	})
	return all, err
}

// Conversation finds one by its id, or gives concierge.ErrNotFound.
func (s *Store) Conversation(ctx context.Context, id string) (*concierge.Conversation, error) {
	all, err := s.conversations(ctx, `WHERE id = $1`, id)
	if err != nil || all == nil {
		return nil, cmp.Or[error](err, concierge.ErrNotFound)
	}
	return &all[0], nil
}

// ConversationsOf lists a client's latest conversations, the most recent first.
func (s *Store) ConversationsOf(ctx context.Context, clientID int64, limit int) ([]concierge.Conversation, error) {
	return s.conversations(ctx, `WHERE client_id = $1 ORDER BY updated_at DESC, id LIMIT $2`, clientID, limit)
}

// SaveConversation stores the next version with its jobs and its hand-over, or gives concierge.ErrOutdated.
func (s *Store) SaveConversation(ctx context.Context, c *concierge.Conversation, follow []jobs.Job) error {
	err := s.Write(ctx, func(t *Tx) error {
		if err := t.putConversation(c); err != nil {
			return err
		}
		for _, job := range follow {
			if err := t.Enqueue(job); err != nil {
				return err
			}
		}
		if err := t.linkConversation(c); err != nil {
			return err
		}
		if chat, handedOver := c.ForStaff(); handedOver {
			return questions.Follow(t, chat)
		}
		return nil
	})
	if err == nil {
		c.Version++
	}
	return err
}

func (t *Tx) putConversation(c *concierge.Conversation) error {
	if c.Version == 0 {
		return t.insert("conversation_history", conversationColumns, "",
			c.ID, c.ClientID, 1, asJSON{c.Messages}, asJSON{c.State}, asInstant{&c.CreatedAt}, asInstant{&c.UpdatedAt})
	}
	changed, err := t.execCount(`UPDATE conversation_history SET client_id = $1, version = version + 1, messages = $2, reservation_state = $3, updated_at = $4
		WHERE id = $5 AND version = $6`, c.ClientID, asJSON{c.Messages}, asJSON{c.State}, asInstant{&c.UpdatedAt}, c.ID, c.Version)
	if err == nil && changed == 0 {
		return concierge.ErrOutdated
	}
	return err
}

func (t *Tx) linkConversation(c *concierge.Conversation) error {
	for _, email := range c.NewEmails {
		if err := t.exec(`INSERT INTO conversation_emails (conversation_id, email_key) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.ID, email); err != nil {
			return err
		}
	}
	if c.NewBooking == 0 {
		return nil
	}
	return t.exec(`INSERT INTO conversation_bookings (booking_id, conversation_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.NewBooking, c.ID)
}

// DeleteConversations deletes those that have had no message since then.
func (s *Store) DeleteConversations(ctx context.Context, idleSince time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`DELETE FROM conversation_history WHERE updated_at < $1`, asInstant{&idleSince})
	})
}

// EraseConversations deletes the conversations that mention an address, or that made a
// booking which now has it, and counts them. Call it before erasing those bookings' addresses.
func (t *Tx) EraseConversations(email string) (int, error) {
	erased, err := t.execCount(`DELETE FROM conversation_history WHERE id IN (
		SELECT conversation_id FROM conversation_emails WHERE email_key = $1
		UNION SELECT conversation_id FROM conversation_bookings JOIN bookings ON bookings.id = booking_id WHERE email_key = $1 AND email_key <> '')`,
		booking.EmailKey(email))
	return int(erased), err
}
