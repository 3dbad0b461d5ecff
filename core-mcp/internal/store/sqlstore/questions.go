package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/booking"
)

func (s *Store) ReadQuestions(ctx context.Context, do func(questions.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteQuestions(ctx context.Context, do func(questions.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

func (t *Tx) questionsWhere(where string, args ...any) ([]questions.Question, error) {
	return collect(t, func(q *questions.Question) []any {
		return []any{&q.ID, asInstant{&q.At}, &q.Text, &q.Email, &q.GivenNumber, &q.Number, &q.Closed,
			&q.Conversation, &q.Name, &q.Phone, &q.Danger, asJSON{&q.Transcript}, &q.Mails}
	}, `SELECT q.id, q.asked_at, q.question, q.email, q.given_number, COALESCE(b.confirmation_number, ''), q.closed,
		COALESCE(q.conversation_id, ''), q.guest_name, q.phone, q.danger, q.transcript, q.mails
		FROM guest_questions q LEFT JOIN bookings b ON b.id = q.booking_id `+where, args...)
}

func (t *Tx) Question(id int64) (questions.Question, bool, error) {
	return t.questionWhere(`WHERE q.id = $1`, id)
}

func (t *Tx) questionWhere(where string, args ...any) (q questions.Question, ok bool, err error) {
	all, err := t.questionsWhere(where, args...)
	if len(all) == 0 {
		return q, false, err
	}
	return all[0], true, err
}

// Questions lists the open or closed ones whose Rank is below before, the highest first.
func (t *Tx) Questions(closed bool, before int64, limit int) ([]questions.Question, error) {
	const rank = `q.id + CASE WHEN q.danger AND NOT q.closed THEN CAST($4 AS BIGINT) ELSE 0 END`
	return t.questionsWhere(`WHERE q.closed = $1 AND `+rank+` < $2 ORDER BY `+rank+` DESC LIMIT $3`, closed, before, limit, questions.DangerRank)
}

// QuestionTexts lists what was asked, the newest first. Hand-overs are left out.
func (t *Tx) QuestionTexts(limit int) ([]string, error) {
	return collect(t, only[string], `SELECT question FROM guest_questions WHERE conversation_id IS NULL ORDER BY id DESC LIMIT $1`, limit)
}

func (t *Tx) CountOpenQuestions() (count int, err error) {
	err = t.row(`SELECT COUNT(*) FROM guest_questions WHERE closed = $1`, false).Scan(&count)
	return count, err
}

// IsOpenQuestion reports whether this very question already waits for an answer.
func (t *Tx) IsOpenQuestion(q questions.Question) (bool, error) {
	return found(t.row(`SELECT id FROM guest_questions WHERE email_key = $1 AND question = $2 AND given_number = $3 AND NOT closed`,
		booking.EmailKey(q.Email), q.Text, q.GivenNumber).Scan(new(int64)))
}

// SaveQuestion gives a new one its ID. bookingID may be 0.
func (t *Tx) SaveQuestion(q *questions.Question, bookingID int64) error {
	return t.save("guest_questions",
		"asked_at, question, email, email_key, given_number, booking_id, conversation_id, guest_name, phone, danger, transcript, mails", &q.ID,
		asInstant{&q.At}, q.Text, q.Email, booking.EmailKey(q.Email), q.GivenNumber, sql.NullInt64{Int64: bookingID, Valid: bookingID != 0},
		sql.NullString{String: q.Conversation, Valid: q.Conversation != ""}, q.Name, q.Phone, q.Danger, asJSON{q.Transcript}, q.Mails)
}

func (t *Tx) CloseQuestion(id int64) error {
	return t.exec(`UPDATE guest_questions SET closed = TRUE WHERE id = $1`, id)
}

func (t *Tx) ForgetQuestions(before time.Time) error {
	return t.exec(`DELETE FROM guest_questions WHERE asked_at < $1`, asInstant{&before})
}

// EraseQuestions deletes those of an address and those about a booking, and counts them. Either may be zero.
func (t *Tx) EraseQuestions(emailKey string, bookingID int64) (int, error) {
	erased, err := t.execCount(`DELETE FROM guest_questions WHERE email_key = $1 AND email_key <> '' OR booking_id = $2`, emailKey, bookingID)
	return int(erased), err
}
