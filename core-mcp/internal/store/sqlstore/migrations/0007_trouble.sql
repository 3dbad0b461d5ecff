-- As JSON: the nights that a source lists twice in one room, and the new numbers of rooms that it may know by their old ones.
ALTER TABLE channel_sources ADD COLUMN listed_twice TEXT NOT NULL DEFAULT 'null';
ALTER TABLE channel_sources ADD COLUMN renumbered TEXT NOT NULL DEFAULT 'null';

-- One row of random bytes, which is written to learn whether a booking could be.
CREATE TABLE write_probe (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    padding {{blob}}
);
INSERT INTO write_probe (id) VALUES (1);

-- Whether its channel words it as a guest, and not as a closure. The next reading fills it in.
ALTER TABLE outside_stays ADD COLUMN is_guest BOOLEAN NOT NULL DEFAULT FALSE;
