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
)
