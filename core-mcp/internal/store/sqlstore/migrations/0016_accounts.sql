-- A price of staff's can take the place of earlier amounts and percentages.
ALTER TABLE rates ADD COLUMN replaces BOOLEAN NOT NULL DEFAULT FALSE;

-- Accounts.
CREATE TABLE accounts (
    id       {{serial}},
    name     TEXT NOT NULL UNIQUE,
    role     TEXT NOT NULL,
    password TEXT NOT NULL
);

-- Sessions, tokens and one-time links, by the digests of their secrets.
CREATE TABLE account_keys (
    id         {{serial}},
    -- 0 for a key that is nobody's.
    account_id BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    digest     TEXT NOT NULL UNIQUE,
    label      TEXT NOT NULL,
    made_at    BIGINT NOT NULL,
    ends_at    BIGINT
);
CREATE INDEX account_keys_by_account ON account_keys (account_id, kind);

-- The name, which outlives the account.
ALTER TABLE receipts ADD COLUMN account TEXT NOT NULL DEFAULT '';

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
