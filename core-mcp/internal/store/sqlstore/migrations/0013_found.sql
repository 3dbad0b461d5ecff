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
