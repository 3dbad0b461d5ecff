-- A picture's name is a hash of its data. None is ever deleted, so that an older
-- export of the hotel, and a card still open in a guest's chat, keep their pictures.
CREATE TABLE pictures (
    name TEXT PRIMARY KEY,
    data {{blob}} NOT NULL
);
