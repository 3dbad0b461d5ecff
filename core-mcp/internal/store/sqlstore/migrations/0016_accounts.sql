-- Accounts.
SELECT 1;



-- Connections.
SELECT 2;
