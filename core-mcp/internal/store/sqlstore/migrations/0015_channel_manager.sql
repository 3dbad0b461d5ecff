-- Stock by kind.
SELECT 1;



-- The account at the channel manager.
CREATE TABLE manager_account (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    account TEXT NOT NULL
);
INSERT INTO manager_account (id, account) VALUES (1, '{}');



-- Its stays, and how reading them has gone.
SELECT 3;



-- What we send it.
SELECT 4;
