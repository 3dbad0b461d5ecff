-- Stock by kind.
ALTER TABLE bookings ADD COLUMN kept_elsewhere BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE bookings ADD COLUMN forgotten BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE bookings ADD COLUMN yielded BOOLEAN NOT NULL DEFAULT FALSE;

-- What other channels have taken of any one room of a kind. The nights that it holds are rows of blocks. It holds no guest's details.
CREATE TABLE kind_stays (
    id              {{serial}},
    source          TEXT NOT NULL,
    channel         TEXT NOT NULL,
    kind_id         TEXT NOT NULL REFERENCES room_kinds (id),
    arrival_date    TEXT NOT NULL,
    departure_date  TEXT NOT NULL,
    is_guest        BOOLEAN NOT NULL,
    reflected       BOOLEAN NOT NULL,
    echo            BOOLEAN NOT NULL,
    -- The booked room that it stands in for, or 0.
    booking_room_id BIGINT NOT NULL,
    short           BOOLEAN NOT NULL,
    told            BOOLEAN NOT NULL
);
CREATE INDEX kind_stays_by_source ON kind_stays (source);
CREATE INDEX kind_stays_short ON kind_stays (departure_date) WHERE short;

-- 0 for the block of one very room. A block that is over outlives its stay's row.
ALTER TABLE blocks ADD COLUMN kind_stay_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX blocks_by_kind_stay ON blocks (kind_stay_id) WHERE holds_nights AND kind_stay_id <> 0;

CREATE TABLE kind_calendars (
    kind_id   TEXT PRIMARY KEY REFERENCES room_kinds (id),
    token     TEXT NOT NULL UNIQUE,
    published TEXT NOT NULL
);

-- The account at the channel manager.
CREATE TABLE manager_account (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    account TEXT NOT NULL
);
INSERT INTO manager_account (id, account) VALUES (1, '{}');

CREATE TABLE manager_prices (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    prices  TEXT NOT NULL,
    reading TEXT NOT NULL
);
INSERT INTO manager_prices (id, prices, reading) VALUES (1, '{}', '{}');

-- Its stays, and how reading them has gone.
CREATE TABLE manager_stays (
    their_id       TEXT PRIMARY KEY,
    their_group    TEXT NOT NULL,
    booking_id     BIGINT REFERENCES bookings (id) ON DELETE CASCADE,
    arrival_date   TEXT,
    departure_date TEXT,
    -- JSON, with nothing about the guest.
    details        TEXT NOT NULL
);
CREATE INDEX manager_stays_by_group ON manager_stays (their_group);
CREATE INDEX manager_stays_by_booking ON manager_stays (booking_id);
CREATE INDEX manager_stays_by_departure ON manager_stays (departure_date);

CREATE TABLE manager_reading (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    state TEXT NOT NULL
);

-- What we send it.
ALTER TABLE bookings ADD COLUMN manager_answer TEXT NOT NULL DEFAULT '';
ALTER TABLE bookings ADD COLUMN pending_change TEXT NOT NULL DEFAULT 'null';

-- A stay of ours there. It names its booking without a foreign key, so that it can still be cancelled if that is deleted.
CREATE TABLE manager_links (
    id             {{serial}},
    property       TEXT NOT NULL,
    booking_number TEXT NOT NULL,
    block_id       BIGINT NOT NULL,
    position       INTEGER NOT NULL,
    kind_id        TEXT NOT NULL,
    mark           TEXT NOT NULL,
    their_id       TEXT NOT NULL,
    state          TEXT NOT NULL,
    place_sent     TEXT NOT NULL,
    place_there    TEXT NOT NULL,
    place_next     TEXT NOT NULL,
    place_stray    TEXT NOT NULL,
    details        TEXT NOT NULL,
    sent_at        BIGINT,
    settled_at     BIGINT,
    keep_until     BIGINT,
    departure_date TEXT
);
CREATE INDEX manager_links_subject ON manager_links (booking_number, block_id);
CREATE INDEX manager_links_their_id ON manager_links (their_id);
CREATE INDEX manager_links_departure ON manager_links (departure_date);

-- A booking or block that is not yet there as it is here.
CREATE TABLE manager_errands (
    id             {{serial}},
    booking_number TEXT NOT NULL,
    block_id       BIGINT NOT NULL,
    urgency        INTEGER NOT NULL,
    is_new         BOOLEAN NOT NULL,
    since          BIGINT NOT NULL,
    not_before     BIGINT,
    read_at        BIGINT,
    refusal        TEXT NOT NULL,
    refusals       INTEGER NOT NULL,
    UNIQUE (booking_number, block_id)
);

CREATE TABLE manager_sender (
    id    INTEGER PRIMARY KEY,
    state TEXT NOT NULL
);
