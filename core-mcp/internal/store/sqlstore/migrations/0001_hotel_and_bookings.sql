-- One text serves SQLite and PostgreSQL; migrate.go fills in the two types that differ.
-- Dates are YYYY-MM-DD text, instants are Unix milliseconds, money is minor units,
-- and multipliers are millionths.

-- The one row that every write updates first, which makes writes run one at a time.
CREATE TABLE hotel_state (
    id              INTEGER PRIMARY KEY CHECK (id = 1),
    version         BIGINT NOT NULL,
    -- The version of the last write to anything that a hotel.Hotel holds; 0 while there is no hotel.
    catalog_version BIGINT NOT NULL,
    secret          TEXT NOT NULL
);
INSERT INTO hotel_state (id, version, catalog_version, secret) VALUES (1, 0, 0, '');

-- The parts of the hotel file that nothing else refers to, as JSON.
CREATE TABLE hotel_sections (
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE features (
    id            TEXT PRIMARY KEY,
    feature_code  TEXT NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    description   TEXT NOT NULL,
    type          TEXT NOT NULL,
    surcharge     BIGINT NOT NULL,
    feature_group TEXT NOT NULL,
    base          BOOLEAN NOT NULL,
    essential     BOOLEAN NOT NULL,
    accessibility BOOLEAN NOT NULL,
    position      INTEGER NOT NULL
);

CREATE TABLE feature_media (
    id         {{serial}},
    feature_id TEXT NOT NULL REFERENCES features (id),
    image_url  TEXT NOT NULL,
    alt_text   TEXT NOT NULL
);

-- Kinds and rooms are retired, not deleted, because past bookings point at them.
CREATE TABLE room_kinds (
    id          TEXT PRIMARY KEY,
    serial      BIGINT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    description TEXT NOT NULL,
    floor       INTEGER,
    capacity    INTEGER NOT NULL,
    rate        TEXT NOT NULL,
    images      TEXT NOT NULL,
    position    INTEGER NOT NULL,
    retired     BOOLEAN NOT NULL
);

CREATE TABLE physical_rooms (
    id            TEXT PRIMARY KEY, -- 'room_' and the number
    kind_id       TEXT NOT NULL REFERENCES room_kinds (id),
    room_number   TEXT NOT NULL UNIQUE,
    room_name     TEXT NOT NULL,
    floor         INTEGER,
    base_capacity INTEGER NOT NULL,
    position      INTEGER NOT NULL,
    retired       BOOLEAN NOT NULL
);
CREATE INDEX physical_rooms_by_kind ON physical_rooms (kind_id);

CREATE TABLE room_features (
    room_id    TEXT NOT NULL REFERENCES physical_rooms (id),
    feature_id TEXT NOT NULL REFERENCES features (id),
    position   INTEGER NOT NULL,
    PRIMARY KEY (room_id, feature_id)
);
CREATE INDEX room_features_by_feature ON room_features (feature_id);

CREATE TABLE stay_packages (
    id                  TEXT PRIMARY KEY,
    package_code        TEXT NOT NULL UNIQUE,
    name                TEXT NOT NULL,
    description         TEXT NOT NULL,
    base_price_modifier BIGINT NOT NULL,
    includes            TEXT NOT NULL,
    words               TEXT NOT NULL,
    per_adult_night     BIGINT NOT NULL,
    per_child_night     BIGINT NOT NULL,
    refundable          BOOLEAN NOT NULL,
    luxury              BOOLEAN NOT NULL,
    position            INTEGER NOT NULL
);

-- A room needs one feature from each list.
CREATE TABLE package_required_features (
    package_id TEXT NOT NULL REFERENCES stay_packages (id),
    list       INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    feature_id TEXT NOT NULL REFERENCES features (id),
    PRIMARY KEY (package_id, list, position)
);

-- Lines apply in the order of their ids: the hotel file's first, then those of staff.
CREATE TABLE rates (
    id         {{serial}},
    by_staff   BOOLEAN NOT NULL,
    from_date  TEXT,
    to_date    TEXT,
    weekdays   TEXT NOT NULL,
    kind_ids   TEXT NOT NULL,
    package_id TEXT NOT NULL,
    min_nights INTEGER NOT NULL,
    price      TEXT NOT NULL,
    change     BIGINT NOT NULL
);

CREATE TABLE restrictions (
    id                  {{serial}},
    by_staff            BOOLEAN NOT NULL,
    from_date           TEXT,
    to_date             TEXT,
    weekdays            TEXT NOT NULL,
    kind_ids            TEXT NOT NULL,
    package_id          TEXT NOT NULL,
    min_nights          INTEGER NOT NULL,
    min_stay            INTEGER NOT NULL,
    max_stay            INTEGER NOT NULL,
    closed_to_arrival   BOOLEAN NOT NULL,
    closed_to_departure BOOLEAN NOT NULL,
    stop_sell           BOOLEAN NOT NULL,
    opens_at            BIGINT
);

-- Personal data is in guest_details, email_key, search_text, owner and payment_url, and nowhere else in this migration.
CREATE TABLE bookings (
    id                  {{serial}},
    confirmation_number TEXT NOT NULL UNIQUE,
    status              TEXT NOT NULL,
    source              TEXT NOT NULL,
    reference           TEXT NOT NULL,
    guest_details       TEXT NOT NULL,
    email_key           TEXT NOT NULL,
    -- What staff may search by: name, email, phone and reference, folded.
    search_text         TEXT NOT NULL,
    erased              BOOLEAN NOT NULL,
    owner               TEXT NOT NULL,
    locale              TEXT NOT NULL,
    currency            TEXT NOT NULL,
    currency_digits     INTEGER NOT NULL,
    guarantee           TEXT NOT NULL,
    hold_until          BIGINT,
    wait                TEXT NOT NULL,
    due_at              BIGINT,
    amount_due          BIGINT NOT NULL,
    amount_paid         BIGINT NOT NULL,
    amount_refunded     BIGINT NOT NULL,
    payment_url         TEXT NOT NULL,
    created_at          BIGINT NOT NULL
);
CREATE INDEX bookings_by_email ON bookings (email_key);
CREATE INDEX bookings_by_owner ON bookings (owner) WHERE owner <> '';
CREATE INDEX bookings_by_reference ON bookings (reference) WHERE reference <> '';
-- Just the pending and the scheduled bookings have a due_at.
CREATE INDEX bookings_due ON bookings (due_at) WHERE due_at IS NOT NULL;

-- Rows of booking_rooms and blocks are never deleted, and carry the version of the
-- write that last touched them, so a search catches up by reading the newer ones.
CREATE TABLE booking_rooms (
    id             {{serial}},
    booking_id     BIGINT NOT NULL REFERENCES bookings (id),
    position       INTEGER NOT NULL,
    kind_id        TEXT NOT NULL REFERENCES room_kinds (id),
    package_id     TEXT NOT NULL,
    room_id        TEXT REFERENCES physical_rooms (id),
    holds_nights   BOOLEAN NOT NULL,
    pinned         BOOLEAN NOT NULL,
    arrival_date   TEXT NOT NULL,
    departure_date TEXT NOT NULL,
    nights         INTEGER NOT NULL,
    party          TEXT NOT NULL,
    sold           TEXT NOT NULL,
    total_price    BIGINT NOT NULL,
    cancelled      BOOLEAN NOT NULL,
    fee            BIGINT NOT NULL,
    version        BIGINT NOT NULL,
    UNIQUE (booking_id, position)
);
CREATE INDEX booking_rooms_by_version ON booking_rooms (version);
CREATE INDEX booking_rooms_by_dates ON booking_rooms (departure_date, arrival_date);
-- The last four columns let the calendar be read from this index alone.
CREATE INDEX booking_rooms_held ON booking_rooms (kind_id, departure_date, arrival_date, room_id, pinned, booking_id, holds_nights) WHERE holds_nights;
CREATE INDEX booking_rooms_held_long ON booking_rooms (kind_id, departure_date, arrival_date) WHERE holds_nights AND nights > 30;

CREATE TABLE blocks (
    id             {{serial}},
    room_id        TEXT NOT NULL REFERENCES physical_rooms (id),
    holds_nights   BOOLEAN NOT NULL,
    arrival_date   TEXT NOT NULL,
    departure_date TEXT NOT NULL,
    nights         INTEGER NOT NULL,
    source         TEXT NOT NULL,
    reason         TEXT NOT NULL,
    version        BIGINT NOT NULL
);
CREATE INDEX blocks_by_version ON blocks (version);
CREATE INDEX blocks_held ON blocks (room_id, departure_date) WHERE holds_nights;

-- A row for each taken night. Its unique index is what stops a night from being sold twice.
CREATE TABLE availability (
    room_id         TEXT NOT NULL REFERENCES physical_rooms (id),
    date            TEXT NOT NULL,
    booking_room_id BIGINT REFERENCES booking_rooms (id),
    block_id        BIGINT REFERENCES blocks (id),
    CHECK ((booking_room_id IS NULL) <> (block_id IS NULL))
);
CREATE UNIQUE INDEX availability_one_guest_a_night ON availability (room_id, date);
CREATE INDEX availability_by_booking_room ON availability (booking_room_id) WHERE booking_room_id IS NOT NULL;
CREATE INDEX availability_by_block ON availability (block_id) WHERE block_id IS NOT NULL;

CREATE TABLE receipts (
    serial     {{serial}},
    id         TEXT NOT NULL UNIQUE,
    action     TEXT NOT NULL,
    at         BIGINT NOT NULL,
    role       TEXT NOT NULL,
    booking_id BIGINT REFERENCES bookings (id),
    summary    TEXT NOT NULL
);
CREATE INDEX receipts_by_booking ON receipts (booking_id);

CREATE TABLE idempotency_records (
    booking_id     BIGINT PRIMARY KEY REFERENCES bookings (id),
    key_digest     TEXT UNIQUE,
    request_digest TEXT NOT NULL,
    receipt_id     TEXT NOT NULL REFERENCES receipts (id)
);
CREATE INDEX idempotency_records_by_request ON idempotency_records (request_digest, booking_id);

-- The processes that work jobs, and what each can do.
CREATE TABLE workers (
    id        TEXT PRIMARY KEY,
    abilities TEXT NOT NULL,
    seen_at   BIGINT NOT NULL
);
