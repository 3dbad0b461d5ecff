-- A chat that is handed over waits among the questions, and goes when its conversation does. transcript is JSON.
ALTER TABLE guest_questions ADD COLUMN conversation_id TEXT REFERENCES conversation_history (id) ON DELETE CASCADE;
ALTER TABLE guest_questions ADD COLUMN transcript TEXT NOT NULL DEFAULT '[]';
ALTER TABLE guest_questions ADD COLUMN guest_name TEXT NOT NULL DEFAULT '';
ALTER TABLE guest_questions ADD COLUMN phone TEXT NOT NULL DEFAULT '';
ALTER TABLE guest_questions ADD COLUMN danger BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE guest_questions ADD COLUMN mails INTEGER NOT NULL DEFAULT 0;
CREATE INDEX guest_questions_by_conversation ON guest_questions (conversation_id);
