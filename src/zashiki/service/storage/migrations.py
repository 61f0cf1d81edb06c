"""The database's tables, as the migrations that build them. A released migration is never edited: add another."""

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        host TEXT NOT NULL,         -- the visitor who made it
        origin TEXT NOT NULL,       -- dealt, practice or upload
        daily TEXT,                 -- the date of a daily deal
        successor TEXT,             -- the table of the match's next game
        open INTEGER NOT NULL,      -- whether it is listed as in progress
        summary TEXT NOT NULL,      -- JSON for lists, all of it public, so that a list replays nothing
        updated TEXT NOT NULL
    );
    CREATE INDEX tables_by_host ON tables (host, open, updated);

    -- A record with no moves. It is large and never changes, so it is kept apart from what every move rewrites.
    CREATE TABLE deals (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    );

    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        bot TEXT,                   -- a level, or null for a person
        visitor TEXT,               -- who holds it
        token TEXT NOT NULL,
        revision INTEGER NOT NULL,
        request TEXT,               -- the last request that changed it
        hints INTEGER NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;

    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    -- Ladders and bests are read from here, so they outlive a deleted table.
    CREATE TABLE outcomes (
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        table_id TEXT NOT NULL,
        daily TEXT,
        summary TEXT NOT NULL,
        finished TEXT NOT NULL,
        PRIMARY KEY (visitor, game, table_id)
    ) WITHOUT ROWID;
    """,
    """
    -- Shared tables. A table's origin may now also be custom.
    DROP INDEX tables_by_host;
    ALTER TABLE tables RENAME COLUMN host TO maker;
    ALTER TABLE tables ADD sharing TEXT;    -- JSON, or null for a table on one device

    -- Who may open a table. Lists start from here, so `open` is repeated to be indexed.
    CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        seat INTEGER,               -- null for an onlooker, and at a table on one device
        open INTEGER NOT NULL,
        PRIMARY KEY (table_id, visitor)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_visitor ON members (visitor, open);
    INSERT INTO members SELECT id, maker, NULL, open FROM tables;

    ALTER TABLE seats RENAME TO old_seats;
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        name TEXT NOT NULL,         -- empty until a guest sits
        bot TEXT,                   -- a level, or null for a person
        token TEXT NOT NULL,
        revision INTEGER NOT NULL,
        request TEXT,               -- the last request that changed it
        stand_in TEXT,              -- the level of a bot that plays for the person
        auto_pass INTEGER NOT NULL,
        reissued INTEGER NOT NULL,  -- how many times the host has replaced the token
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    INSERT INTO seats SELECT table_id, seat, hints, name, bot, token, revision, request, NULL, 1, 0 FROM old_seats;
    DROP TABLE old_seats;
    """,
    """
    -- Visitors' own packs. A table's record has its own copy, so nothing refers to these.
    CREATE TABLE packs (
        id TEXT PRIMARY KEY,
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        revision INTEGER NOT NULL,
        name TEXT NOT NULL,
        problems INTEGER NOT NULL,  -- how many; it is playable with none
        updated TEXT NOT NULL,
        size INTEGER NOT NULL,
        draft TEXT NOT NULL         -- JSON
    );
    CREATE INDEX packs_by_visitor ON packs (visitor, size);

    ALTER TABLE outcomes ADD pack TEXT;     -- the fingerprint of a visitor's pack, or null for the standard one
    """,
    """
    -- The deals for which the coach has shown a visitor moves. If one is a daily deal, further tries count as hinted.
    CREATE TABLE coached (
        visitor TEXT NOT NULL,
        deal TEXT NOT NULL,         -- JSON, from the record
        PRIMARY KEY (visitor, deal)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO coached
        SELECT maker, json_extract(record, '$.deal') FROM tables JOIN deals ON table_id = id
        WHERE daily IS NOT NULL AND json_valid(record) AND id IN (SELECT table_id FROM seats WHERE hints);

    -- The digests of the drafts that have been exported or imported, oldest first, with spaces between.
    ALTER TABLE packs ADD versions TEXT NOT NULL DEFAULT '';
    """,
    """
    ALTER TABLE tables ADD rating TEXT;     -- rated, cut_short, or null for a game that was never rated
    ALTER TABLE seats ADD resigned INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD refused INTEGER;  -- how many moves it had made when it was last refused a take-back

    -- Clocks run on the seconds for which the server has been up, over all its runs.
    CREATE TABLE uptime (seconds REAL NOT NULL);
    INSERT INTO uptime VALUES (0);
    ALTER TABLE seats ADD time_left REAL;       -- when its clock last stopped or started; null for a full one
    ALTER TABLE seats ADD running_since REAL;   -- null while it is stopped
    CREATE INDEX running_clocks ON seats (running_since, time_left) WHERE running_since IS NOT NULL;

    CREATE TABLE remarks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        text TEXT NOT NULL,
        time TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    -- A visitor's progress with each puzzle that they have tried, and the puzzles made from their own games.
    CREATE TABLE puzzles (
        visitor TEXT NOT NULL,
        id TEXT NOT NULL,
        game TEXT NOT NULL,
        misses INTEGER NOT NULL,    -- how many times it has been put off
        shown INTEGER NOT NULL,     -- whether the answer was shown, so that giving it before `due` does not count
        due TEXT NOT NULL,          -- when it is next offered
        solved TEXT,                -- when, or null
        puzzle TEXT,                -- JSON, or null for a built-in one
        PRIMARY KEY (visitor, id)
    );

    -- The server's own secrets, such as its Web Push key. They are here so that a backup has them.
    CREATE TABLE server_keys (name TEXT PRIMARY KEY, secret TEXT NOT NULL) WITHOUT ROWID;

    -- Where a visitor's browser takes Web Push messages.
    CREATE TABLE push_subscriptions (
        visitor TEXT PRIMARY KEY,
        endpoint TEXT NOT NULL UNIQUE,
        p256dh TEXT NOT NULL,
        auth TEXT NOT NULL
    );
    """,
)
