-- messages and reservation_state are JSON, and hold what a guest typed about themselves.
CREATE TABLE conversation_history (
    id                TEXT PRIMARY KEY,
    client_id         BIGINT,
    version           BIGINT NOT NULL,
    messages          TEXT NOT NULL,
    reservation_state TEXT NOT NULL,
    created_at        BIGINT NOT NULL,
    updated_at        BIGINT NOT NULL
);
CREATE INDEX conversations_by_client ON conversation_history (client_id, updated_at) WHERE client_id IS NOT NULL;
CREATE INDEX conversations_by_age ON conversation_history (updated_at);

-- An erasure finds a guest's conversations through these two tables.
CREATE TABLE conversation_emails (
    conversation_id TEXT NOT NULL REFERENCES conversation_history (id) ON DELETE CASCADE,
    email_key       TEXT NOT NULL,
    PRIMARY KEY (conversation_id, email_key)
);
CREATE INDEX conversation_emails_by_email ON conversation_emails (email_key);

CREATE TABLE conversation_bookings (
    booking_id      BIGINT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
    conversation_id TEXT NOT NULL REFERENCES conversation_history (id) ON DELETE CASCADE
);
CREATE INDEX conversation_bookings_by_conversation ON conversation_bookings (conversation_id);
