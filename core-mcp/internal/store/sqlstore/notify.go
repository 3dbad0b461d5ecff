package sqlstore

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/outside/notify"
)

func (s *Store) ReadNews(ctx context.Context, do func(notify.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteNews(ctx context.Context, do func(notify.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

const newsColumns = "id, booking_id, at, former_email, facts"

// AddNews stores an event for the messages that tell of it.
func (t *Tx) AddNews(n notify.News) error {
	return t.add("booking_news", newsColumns, []any{n.ID, n.BookingID, asInstant{&n.At}, n.FormerEmail, asJSON{n.Facts}})
}

// News finds an event by its receipt's id.
func (t *Tx) News(id string) (n notify.News, ok bool, err error) {
	row := t.row(`SELECT `+newsColumns+` FROM booking_news WHERE id = $1`, id)
	ok, err = found(row.Scan(&n.ID, &n.BookingID, asInstant{&n.At}, &n.FormerEmail, asJSON{&n.Facts}))
	return n, ok, err
}

// ForgetFormerEmail removes an address that has had its last mail.
func (t *Tx) ForgetFormerEmail(id string) error {
	return t.exec(`UPDATE booking_news SET former_email = '' WHERE id = $1`, id)
}

// ForgetNews removes events that no job needs any more.
func (t *Tx) ForgetNews(before time.Time) error {
	return t.exec(`DELETE FROM booking_news WHERE at < $1`, asInstant{&before})
}

// AnyNumberOf is the confirmation number of a booking with this address, or empty.
func (t *Tx) AnyNumberOf(emailKey string) (number string, err error) {
	_, err = found(t.row(`SELECT confirmation_number FROM bookings WHERE email_key = $1 LIMIT 1`, emailKey).Scan(&number))
	return number, err
}
