-- Who made a pending or scheduled booking, as keyed digests. The row goes when the booking is neither any more.
CREATE TABLE booking_origins (
    booking_id BIGINT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
    caller     TEXT NOT NULL,
    address    TEXT NOT NULL
);

-- The taken nights that stood in a scheduled booking's way at its last try.
CREATE TABLE wait_obstacles (
    booking_id BIGINT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
    kind_id    TEXT NOT NULL,
    from_date  TEXT NOT NULL,
    to_date    TEXT NOT NULL,
    rooms      INTEGER NOT NULL,
    costly     BOOLEAN NOT NULL
);
CREATE INDEX wait_obstacles_by_nights ON wait_obstacles (kind_id, to_date);

-- A row for each use of an allowance, under a keyed digest of the allowance and of whom it is for.
CREATE TABLE allowance_uses (
    digest     TEXT NOT NULL,
    ends_at    BIGINT NOT NULL,
    -- The booking that caused it, if any, by which an erasure finds it.
    booking_id BIGINT REFERENCES bookings (id) ON DELETE CASCADE
);
CREATE INDEX allowance_uses_by_digest ON allowance_uses (digest, ends_at);
