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
		return []any{&q.ID, asInstant{&q.At}, &q.Text, &q.Email, &q.GivenNumber, &q.Number, &q.Closed}
	}, `SELECT q.id, q.asked_at, q.question, q.email, q.given_number, COALESCE(b.confirmation_number, ''), q.closed
		FROM guest_questions q LEFT JOIN bookings b ON b.id = q.booking_id `+where, args...)
}

func (t *Tx) Question(id int64) (q questions.Question, ok bool, err error) {
	all, err := t.questionsWhere(`WHERE q.id = $1`, id)
	if len(all) == 0 {
		return q, false, err
	}
	return all[0], true, err
}

// Questions lists the newest open or closed ones with ids below before.
func (t *Tx) Questions(closed bool, before int64, limit int) ([]questions.Question, error) {
	return t.questionsWhere(`WHERE q.closed = $1 AND q.id < $2 ORDER BY q.id DESC LIMIT $3`, closed, before, limit)
}

// QuestionTexts lists what was asked, the newest first.
func (t *Tx) QuestionTexts(limit int) ([]string, error) {
	return collect(t, only[string], `SELECT question FROM guest_questions ORDER BY id DESC LIMIT $1`, limit)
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

func (t *Tx) AddQuestion(q *questions.Question, bookingID int64) error {
	return t.save("guest_questions", "asked_at, question, email, email_key, given_number, booking_id", &q.ID,
		asInstant{&q.At}, q.Text, q.Email, booking.EmailKey(q.Email), q.GivenNumber, sql.NullInt64{Int64: bookingID, Valid: bookingID != 0})
}

func (t *Tx) CloseQuestion(id int64) error {
	return t.exec(`UPDATE guest_questions SET closed = TRUE WHERE id = $1`, id)
}

func (t *Tx) ForgetQuestions(before time.Time) error {
	return t.exec(`DELETE FROM guest_questions WHERE asked_at < $1`, asInstant{&before})
}

// EraseQuestions deletes those of an address and those about a booking, and counts them. Either may be zero.
func (t *Tx) EraseQuestions(emailKey string, bookingID int64) (int, error) {
	erased, err := t.execCount(`DELETE FROM guest_questions WHERE email_key = $1 OR booking_id = $2`, emailKey, bookingID)
	return int(erased), err
}
