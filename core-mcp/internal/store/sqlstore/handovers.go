package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/outside/questions"
)

// HasOpenHandOver reports whether a conversation waits for staff.
func (s *Store) HasOpenHandOver(ctx context.Context, conversation string) (open bool, err error) {
	err = s.Read(ctx, func(t *Tx) error {
		_, open, err = t.OpenHandOver(conversation)
		return err
	})
	return open, err
}

// OpenHandOver finds the one of a conversation that staff have not closed.
func (t *Tx) OpenHandOver(conversation string) (questions.Question, bool, error) {
	return t.questionWhere(`WHERE q.conversation_id = $1 AND NOT q.closed`, conversation)
}

// BookingOfChat is the last booking that a conversation made, or 0.
func (t *Tx) BookingOfChat(conversation string) (id int64, err error) {
	err = t.row(`SELECT COALESCE(MAX(booking_id), 0) FROM conversation_bookings WHERE conversation_id = $1`, conversation).Scan(&id)
	return id, err
}
