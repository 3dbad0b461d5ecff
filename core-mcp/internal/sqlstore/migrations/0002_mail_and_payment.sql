-- An event as it happened, kept for a few weeks for the messages that tell of it.
CREATE TABLE booking_news (
    id           TEXT PRIMARY KEY REFERENCES receipts (id),
    booking_id   BIGINT NOT NULL REFERENCES bookings (id),
    at           BIGINT NOT NULL,
    -- Personal data: the address that a change replaced, until it has been told.
    former_email TEXT NOT NULL,
    facts        TEXT NOT NULL
);

-- A payment page at Stripe, under Stripe's id.
CREATE TABLE checkouts (
    id             TEXT PRIMARY KEY,
    booking_id     BIGINT NOT NULL REFERENCES bookings (id),
    state          TEXT NOT NULL,
    amount         BIGINT NOT NULL,
    payment_intent TEXT NOT NULL
);
CREATE INDEX checkouts_by_booking ON checkouts (booking_id);

-- Money owed or sent back, under the id of the receipt that caused it.
CREATE TABLE refunds (
    id          TEXT PRIMARY KEY REFERENCES receipts (id),
    checkout_id TEXT NOT NULL REFERENCES checkouts (id),
    state       TEXT NOT NULL,
    amount      BIGINT NOT NULL
);
CREATE INDEX refunds_by_checkout ON refunds (checkout_id);
