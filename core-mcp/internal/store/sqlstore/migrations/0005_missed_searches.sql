-- How many searches of a day found nothing, by reason, arrival, party or wish. No search is kept.
CREATE TABLE missed_searches (
    day      TEXT NOT NULL,
    topic    TEXT NOT NULL,
    value    TEXT NOT NULL,
    searches BIGINT NOT NULL,
    PRIMARY KEY (day, topic, value)
);
