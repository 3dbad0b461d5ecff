-- What a write changed in its booking, as JSON without the guest's own words.
ALTER TABLE receipts ADD COLUMN changes TEXT NOT NULL DEFAULT 'null';

-- For staff's eyes only.
ALTER TABLE bookings ADD COLUMN staff_note TEXT NOT NULL DEFAULT '';

-- Where an imported booking was made, such as Booking.com.
ALTER TABLE bookings ADD COLUMN channel TEXT NOT NULL DEFAULT '';

-- A guest who changed rooms during the stay has room_id from the night moved_on, and had these before.
ALTER TABLE booking_rooms ADD COLUMN moved_on TEXT;
CREATE TABLE earlier_rooms (
    booking_room_id BIGINT NOT NULL REFERENCES booking_rooms (id),
    room_id         TEXT NOT NULL REFERENCES physical_rooms (id),
    arrival_date    TEXT NOT NULL,
    departure_date  TEXT NOT NULL,
    PRIMARY KEY (booking_room_id, arrival_date)
);
CREATE INDEX earlier_rooms_by_dates ON earlier_rooms (departure_date);
-- The last five columns let the calendar be read from this index alone.
DROP INDEX booking_rooms_held;
CREATE INDEX booking_rooms_held ON booking_rooms (kind_id, departure_date, arrival_date, room_id, pinned, booking_id, holds_nights, moved_on) WHERE holds_nights;

-- O'Connor is also found as one word.
UPDATE bookings SET search_text = search_text || ' ' || REPLACE(search_text, ' ', '') WHERE guest_details LIKE '%''%' OR guest_details LIKE '%’%';
