BEGIN TRANSACTION;
CREATE TABLE coached (
        visitor TEXT NOT NULL,
        deal TEXT NOT NULL,         -- JSON, from the record
        PRIMARY KEY (visitor, deal)
    ) WITHOUT ROWID;
INSERT INTO "coached" VALUES('3ba3f5f43b92602683c19aee62a20342','{"deck":[2,3,13,12,11,4,8,1,10,16,15,6,14]}');
CREATE TABLE deals (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    );
INSERT INTO "deals" VALUES('0123456789abcdef','{"format": 1, "game": "ukiyo", "players": 2, "options": {}, "names": ["Aiko", "Bot"], "hints": [1, 0], "deal": {"first": 0, "hands": [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]}, "moves": [], "pack": {"format": 1, "game": "ukiyo", "name": "Zashiki standard", "cards": [{"number": 1, "face": ["CCS", "ABB"], "task": {"kind": "full"}}, {"number": 2, "face": ["SSA", "BCC"], "task": {"kind": "line", "symbol": "acorn", "length": 4, "direction": "any"}}, {"number": 3, "face": ["AAB", "CSS"], "task": {"kind": "shape", "rows": ["SS", "SS"]}}, {"number": 4, "face": ["BBC", "SAA"], "task": {"kind": "line", "symbol": "crane", "length": 4, "direction": "diagonal"}}, {"number": 5, "face": ["CSA", "CBS"], "task": {"kind": "count", "symbol": "butterfly", "at_most": 4}}, {"number": 6, "face": ["SAB", "SCA"], "task": {"kind": "shape", "rows": ["B.B", "...", "B.B"]}}, {"number": 7, "face": ["ABC", "ASB"], "task": {"kind": "line", "symbol": "crane", "length": 5, "direction": "straight"}}, {"number": 8, "face": ["BCS", "BAC"], "task": {"kind": "group", "symbol": "sakura", "size": 8}}, {"number": 9, "face": ["CAC", "SSB"], "task": {"kind": "shape", "rows": [".B.", "BBB", ".B."]}}, {"number": 10, "face": ["SBS", "AAC"], "task": {"kind": "all_of", "tasks": [{"kind": "every_line", "symbol": "crane"}, {"kind": "apart", "symbol": "crane"}]}}, {"number": 11, "face": ["ACA", "BBS"], "task": {"kind": "line", "symbol": "butterfly", "length": 5, "direction": "diagonal"}}, {"number": 12, "face": ["BSB", "CCA"], "task": {"kind": "line", "symbol": "sakura", "length": 6, "direction": "straight"}}, {"number": 13, "face": ["CCB", "ACS"], "task": {"kind": "shape", "rows": ["AA..", ".AA.", "..AA"]}}, {"number": 14, "face": ["SSC", "BSA"], "task": {"kind": "shape", "rows": ["CCC", "CCC"]}}, {"number": 15, "face": ["AAS", "CAB"], "task": {"kind": "shape", "rows": ["SSS", "S.S", "SSS"]}}, {"number": 16, "face": ["BBA", "SBC"], "task": {"kind": "shape", "rows": ["AAA", "AAA", "AAA"]}}], "challenges": [{"tier": "Easy", "tasks": [2, 3, 7]}, {"tier": "Easy", "tasks": [1, 4, 6]}, {"tier": "Easy", "tasks": [1, 2, 8]}, {"tier": "Easy", "tasks": [3, 4, 5]}, {"tier": "Easy", "tasks": [2, 6, 7]}, {"tier": "Medium", "tasks": [2, 3, 4, 6]}, {"tier": "Medium", "tasks": [3, 7, 9]}, {"tier": "Medium", "tasks": [1, 8, 11]}, {"tier": "Medium", "tasks": [2, 10, 12]}, {"tier": "Medium", "tasks": [1, 5, 7, 8]}, {"tier": "Hard", "tasks": [4, 9, 13]}, {"tier": "Hard", "tasks": [6, 12, 14]}, {"tier": "Hard", "tasks": [1, 2, 15]}, {"tier": "Hard", "tasks": [3, 10, 11]}, {"tier": "Hard", "tasks": [2, 7, 9, 12]}, {"tier": "Brutal", "tasks": [9, 13, 14]}, {"tier": "Brutal", "tasks": [11, 12, 14]}, {"tier": "Brutal", "tasks": [3, 4, 16]}, {"tier": "Brutal", "tasks": [7, 11, 15]}, {"tier": "Brutal", "tasks": [1, 6, 12, 16]}], "rules": {"must_touch": false, "tiebreak": "after_all"}}}');
INSERT INTO "deals" VALUES('fedcba9876543210','{"format": 1, "game": "ukiyo", "players": 2, "options": {}, "names": ["Aiko", "Bot"], "hints": [1, 0], "deal": {"first": 0, "hands": [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]}, "moves": [], "pack": {"format": 1, "game": "ukiyo", "name": "Zashiki standard", "cards": [{"number": 1, "face": ["CCS", "ABB"], "task": {"kind": "full"}}, {"number": 2, "face": ["SSA", "BCC"], "task": {"kind": "line", "symbol": "acorn", "length": 4, "direction": "any"}}, {"number": 3, "face": ["AAB", "CSS"], "task": {"kind": "shape", "rows": ["SS", "SS"]}}, {"number": 4, "face": ["BBC", "SAA"], "task": {"kind": "line", "symbol": "crane", "length": 4, "direction": "diagonal"}}, {"number": 5, "face": ["CSA", "CBS"], "task": {"kind": "count", "symbol": "butterfly", "at_most": 4}}, {"number": 6, "face": ["SAB", "SCA"], "task": {"kind": "shape", "rows": ["B.B", "...", "B.B"]}}, {"number": 7, "face": ["ABC", "ASB"], "task": {"kind": "line", "symbol": "crane", "length": 5, "direction": "straight"}}, {"number": 8, "face": ["BCS", "BAC"], "task": {"kind": "group", "symbol": "sakura", "size": 8}}, {"number": 9, "face": ["CAC", "SSB"], "task": {"kind": "shape", "rows": [".B.", "BBB", ".B."]}}, {"number": 10, "face": ["SBS", "AAC"], "task": {"kind": "all_of", "tasks": [{"kind": "every_line", "symbol": "crane"}, {"kind": "apart", "symbol": "crane"}]}}, {"number": 11, "face": ["ACA", "BBS"], "task": {"kind": "line", "symbol": "butterfly", "length": 5, "direction": "diagonal"}}, {"number": 12, "face": ["BSB", "CCA"], "task": {"kind": "line", "symbol": "sakura", "length": 6, "direction": "straight"}}, {"number": 13, "face": ["CCB", "ACS"], "task": {"kind": "shape", "rows": ["AA..", ".AA.", "..AA"]}}, {"number": 14, "face": ["SSC", "BSA"], "task": {"kind": "shape", "rows": ["CCC", "CCC"]}}, {"number": 15, "face": ["AAS", "CAB"], "task": {"kind": "shape", "rows": ["SSS", "S.S", "SSS"]}}, {"number": 16, "face": ["BBA", "SBC"], "task": {"kind": "shape", "rows": ["AAA", "AAA", "AAA"]}}], "challenges": [{"tier": "Easy", "tasks": [2, 3, 7]}, {"tier": "Easy", "tasks": [1, 4, 6]}, {"tier": "Easy", "tasks": [1, 2, 8]}, {"tier": "Easy", "tasks": [3, 4, 5]}, {"tier": "Easy", "tasks": [2, 6, 7]}, {"tier": "Medium", "tasks": [2, 3, 4, 6]}, {"tier": "Medium", "tasks": [3, 7, 9]}, {"tier": "Medium", "tasks": [1, 8, 11]}, {"tier": "Medium", "tasks": [2, 10, 12]}, {"tier": "Medium", "tasks": [1, 5, 7, 8]}, {"tier": "Hard", "tasks": [4, 9, 13]}, {"tier": "Hard", "tasks": [6, 12, 14]}, {"tier": "Hard", "tasks": [1, 2, 15]}, {"tier": "Hard", "tasks": [3, 10, 11]}, {"tier": "Hard", "tasks": [2, 7, 9, 12]}, {"tier": "Brutal", "tasks": [9, 13, 14]}, {"tier": "Brutal", "tasks": [11, 12, 14]}, {"tier": "Brutal", "tasks": [3, 4, 16]}, {"tier": "Brutal", "tasks": [7, 11, 15]}, {"tier": "Brutal", "tasks": [1, 6, 12, 16]}], "rules": {"must_touch": false, "tiebreak": "after_all"}}}');
INSERT INTO "deals" VALUES('f9cd2e25b94b4442','{"format": 1, "game": "ukiyo", "players": 2, "options": {}, "names": ["Aiko", "Casual bot"], "hints": [0, 0], "deal": {"first": 1, "hands": [[2, 3, 8, 11, 13, 15, 16], [1, 5, 6, 7, 9, 10, 12]]}, "moves": [], "pack": {"format": 2, "game": "ukiyo", "name": "Zashiki table", "cards": [{"number": 1, "face": ["BAB", "SBC"], "task": {"kind": "line", "symbol": "butterfly", "length": 3, "direction": "straight", "times": 1}}, {"number": 2, "face": ["SBC", "SSA"], "task": {"kind": "shape", "rows": ["XX", "XX"], "mirror": true, "times": 1}}, {"number": 3, "face": ["ASA", "CAB"], "task": {"kind": "line", "symbol": "acorn", "length": 3, "direction": "diagonal", "times": 1}}, {"number": 4, "face": ["SSS", "ABC"], "task": {"kind": "more", "symbol": "sakura", "than": "crane"}}, {"number": 5, "face": ["BAA", "BCS"], "task": {"kind": "shape", "rows": ["AA.", ".AA"], "mirror": true, "times": 1}, "wording": "A zigzag of 4 acorns"}, {"number": 6, "face": ["BBB", "CSA"], "task": {"kind": "shape", "rows": ["CCC", ".C."], "mirror": true, "times": 1}, "wording": "A T of 4 cranes"}, {"number": 7, "face": ["SCS", "BSA"], "task": {"kind": "shape", "rows": ["SB", "BS"], "mirror": true, "times": 1}, "wording": "A chequer of sakura and butterflies"}, {"number": 8, "face": ["BSA", "BBC"], "task": {"kind": "shape", "rows": ["BB", "BB"], "mirror": true, "times": 1}}, {"number": 9, "face": ["AAA", "BCS"], "task": {"kind": "line", "symbol": "any", "length": 5, "direction": "any", "times": 1}}, {"number": 10, "face": ["ACS", "AAB"], "task": {"kind": "count", "symbol": "acorn", "at_least": 5, "place": "edge"}}, {"number": 11, "face": ["CBB", "CSA"], "task": {"kind": "shape", "rows": [".S.", "S.S", ".S."], "mirror": true, "times": 1}, "wording": "A diamond of 4 sakura"}, {"number": 12, "face": ["ASS", "ABC"], "task": {"kind": "apart", "symbol": "butterfly"}}, {"number": 13, "face": ["CAB", "CCS"], "task": {"kind": "count", "symbol": "crane", "at_least": 3, "place": "centre"}}, {"number": 14, "face": ["CCC", "SAB"], "task": {"kind": "group", "symbol": "sakura", "size": 6, "times": 1}, "wording": "A group of 6 sakura"}, {"number": 15, "face": ["CBC", "ACS"], "task": {"kind": "shape", "rows": [".C.", "CCC", ".C."], "mirror": true, "times": 1}, "wording": "A cross of 5 cranes"}, {"number": 16, "face": ["SCC", "SAB"], "task": {"kind": "count", "symbol": "any", "at_least": 4, "place": "corners"}}], "challenges": [{"tier": "Easy", "tasks": [1, 2, 3]}, {"tier": "Easy", "tasks": [4, 6, 7]}, {"tier": "Easy", "tasks": [3, 5, 10]}, {"tier": "Easy", "tasks": [2, 8, 11]}, {"tier": "Easy", "tasks": [1, 9, 13]}, {"tier": "Medium", "tasks": [5, 6, 11, 12]}, {"tier": "Medium", "tasks": [9, 15, 16]}, {"tier": "Medium", "tasks": [2, 11, 14, 15]}, {"tier": "Medium", "tasks": [6, 12, 13]}, {"tier": "Medium", "tasks": [3, 4, 9, 15]}, {"tier": "Hard", "tasks": [1, 7, 13, 14]}, {"tier": "Hard", "tasks": [8, 9, 11, 13]}, {"tier": "Hard", "tasks": [7, 10, 12, 13]}, {"tier": "Hard", "tasks": [5, 8, 13, 14]}, {"tier": "Hard", "tasks": [5, 7, 8, 15]}, {"tier": "Brutal", "tasks": [7, 8, 14, 15]}, {"tier": "Brutal", "tasks": [7, 14, 15, 16]}, {"tier": "Brutal", "tasks": [2, 9, 12, 16]}, {"tier": "Brutal", "tasks": [9, 12, 15, 16]}, {"tier": "Brutal", "tasks": [12, 14, 15, 16]}], "rules": {"must_touch": false, "tiebreak": "after_all"}}}');
CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        seat INTEGER,               -- null for an onlooker, and at a table on one device
        open INTEGER NOT NULL,
        PRIMARY KEY (table_id, visitor)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('0123456789abcdef','3ba3f5f43b92602683c19aee62a20342',NULL,1);
INSERT INTO "members" VALUES('f9cd2e25b94b4442','3ba3f5f43b92602683c19aee62a20342',NULL,0);
INSERT INTO "members" VALUES('fedcba9876543210','aiko',0,1);
INSERT INTO "members" VALUES('fedcba9876543210','ben',1,1);
INSERT INTO "members" VALUES('fedcba9876543210','onlooker',NULL,1);
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0123456789abcdef',0,0,'place 3 0,0 0');
CREATE TABLE outcomes (
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        table_id TEXT NOT NULL,
        daily TEXT,
        summary TEXT NOT NULL,
        finished TEXT NOT NULL, pack TEXT,
        PRIMARY KEY (visitor, game, table_id)
    ) WITHOUT ROWID;
INSERT INTO "outcomes" VALUES('3ba3f5f43b92602683c19aee62a20342','ukiyo','f9cd2e25b94b4442',NULL,'{"players":2,"seats":[{"name":"Aiko","bot":null},{"name":"Casual bot","bot":"casual"}],"options":{},"to_move":[],"hinted":false,"match":null,"result":{"winners":[1],"scores":[0,0],"target":null},"built_in":"Zashiki table","rating":"rated","resigned":[0]}','2026-12-31T19:22:20.611864+00:00','dde362261df7740757c89bce3f2e4cde');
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
    , versions TEXT NOT NULL DEFAULT '');
INSERT INTO "packs" VALUES('21a16e9f8b61c38f','3ba3f5f43b92602683c19aee62a20342','ukiyo',1,'Aiko''s box',0,'2026-12-25T09:54:03.456722+00:00',1888,'{"format":1,"game":"ukiyo","name":"Aiko''s box","cards":[{"number":1,"face":["CCS","ABB"],"task":{"kind":"full"}},{"number":2,"face":["SSA","BCC"],"task":{"kind":"line","symbol":"acorn","length":4,"direction":"any","times":1}},{"number":3,"face":["AAB","CSS"],"task":{"kind":"shape","rows":["SS","SS"],"mirror":true,"times":1}},{"number":4,"face":["BBC","SAA"],"task":{"kind":"line","symbol":"crane","length":4,"direction":"diagonal","times":1}},{"number":5,"face":["CSA","CBS"],"task":{"kind":"count","symbol":"butterfly","at_most":4}},{"number":6,"face":["SAB","SCA"],"task":{"kind":"shape","rows":["B.B","...","B.B"],"mirror":true,"times":1}},{"number":7,"face":["ABC","ASB"],"task":{"kind":"line","symbol":"crane","length":5,"direction":"straight","times":1}},{"number":8,"face":["BCS","BAC"],"task":{"kind":"group","symbol":"sakura","size":8,"times":1}},{"number":9,"face":["CAC","SSB"],"task":{"kind":"shape","rows":[".B.","BBB",".B."],"mirror":true,"times":1}},{"number":10,"face":["SBS","AAC"],"task":{"kind":"all_of","tasks":[{"kind":"every_line","symbol":"crane"},{"kind":"apart","symbol":"crane"}]}},{"number":11,"face":["ACA","BBS"],"task":{"kind":"line","symbol":"butterfly","length":5,"direction":"diagonal","times":1}},{"number":12,"face":["BSB","CCA"],"task":{"kind":"line","symbol":"sakura","length":6,"direction":"straight","times":1}},{"number":13,"face":["CCB","ACS"],"task":{"kind":"shape","rows":["AA..",".AA.","..AA"],"mirror":true,"times":1}},{"number":14,"face":["SSC","BSA"],"task":{"kind":"shape","rows":["CCC","CCC"],"mirror":true,"times":1}},{"number":15,"face":["AAS","CAB"],"task":{"kind":"shape","rows":["SSS","S.S","SSS"],"mirror":true,"times":1}},{"number":16,"face":["BBA","SBC"],"task":{"kind":"shape","rows":["AAA","AAA","AAA"],"mirror":true,"times":1}}],"challenges":[{"tier":"Easy","tasks":[1,2]}],"rules":{"must_touch":false,"tiebreak":"after_all"}}','0123456789abcdef');
CREATE TABLE push_subscriptions (
        visitor TEXT PRIMARY KEY,
        endpoint TEXT NOT NULL UNIQUE,
        p256dh TEXT NOT NULL,
        auth TEXT NOT NULL
    );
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
INSERT INTO "puzzles" VALUES('3ba3f5f43b92602683c19aee62a20342','52776e3cb7997ff5','ukiyo',1,1,'2027-01-01T13:22:20.999969+00:00',NULL,NULL);
CREATE TABLE remarks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        text TEXT NOT NULL,
        time TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "remarks" VALUES('fedcba9876543210',1,1,'Good luck!','2026-12-25T09:55:00.000000+00:00');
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
        reissued INTEGER NOT NULL, resigned INTEGER NOT NULL DEFAULT 0, refused INTEGER, time_left REAL, running_since REAL,  -- how many times the host has replaced the token
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('0123456789abcdef',0,1,'Aiko',NULL,'token-0',1,'request',NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0123456789abcdef',1,0,'Bot','casual','token-1',1,NULL,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f9cd2e25b94b4442',0,0,'Aiko',NULL,'nYmoAAHDTprvV4A8IY9UHo_f',2,NULL,NULL,1,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f9cd2e25b94b4442',1,0,'Casual bot','casual','kWm8jAVrZu3NBjus3cW5yDqA',1,NULL,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('fedcba9876543210',0,1,'Aiko',NULL,'token-aiko',0,NULL,NULL,1,0,0,NULL,600.0,1000.0);
INSERT INTO "seats" VALUES('fedcba9876543210',1,0,'Ben',NULL,'token-ben',0,NULL,NULL,0,1,0,NULL,NULL,NULL);
CREATE TABLE server_keys (name TEXT PRIMARY KEY, secret TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        maker TEXT NOT NULL,         -- the visitor who made it
        origin TEXT NOT NULL,       -- dealt, practice or upload
        daily TEXT,                 -- the date of a daily deal
        successor TEXT,             -- the table of the match's next game
        open INTEGER NOT NULL,      -- whether it is listed as in progress
        summary TEXT NOT NULL,      -- JSON for lists, all of it public, so that a list replays nothing
        updated TEXT NOT NULL
    , sharing TEXT, rating TEXT);
INSERT INTO "tables" VALUES('0123456789abcdef','ukiyo','3ba3f5f43b92602683c19aee62a20342','dealt',NULL,NULL,1,'{"players": 2, "seats": [{"name": "Aiko", "bot": null}, {"name": "Bot", "bot": "casual"}], "options": {}, "to_move": [1], "hinted": true, "match": null, "result": null}','2026-12-25T07:23:48.312014+00:00',NULL,NULL);
INSERT INTO "tables" VALUES('fedcba9876543210','ukiyo','aiko','dealt',NULL,NULL,1,'{"players": 2, "seats": [{"name": "Aiko", "bot": null}, {"name": "Ben", "bot": null}], "options": {}, "to_move": [0], "hinted": true, "match": null, "result": null}','2026-12-25T08:59:12.623914+00:00','{"host":0,"hints":true,"invitation":"invitation","notices":[{"number":1,"time":"2026-12-25T09:00:00+00:00","text":"Ben sat down."}],"pace":{"seconds":600,"increment":60},"take_back":null}',NULL);
INSERT INTO "tables" VALUES('f9cd2e25b94b4442','ukiyo','3ba3f5f43b92602683c19aee62a20342','custom',NULL,NULL,0,'{"players":2,"seats":[{"name":"Aiko","bot":null},{"name":"Casual bot","bot":"casual"}],"options":{},"to_move":[],"hinted":false,"match":null,"result":{"winners":[1],"scores":[0,0],"target":null},"built_in":"Zashiki table","rating":"rated","resigned":[0]}','2026-12-31T19:22:20.611864+00:00',NULL,'rated');
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(1100.0);
CREATE INDEX members_by_visitor ON members (visitor, open);
CREATE INDEX packs_by_visitor ON packs (visitor, size);
CREATE INDEX running_clocks ON seats (running_since, time_left) WHERE running_since IS NOT NULL;
COMMIT;
PRAGMA user_version = 5;
