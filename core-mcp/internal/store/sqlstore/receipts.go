package sqlstore

import (
	"database/sql"

	"gauvendi/core-mcp/internal/rules/booking"
)

func (t *Tx) AddReceipt(r booking.Receipt) error {
	return t.add("receipts", "id, action, at, role, booking_id, summary, changes, account", []any{
		r.ID, r.Action, asInstant{&r.At}, r.Role, sql.NullInt64{Int64: r.BookingID, Valid: r.BookingID != 0}, r.Summary, asJSON{&r.Changes}, r.Account,
	})
}

func (t *Tx) ActingAccount() string { return booking.AccountOf(t.caller) }

const receiptColumns = `receipts.id, action, at, role, COALESCE(receipts.booking_id, 0), summary, changes, receipts.account`

func receiptFields(r *booking.Receipt) []any {
	return []any{&r.ID, &r.Action, asInstant{&r.At}, &r.Role, &r.BookingID, &r.Summary, asJSON{&r.Changes}, &r.Account}
}

// AddIdempotency stores what lets a request that is sent again find its booking.
func (t *Tx) AddIdempotency(r booking.Idempotency) error {
	return t.add("idempotency_records", "booking_id, key_digest, request_digest, receipt_id",
		[]any{r.BookingID, sql.NullString{String: r.Key, Valid: r.Key != ""}, r.Request, r.Receipt.ID})
}

// FindIdempotency finds the record with this key or, if key is empty, the latest with this request.
func (t *Tx) FindIdempotency(key, request string) (booking.Idempotency, bool, error) {
	condition, digest := `key_digest = $1`, key
	if key == "" {
		condition, digest = `request_digest = $1 ORDER BY i.booking_id DESC LIMIT 1`, request
	}
	record := booking.Idempotency{Key: key}
	row := t.row(`SELECT `+receiptColumns+`, i.request_digest FROM idempotency_records i JOIN receipts ON receipts.id = i.receipt_id WHERE `+condition, digest)
	ok, err := found(row.Scan(append(receiptFields(&record.Receipt), &record.Request)...))
	record.BookingID = record.Receipt.BookingID
	return record, ok, err
}
