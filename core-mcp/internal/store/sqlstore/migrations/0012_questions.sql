-- What guests asked the hotel. given_number is as typed; booking_id is set only if that number and the email open a booking.
CREATE TABLE guest_questions (
    id           {{serial}},
    asked_at     BIGINT NOT NULL,
    question     TEXT NOT NULL,
    email        TEXT NOT NULL,
    email_key    TEXT NOT NULL,
    given_number TEXT NOT NULL,
    booking_id   BIGINT REFERENCES bookings (id) ON DELETE CASCADE,
    closed       BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX guest_questions_by_email ON guest_questions (email_key);
CREATE INDEX guest_questions_by_booking ON guest_questions (booking_id);
CREATE INDEX guest_questions_by_state ON guest_questions (closed, id);

-- As the hotel writes it, with its unit.
ALTER TABLE room_kinds ADD COLUMN size TEXT NOT NULL DEFAULT '';
