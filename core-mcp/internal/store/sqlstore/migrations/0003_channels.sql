-- No table here holds a guest's details or a feed's URL. A source is 'pms', or 'feed:' and a digest of room and URL.
CREATE TABLE channel_sources (
    source       TEXT PRIMARY KEY,
    checked_at   BIGINT NOT NULL,
    succeeded_at BIGINT,
    failure      TEXT NOT NULL,
    failures     INTEGER NOT NULL
);

-- What the sources have taken, as they list it. The nights that it holds here are rows of blocks.
CREATE TABLE outside_stays (
    source         TEXT NOT NULL,
    room_id        TEXT NOT NULL REFERENCES physical_rooms (id),
    arrival_date   TEXT NOT NULL,
    departure_date TEXT NOT NULL,
    channel        TEXT NOT NULL,
    echo           BOOLEAN NOT NULL,
    lacks_nights   BOOLEAN NOT NULL,
    told           BOOLEAN NOT NULL,
    seen_at        BIGINT NOT NULL,
    PRIMARY KEY (source, room_id, arrival_date, departure_date)
);
CREATE INDEX outside_stays_open ON outside_stays (seen_at) WHERE lacks_nights;
CREATE INDEX blocks_by_source ON blocks (source, departure_date) WHERE holds_nights;

CREATE TABLE room_calendars (
    room_id   TEXT PRIMARY KEY REFERENCES physical_rooms (id),
    token     TEXT NOT NULL UNIQUE,
    published TEXT NOT NULL
);

-- Events for the hotel's own system, sent in the order of their ids and deleted once it has them.
CREATE TABLE pms_outbox (
    id         {{serial}},
    booking_id BIGINT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
    event      TEXT NOT NULL,
    attempts   INTEGER NOT NULL,
    next_try   BIGINT,
    failure    TEXT NOT NULL
);

CREATE TABLE pms_bookings (
    booking_id          BIGINT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
    confirmation_number TEXT NOT NULL,
    pms_id              TEXT NOT NULL
);
CREATE INDEX pms_bookings_by_number ON pms_bookings (confirmation_number);
