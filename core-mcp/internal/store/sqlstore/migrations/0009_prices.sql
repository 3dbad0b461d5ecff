-- What the columns of 1.0.0 cannot say of a room or a line, as JSON.
ALTER TABLE room_kinds ADD COLUMN party_limits TEXT NOT NULL DEFAULT '{}';
ALTER TABLE rates ADD COLUMN conditions TEXT NOT NULL DEFAULT '{}';
ALTER TABLE rates ADD COLUMN amount BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rates ADD COLUMN per TEXT NOT NULL DEFAULT '';
ALTER TABLE rates ADD COLUMN pro_rata BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE restrictions ADD COLUMN conditions TEXT NOT NULL DEFAULT '{}';
ALTER TABLE restrictions ADD COLUMN stay_rules TEXT NOT NULL DEFAULT '{}';
-- Names with commas between them. The column package_id of both tables may now hold several in the same way.
ALTER TABLE rates ADD COLUMN parts TEXT NOT NULL DEFAULT '';

-- The promotion code that has made the room cheaper, in capitals.
ALTER TABLE booking_rooms ADD COLUMN promo_code TEXT NOT NULL DEFAULT '';
CREATE INDEX booking_rooms_by_promo_code ON booking_rooms (promo_code) WHERE promo_code <> '';
