-- What a booking was charged, and what was paid and refunded. A row is never changed: a negative amount takes one back.
CREATE TABLE money_entries (
    id              {{serial}},
    booking_id      BIGINT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
    kind            TEXT NOT NULL,
    amount          BIGINT NOT NULL,
    method          TEXT NOT NULL,
    at              BIGINT NOT NULL,
    key_digest      TEXT NOT NULL DEFAULT '',
    of_cancellation BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX money_entries_by_booking ON money_entries (booking_id, kind, amount);

INSERT INTO money_entries (booking_id, kind, amount, method, at)
SELECT b.id, 'charged', SUM(CASE WHEN r.holds_nights THEN r.total_price ELSE 0 END + r.fee), '', b.created_at
FROM bookings b JOIN booking_rooms r ON r.booking_id = b.id
GROUP BY b.id, b.created_at HAVING SUM(CASE WHEN r.holds_nights THEN r.total_price ELSE 0 END + r.fee) <> 0 ORDER BY b.id;

INSERT INTO money_entries (booking_id, kind, amount, method, at)
SELECT b.id, 'paid', c.amount, 'online',
       COALESCE((SELECT MAX(at) FROM receipts WHERE booking_id = b.id AND action IN ('confirm_booking', 'receive_payment')), b.created_at)
FROM checkouts c JOIN bookings b ON b.id = c.booking_id WHERE c.state = 'paid' ORDER BY b.id;

-- A refund that failed was handed over to the hotel, to pay by hand.
INSERT INTO money_entries (booking_id, kind, amount, method, at, of_cancellation)
SELECT c.booking_id, 'refunded', f.amount, CASE WHEN f.state = 'failed' THEN 'other' ELSE 'online' END, r.at, TRUE
FROM refunds f JOIN checkouts c ON c.id = f.checkout_id JOIN receipts r ON r.id = f.id ORDER BY r.serial;

-- Whatever the two columns held beyond that.
INSERT INTO money_entries (booking_id, kind, amount, method, at, of_cancellation)
SELECT id, kind, amount, 'other', created_at, kind = 'refunded' FROM (
    SELECT id, created_at, 'paid' AS kind,
           amount_paid - (SELECT COALESCE(SUM(amount), 0) FROM money_entries WHERE booking_id = b.id AND kind = 'paid') AS amount
    FROM bookings b WHERE amount_paid > 0
    UNION ALL
    SELECT id, created_at, 'refunded',
           amount_refunded - (SELECT COALESCE(SUM(amount), 0) FROM money_entries WHERE booking_id = b.id AND kind = 'refunded')
    FROM bookings b WHERE amount_refunded > 0
) rest WHERE amount <> 0 ORDER BY id, kind;

ALTER TABLE bookings DROP COLUMN amount_paid;
ALTER TABLE bookings DROP COLUMN amount_refunded;

-- The date of the first unpaid part before the arrival, and the day of the last mail that asked for one.
ALTER TABLE bookings ADD COLUMN pay_by TEXT;
ALTER TABLE bookings ADD COLUMN asked_on TEXT;
CREATE INDEX bookings_owing ON bookings (pay_by) WHERE pay_by IS NOT NULL;
ALTER TABLE bookings ADD COLUMN transfer_awaited BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE bookings ADD COLUMN card_saved BOOLEAN NOT NULL DEFAULT FALSE;

-- Whether more was paid than is owed. It follows from the entries, and spares the desk a pass over them all.
ALTER TABLE bookings ADD COLUMN overpaid BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE bookings SET overpaid = TRUE WHERE id IN (
    SELECT booking_id FROM money_entries GROUP BY booking_id HAVING SUM(CASE WHEN kind = 'paid' THEN -amount ELSE amount END) < 0);
CREATE INDEX bookings_overpaid ON bookings (id) WHERE overpaid;

-- arrived, left or noShow; and which of a no-show's rooms were not cancelled before.
ALTER TABLE bookings ADD COLUMN presence TEXT NOT NULL DEFAULT '';
ALTER TABLE booking_rooms ADD COLUMN no_show BOOLEAN NOT NULL DEFAULT FALSE;

-- A checkout is now also a page that saves a card, or a fee that is charged to one. payment_intent has a card's SetupIntent.
ALTER TABLE checkouts ADD COLUMN kind TEXT NOT NULL DEFAULT 'payment';
ALTER TABLE checkouts ADD COLUMN customer TEXT NOT NULL DEFAULT '';
ALTER TABLE checkouts ADD COLUMN cause TEXT NOT NULL DEFAULT '';
ALTER TABLE checkouts ADD COLUMN at BIGINT;
CREATE INDEX checkouts_by_intent ON checkouts (payment_intent);
CREATE INDEX checkouts_by_kind ON checkouts (kind, state);
-- The job that closes a page now closes only those that are marked.
UPDATE checkouts SET state = 'stopping' WHERE state = 'open' AND booking_id IN (SELECT id FROM bookings WHERE status IN ('confirmed', 'cancelled'));

-- One receipt can cause several refunds, and one that is made in Stripe's dashboard has none. stripe_id is empty until it is seen there.
CREATE TABLE payment_refunds (
    id              TEXT PRIMARY KEY,
    checkout_id     TEXT NOT NULL REFERENCES checkouts (id) ON DELETE CASCADE,
    state           TEXT NOT NULL,
    amount          BIGINT NOT NULL,
    stripe_id       TEXT NOT NULL,
    of_cancellation BOOLEAN NOT NULL
);
INSERT INTO payment_refunds SELECT id, checkout_id, state, amount, '', TRUE FROM refunds;
DROP TABLE refunds;
ALTER TABLE payment_refunds RENAME TO refunds;
CREATE INDEX refunds_by_checkout ON refunds (checkout_id);
