-- An event as it happened, kept for a few weeks for the messages that tell of it.
CREATE TABLE booking_news (
    id           TEXT PRIMARY KEY REFERENCES receipts (id) ON DELETE CASCADE,
    booking_id   BIGINT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
    at           BIGINT NOT NULL,
    -- Personal data: the address that a change replaced, until it has been told.
    former_email TEXT NOT NULL,
    facts        TEXT NOT NULL
);
CREATE INDEX booking_news_by_booking ON booking_news (booking_id);

-- A payment page at Stripe, under Stripe's id.
CREATE TABLE checkouts (
    id             TEXT PRIMARY KEY,
    booking_id     BIGINT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
    state          TEXT NOT NULL,
    amount         BIGINT NOT NULL,
    payment_intent TEXT NOT NULL
);
CREATE INDEX checkouts_by_booking ON checkouts (booking_id);

-- Money owed or sent back, under the id of the receipt that caused it.
CREATE TABLE refunds (
    id          TEXT PRIMARY KEY REFERENCES receipts (id) ON DELETE CASCADE,
    checkout_id TEXT NOT NULL REFERENCES checkouts (id) ON DELETE CASCADE,
    state       TEXT NOT NULL,
    amount      BIGINT NOT NULL
);
CREATE INDEX refunds_by_checkout ON refunds (checkout_id);
