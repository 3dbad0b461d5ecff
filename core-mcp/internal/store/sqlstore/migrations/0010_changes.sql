-- What a write changed in its booking, as JSON without the guest's own words.
ALTER TABLE receipts ADD COLUMN changes TEXT NOT NULL DEFAULT 'null';
