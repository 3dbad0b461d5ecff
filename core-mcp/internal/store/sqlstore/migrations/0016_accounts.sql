-- Accounts.
SELECT 1;



-- Connections.
CREATE TABLE connections (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT NOT NULL
);
INSERT INTO connections (id, settings) VALUES (1, '{}');

CREATE TABLE nightly_backups (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    record TEXT NOT NULL
);
INSERT INTO nightly_backups (id, record) VALUES (1, '{}');
