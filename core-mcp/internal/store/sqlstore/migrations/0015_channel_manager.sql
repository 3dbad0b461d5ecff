-- Stock by kind.
SELECT 1;



-- The account at the channel manager.
SELECT 2;



-- Its stays, and how reading them has gone.
SELECT 3;



-- What we send it.
SELECT 4;
