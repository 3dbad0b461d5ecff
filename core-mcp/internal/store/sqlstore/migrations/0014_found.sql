-- Every booking has a channel. Nothing tells an older booking of an assistant's from one of the page's.
UPDATE bookings SET channel = CASE source WHEN 'chat' THEN 'concierge' WHEN 'staff' THEN 'desk' WHEN 'import' THEN 'import' ELSE 'assistant' END
WHERE channel = '';

-- How many searches each channel made on a day. No search is kept.
CREATE TABLE channel_searches (
    day      TEXT NOT NULL,
    channel  TEXT NOT NULL,
    searches BIGINT NOT NULL,
    PRIMARY KEY (day, channel)
);

-- Which of the hotel's own terms the guest booked under: a version in terms_texts, or the address that they were at.
ALTER TABLE bookings ADD COLUMN terms_version TEXT NOT NULL DEFAULT '';
ALTER TABLE bookings ADD COLUMN terms_url TEXT NOT NULL DEFAULT '';

-- Every text that has been the hotel's terms, under its digest.
CREATE TABLE terms_texts (
    version TEXT PRIMARY KEY,
    body    TEXT NOT NULL
);
