-- A club's database of format 7: the one of format 6, migrated, with the club's own matches. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE account (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    username TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    email TEXT,
    role TEXT NOT NULL,
    is_approved INTEGER NOT NULL,
    is_administrator INTEGER NOT NULL,
    wants_notifications INTEGER NOT NULL,
    calendar_token TEXT NOT NULL UNIQUE,
    push_topic TEXT NOT NULL,
    created TEXT NOT NULL
, language TEXT, appearance TEXT, children_json TEXT NOT NULL DEFAULT '[]', wants_goals INTEGER NOT NULL DEFAULT 0, wants_results INTEGER NOT NULL DEFAULT 0, has_chosen_notifications INTEGER NOT NULL DEFAULT 0);
INSERT INTO "account" VALUES(1,3,'ada','$argon2id$v=19$m=19456,t=2,p=1$iDwPPFUkaExDvjGG02FTOw$Cb7Kae8MTM3pu8zASRxkpUWRamYUgcVXelBhTdWZv1s','Ada Inventata',NULL,'tutor',1,1,0,'mjxg8fjtxkc4je9375tsyppsjjkqfp9f','isport-3u42hmh667m3zu6cbjd74vhpcns595qv','2026-03-14T15:10:00Z','it','dark','[]',0,0,0);
INSERT INTO "account" VALUES(2,3,'pino','$argon2id$v=19$m=19456,t=2,p=1$eeIFegNUZNoQ0FiVDbNzfA$IagtfgbOUd7sljRBaF4paEftIgkmXbsYRWvDMEVuS5w','Pino Finto',NULL,'member',1,0,1,'v_52shj_5jgvpa375j93ht75myycbp2c','isport-842sq766yrt_vrqxpvd9syaebdwgf8d5','2026-03-14T15:10:00Z',NULL,NULL,'[]',0,0,1);
INSERT INTO "account" VALUES(3,0,'eva','$argon2id$v=19$m=19456,t=2,p=1$0sFZN9CBOPqWrpMbpX1h6w$Vbx0eZ84S6vWb7g5XgYk4m0UZEA5tozoh+517a3H0QU','Eva Immaginaria','eva@example.org','parent',0,0,0,'frv7bmqmccazu8qf5xxt2kkhd8_z_d36','isport-z76jf7pb4pbfze2wrv_xqsz2dzeggwxt','2026-03-14T15:10:00Z',NULL,NULL,'["Marco Fasullo"]',0,0,0);
CREATE TABLE account_level (
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    level INTEGER NOT NULL REFERENCES level (id),
    PRIMARY KEY (account, level)
);
INSERT INTO "account_level" VALUES(2,3);
INSERT INTO "account_level" VALUES(3,1);
INSERT INTO "account_level" VALUES(3,4);
CREATE TABLE activity (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    starts TEXT,
    ends TEXT,
    is_weekly INTEGER NOT NULL,
    repeats_until TEXT,
    skipped_days TEXT NOT NULL,
    place TEXT,
    details TEXT,
    is_on_wall INTEGER NOT NULL
, cancellation TEXT, skipped_reasons_json TEXT NOT NULL DEFAULT '[]');
INSERT INTO "activity" VALUES(1,0,'trip','Lake weekend','2026-03-21','2026-03-22','08:30',NULL,0,NULL,'','Lido, Valfinta','Bring a towel',1,NULL,'[]');
INSERT INTO "activity" VALUES(2,1,'extra','Training','2026-03-18','2026-03-18','17:00','18:30',1,'2026-05-27','2026-03-18',NULL,NULL,0,NULL,'[]');
CREATE TABLE activity_level (
    activity INTEGER NOT NULL REFERENCES activity (id) ON DELETE CASCADE,
    level INTEGER NOT NULL REFERENCES level (id),
    PRIMARY KEY (activity, level)
);
INSERT INTO "activity_level" VALUES(1,3);
INSERT INTO "activity_level" VALUES(2,3);
CREATE TABLE answer (
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    child TEXT,
    activity INTEGER REFERENCES activity (id) ON DELETE CASCADE,
    day TEXT,
    club_match INTEGER REFERENCES club_match (id) ON DELETE CASCADE,
    is_coming INTEGER NOT NULL
);
INSERT INTO "answer" VALUES(3,'Marco Fasullo',NULL,NULL,3,1);
CREATE TABLE award (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    contender INTEGER NOT NULL REFERENCES contender (id) ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    created TEXT NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE club_match (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    season INTEGER NOT NULL REFERENCES season (id),
    competition INTEGER NOT NULL REFERENCES competition (id),
    home INTEGER NOT NULL REFERENCES club_team (id),
    away INTEGER NOT NULL REFERENCES club_team (id),
    kickoff TEXT NOT NULL,
    is_time_known INTEGER NOT NULL,
    moved_from TEXT,
    place TEXT,
    call_off TEXT,
    reason TEXT,
    import_id TEXT,
    import_state TEXT,
    fixture INTEGER REFERENCES fixture (id) ON DELETE SET NULL
);
INSERT INTO "club_match" VALUES(1,0,2,1,2,1,'2026-03-07T15:00:00Z',1,NULL,NULL,NULL,NULL,NULL,'44b22f67f43e37f2',8);
INSERT INTO "club_match" VALUES(2,0,2,1,1,3,'2026-03-14T15:30:00Z',1,NULL,'Campo 1',NULL,NULL,NULL,'ce067063ba92ce3b',9);
INSERT INTO "club_match" VALUES(3,0,2,1,4,1,'2026-03-21T15:00:00Z',1,NULL,NULL,NULL,NULL,NULL,'c096e2a4dde930f7',10);
CREATE TABLE club_team (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL,
    other_names_json TEXT NOT NULL,
    is_own INTEGER NOT NULL,
    level INTEGER REFERENCES level (id),
    colour INTEGER,
    second_colour INTEGER,
    crest TEXT,
    is_public INTEGER NOT NULL
);
INSERT INTO "club_team" VALUES(1,0,'Real Fantasia','[]',1,1,13114940,NULL,NULL,0);
INSERT INTO "club_team" VALUES(2,0,'Borgo Inventato','[]',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "club_team" VALUES(3,0,'Valfinta','[]',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "club_team" VALUES(4,0,'Città Finta','[]',0,NULL,NULL,NULL,NULL,0);
CREATE TABLE competition (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL,
    other_names_json TEXT NOT NULL,
    rules_json TEXT NOT NULL,
    periods INTEGER NOT NULL,
    period_length INTEGER NOT NULL,
    visibility TEXT NOT NULL
);
INSERT INTO "competition" VALUES(1,0,'Esordienti','[]','{"draw":1,"loss":0,"tieBreak":"goalDifference","win":3}',2,45,'everything');
CREATE TABLE contender (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    season INTEGER NOT NULL REFERENCES season (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    goals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    account INTEGER REFERENCES account (id) ON DELETE CASCADE
, surname TEXT, level INTEGER REFERENCES level (id) ON DELETE SET NULL);
INSERT INTO "contender" VALUES(1,0,1,'Pino Finto',3,7,2,NULL,NULL);
INSERT INTO "contender" VALUES(2,0,2,'Gina Fittizia',1,4,NULL,NULL,NULL);
CREATE TABLE entered_table (
    season INTEGER NOT NULL REFERENCES season (id),
    competition INTEGER NOT NULL REFERENCES competition (id) ON DELETE CASCADE,
    table_json TEXT NOT NULL,
    PRIMARY KEY (season, competition)
);
INSERT INTO "entered_table" VALUES(2,1,'{"rows":[{"deduction":1,"team":3}]}');
CREATE TABLE fetch (
    provider TEXT NOT NULL,
    part TEXT NOT NULL,
    fetched TEXT NOT NULL,
    PRIMARY KEY (provider, part)
);
INSERT INTO "fetch" VALUES('espn','ita.1 202603','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 table','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202602','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202604','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202601','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202605','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202512','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202606','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202511','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202607','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202510','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202608','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202509','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202609','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202508','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202610','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202507','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202611','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202506','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202612','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202505','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202701','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202504','2026-03-14T15:10:00Z');
INSERT INTO "fetch" VALUES('espn','ita.1 202702','2026-03-14T15:10:00Z');
CREATE TABLE fixture (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    provider TEXT NOT NULL,
    league TEXT NOT NULL,
    kickoff TEXT NOT NULL,
    home TEXT NOT NULL,
    away TEXT NOT NULL,
    is_listed INTEGER NOT NULL,
    match_json TEXT NOT NULL
);
INSERT INTO "fixture" VALUES(1,'espn','ita.1','2026-03-14T14:00:00Z','Mill & Forge','Quayside',1,'{"cards":[{"colour":"red","minute":{"regular":58},"side":"away"}],"goals":[{"kind":"goal","minute":{"regular":12},"player":"Vic Kestrin","score":{"away":0,"home":1},"side":"home"},{"kind":"penalty","minute":{"added":2,"regular":45},"player":"Abe Lowmarsh","score":{"away":1,"home":1},"side":"away"},{"kind":"own_goal","minute":{"regular":66},"player":"Bo Netherby","score":{"away":1,"home":2},"side":"home"}],"halfTimeScore":{"away":1,"home":1},"id":"71","isBrief":true,"kickoff":795189600,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"score":{"away":1,"home":2},"stadium":"Anvil Park","statistics":[],"status":{"live":{"minute":{"regular":67}}},"teams":{"away":{"id":"2","name":"Quayside"},"home":{"abbreviation":"MIL","colour":16765440,"givenShortName":"Forge","id":"1","name":"Mill & Forge"}}}');
INSERT INTO "fixture" VALUES(2,'espn','ita.1','2026-03-14T17:30:00Z','Oakhollow','Brinewell',1,'{"cards":[],"goals":[],"id":"72","isBrief":true,"kickoff":795202200,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"statistics":[],"status":{"scheduled":{}},"teams":{"away":{"id":"4","name":"Brinewell"},"home":{"id":"3","name":"Oakhollow"}}}');
INSERT INTO "fixture" VALUES(3,'espn','ita.1','2026-03-14T11:00:00Z','Dunlin','Eider Bay',1,'{"cards":[],"goals":[{"kind":"goal","minute":{"regular":20},"player":"Cy Marl","score":{"away":0,"home":1},"side":"home"},{"kind":"goal","minute":{"regular":80},"player":"Di Scaur","score":{"away":1,"home":1},"side":"away"}],"halfTimeScore":{"away":0,"home":1},"id":"73","isBrief":true,"kickoff":795178800,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"normalTimeScore":{"away":1,"home":1},"score":{"away":1,"home":1},"shootout":{"away":4,"home":3},"statistics":[],"status":{"finished":{"afterExtraTime":true}},"teams":{"away":{"id":"6","name":"Eider Bay"},"home":{"id":"5","name":"Dunlin"}}}');
INSERT INTO "fixture" VALUES(4,'espn','ita.1','2026-03-14T15:00:00Z','Brinewell','Dunlin',1,'{"cards":[],"goals":[],"id":"74","isBrief":true,"kickoff":795193200,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"statistics":[],"status":{"postponed":{}},"teams":{"away":{"id":"5","name":"Dunlin"},"home":{"id":"4","name":"Brinewell"}}}');
INSERT INTO "fixture" VALUES(5,'espn','ita.1','2026-03-15T02:30:00Z','Eider Bay','Oakhollow',1,'{"cards":[],"goals":[],"id":"75","isBrief":true,"kickoff":795234600,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"statistics":[],"status":{"scheduled":{}},"teams":{"away":{"id":"3","name":"Oakhollow"},"home":{"id":"6","name":"Eider Bay"}}}');
INSERT INTO "fixture" VALUES(6,'espn','ita.1','2026-03-07T15:00:00Z','Quayside','Oakhollow',1,'{"cards":[],"goals":[],"id":"76","isBrief":true,"kickoff":794588400,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"score":{"away":2,"home":0},"statistics":[],"status":{"finished":{"afterExtraTime":false}},"teams":{"away":{"id":"3","name":"Oakhollow"},"home":{"id":"2","name":"Quayside"}}}');
INSERT INTO "fixture" VALUES(7,'espn','ita.1','2026-03-21T15:00:00Z','Quayside','Brinewell',1,'{"cards":[],"goals":[],"id":"77","isBrief":true,"kickoff":795798000,"league":{"id":"ita.1","name":"First Division"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"statistics":[],"status":{"scheduled":{}},"teams":{"away":{"id":"4","name":"Brinewell"},"home":{"id":"2","name":"Quayside"}}}');
INSERT INTO "fixture" VALUES(8,'club','club-1','2026-03-07T15:00:00Z','Borgo Inventato','Real Fantasia',1,'{"cards":[],"format":{"extraPeriodLength":0,"extraPeriods":0,"halfTimeBreak":15,"periodLength":45,"periods":2},"goals":[],"id":"club-1","kickoff":794588400,"league":{"id":"club-1","name":"Esordienti"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"score":{"away":2,"home":0},"season":"2","statistics":[],"status":{"finished":{"afterExtraTime":false}},"teams":{"away":{"id":"club-1","isOwn":true,"name":"Real Fantasia"},"home":{"id":"club-2","name":"Borgo Inventato"}}}');
INSERT INTO "fixture" VALUES(9,'club','club-1','2026-03-14T15:30:00Z','Real Fantasia','Valfinta',1,'{"cards":[],"format":{"extraPeriodLength":0,"extraPeriods":0,"halfTimeBreak":15,"periodLength":45,"periods":2},"goals":[],"id":"club-2","kickoff":795195000,"league":{"id":"club-1","name":"Esordienti"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"season":"2","stadium":"Campo 1","statistics":[],"status":{"scheduled":{}},"teams":{"away":{"id":"club-3","name":"Valfinta"},"home":{"id":"club-1","isOwn":true,"name":"Real Fantasia"}}}');
INSERT INTO "fixture" VALUES(10,'club','club-1','2026-03-21T15:00:00Z','Città Finta','Real Fantasia',1,'{"cards":[],"format":{"extraPeriodLength":0,"extraPeriods":0,"halfTimeBreak":15,"periodLength":45,"periods":2},"goals":[],"id":"club-3","kickoff":795798000,"league":{"id":"club-1","name":"Esordienti"},"lineups":{"away":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]},"home":{"bench":[],"isInFormationOrder":false,"starters":[],"substitutions":[]}},"season":"2","statistics":[],"status":{"scheduled":{}},"teams":{"away":{"id":"club-1","isOwn":true,"name":"Real Fantasia"},"home":{"id":"club-4","name":"Città Finta"}}}');
CREATE TABLE follow (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    bookmark TEXT NOT NULL,
    country TEXT,
    UNIQUE (account, kind, bookmark)
);
INSERT INTO "follow" VALUES(1,1,'competition','Serie A (espn:ita.1)','Italy');
CREATE TABLE forecast (
    place TEXT PRIMARY KEY,
    forecast_json TEXT NOT NULL
);
INSERT INTO "forecast" VALUES('Lido, Valfinta','{"town":"Valfinta, Alta Fantasia","days":[{"day":"2026-03-14","low":3.1,"sky":"clear","high":14.2,"chanceOfRain":0},{"day":"2026-03-15","low":4.4,"sky":"partlyCloudy","high":15.6,"chanceOfRain":5},{"day":"2026-03-16","low":5,"sky":"cloudy","high":12,"chanceOfRain":20},{"day":"2026-03-17","low":1.2,"sky":"fog","high":8.3},{"day":"2026-03-18","low":2,"sky":"drizzle","high":9,"chanceOfRain":60},{"day":"2026-03-19","low":-2.6,"sky":"snow","high":1.4,"chanceOfRain":80},{"day":"2026-03-20","low":7.5,"sky":"thunderstorm","high":16.1,"chanceOfRain":90},{"day":"2026-03-21","low":4,"sky":"rain","high":11,"chanceOfRain":70},{"day":"2026-03-22","low":6,"sky":"clear","high":17,"chanceOfRain":10}],"fetched":795193800.2647032}');
CREATE TABLE guide_event (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    details TEXT,
    starts TEXT NOT NULL,
    ends TEXT NOT NULL,
    showing_json TEXT NOT NULL,
    UNIQUE (title, starts)
);
INSERT INTO "guide_event" VALUES(1,'Fight night','Boxing','2026-03-14T21:00:00Z','2026-03-14T23:00:00Z','{"hasSound":false,"places":["Garden"]}');
CREATE TABLE guide_match (
    fixture INTEGER PRIMARY KEY REFERENCES fixture (id) ON DELETE CASCADE,
    showing_json TEXT
);
INSERT INTO "guide_match" VALUES(7,'{"channel":"Sport 1","hasSound":true,"places":["Big screen"]}');
CREATE TABLE guide_rule (
    team TEXT PRIMARY KEY,
    showing_json TEXT NOT NULL
);
INSERT INTO "guide_rule" VALUES('Nobody Rovers (espn:999)','{"hasSound":false,"places":["Snug"]}');
CREATE TABLE invitation (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    address TEXT NOT NULL,
    code TEXT NOT NULL,
    is_reachable INTEGER NOT NULL
);
INSERT INTO "invitation" VALUES(1,'http://127.0.0.1:41335','7JA3-SEHN',0);
CREATE TABLE league_calendar (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    address TEXT NOT NULL UNIQUE,
    competition TEXT,
    last_read TEXT NOT NULL,
    failure TEXT
);
INSERT INTO "league_calendar" VALUES(1,'https://league.example.org/esordienti.ics','Esordienti','2026-03-14T15:10:00Z',NULL);
CREATE TABLE level (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    position INTEGER NOT NULL,
    name TEXT NOT NULL
);
INSERT INTO "level" VALUES(1,0,'1 Media');
INSERT INTO "level" VALUES(2,1,'2 Media');
INSERT INTO "level" VALUES(3,2,'3 Media');
INSERT INTO "level" VALUES(4,3,'1 Liceo');
INSERT INTO "level" VALUES(5,4,'2 Liceo');
INSERT INTO "level" VALUES(6,5,'3 Liceo');
INSERT INTO "level" VALUES(7,6,'4 Liceo');
INSERT INTO "level" VALUES(8,7,'5 Liceo');
CREATE TABLE notice (
    text TEXT PRIMARY KEY,
    last_day TEXT,
    levels_json TEXT NOT NULL
);
INSERT INTO "notice" VALUES('Bring a coat','2026-03-21','[1]');
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    route TEXT NOT NULL,
    event TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    path TEXT NOT NULL,
    created TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due TEXT NOT NULL,
    failure TEXT
, expires TEXT);
INSERT INTO "outbox" VALUES(1,1,'ntfy','account.waiting','iSport','Someone has signed up and is waiting for approval.','/people','2026-03-14T15:10:00Z',2,'2026-03-14T15:10:06Z','it cannot be reached',NULL);
INSERT INTO "outbox" VALUES(2,1,'webhook','account.waiting','iSport','Someone has signed up and is waiting for approval.','/people','2026-03-14T15:10:00Z',2,'2026-03-14T15:10:06Z','it cannot be reached',NULL);
INSERT INTO "outbox" VALUES(3,1,'ntfy','account.waiting','iSport','Someone has signed up and is waiting for approval.','/people','2026-03-14T15:10:00Z',0,'2026-03-14T15:10:00Z',NULL,NULL);
INSERT INTO "outbox" VALUES(4,1,'webhook','account.waiting','iSport','Someone has signed up and is waiting for approval.','/people','2026-03-14T15:10:00Z',0,'2026-03-14T15:10:00Z',NULL,NULL);
INSERT INTO "outbox" VALUES(5,2,'ntfy','activity.created','New: Lake weekend','Sat 21 Mar, 08:30 – Sun 22 Mar
Lido, Valfinta
3 Media','/activities/1','2026-03-14T15:10:00Z',2,'2026-03-14T15:10:08Z','it cannot be reached','2026-03-22T23:00:00Z');
INSERT INTO "outbox" VALUES(6,2,'webhook','activity.created','New: Lake weekend','Sat 21 Mar, 08:30 – Sun 22 Mar
Lido, Valfinta
3 Media','/activities/1','2026-03-14T15:10:00Z',2,'2026-03-14T15:10:08Z','it cannot be reached','2026-03-22T23:00:00Z');
INSERT INTO "outbox" VALUES(7,2,'ntfy','activity.created','New: Training','Wed 18 Mar, 17:00–18:30 (every week)
3 Media','/activities/2','2026-03-14T15:10:00Z',0,'2026-03-14T15:10:00Z',NULL,NULL);
INSERT INTO "outbox" VALUES(8,2,'webhook','activity.created','New: Training','Wed 18 Mar, 17:00–18:30 (every week)
3 Media','/activities/2','2026-03-14T15:10:00Z',0,'2026-03-14T15:10:00Z',NULL,NULL);
INSERT INTO "outbox" VALUES(9,2,'ntfy','activity.cancelled','Cancelled: Training','Wed 18 Mar, 17:00–18:30
3 Media','/activities','2026-03-14T15:10:00Z',0,'2026-03-14T15:10:00Z',NULL,NULL);
INSERT INTO "outbox" VALUES(10,2,'webhook','activity.cancelled','Cancelled: Training','Wed 18 Mar, 17:00–18:30
3 Media','/activities','2026-03-14T15:10:00Z',0,'2026-03-14T15:10:00Z',NULL,NULL);
CREATE TABLE pass (
    digest TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    expires TEXT NOT NULL
);
INSERT INTO "pass" VALUES('75c5912fcbd0b5e3d55a5ffde7ae8a9100aaa446cc0dd93c26a7d7dcbba0e2ac','session',2,'2026-06-12T15:10:00Z');
INSERT INTO "pass" VALUES('fbfc1388118c09ca774e8f4d7267e8a2d06cff0c05cd4c9c6260c1e7e3f9d034','session',3,'2026-06-12T15:10:00Z');
INSERT INTO "pass" VALUES('023c8e12d195a86d8c01ff1464a06a8badc5641884b61c7ec0230893b10751f6','password_reset',2,'2026-03-16T15:10:00Z');
INSERT INTO "pass" VALUES('14d6801e791d0206b06562ffbf7c75dc671676f9eeee5d2102602e846bee89f9','session',1,'2026-06-12T15:10:00Z');
CREATE TABLE "picture" (
    id TEXT PRIMARY KEY,
    activity INTEGER UNIQUE REFERENCES activity (id) ON DELETE CASCADE,
    jpeg BLOB NOT NULL
);
INSERT INTO "picture" VALUES('gbgvmkcxvn6qjtnzxexqmuzankaeapdj',1,X'FFD8FFE000104A46494600010100000100010000FFDB0043000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B21242524FFDB00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080008000803012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F1BFF84AC7FCFA9FFBF9FF00D6A28A2BF6DFF8875907FCF8FF00C9A5FE67ABFEBEE79FF3FF00FF00258FF91FFFD9');
INSERT INTO "picture" VALUES('k7qm2xhd',NULL,X'FFD8FFE000104A46494600010100000100010000FFDB0043000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B21242524FFDB00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080008000803012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F1BFF84AC7FCFA9FFBF9FF00D6A28A2BF6DFF8875907FCF8FF00C9A5FE67ABFEBEE79FF3FF00FF00258FF91FFFD9');
CREATE TABLE promotion (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    title TEXT NOT NULL,
    text TEXT,
    picture TEXT,
    link TEXT,
    first_day TEXT,
    last_day TEXT,
    days TEXT NOT NULL,
    hours TEXT NOT NULL,
    screens_json TEXT NOT NULL,
    is_stopped INTEGER NOT NULL DEFAULT 0,
    started_until TEXT
);
INSERT INTO "promotion" VALUES(1,2,'Late bar','Two for one','k7qm2xhd','https://example.org/menu','2026-03-01','2026-03-31','fri,sat','22:00-02:00','["Back bar"]',0,'2026-03-15T03:00:00Z');
CREATE TABLE scoring_link (
    digest TEXT PRIMARY KEY,
    club_match INTEGER NOT NULL REFERENCES club_match (id) ON DELETE CASCADE
);
CREATE TABLE screen (
    address TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    group_name TEXT,
    password_hash TEXT,
    commands_json TEXT NOT NULL
);
INSERT INTO "screen" VALUES('screen-k7qm2xhd/screen','Garden','Outside','$7$101$c2FsdA==$aGFzaA==','[{"id":"k3","kind":"delay","value":"30"}]');
CREATE TABLE season (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT
);
INSERT INTO "season" VALUES(1,'2024/25');
INSERT INTO "season" VALUES(2,NULL);
CREATE TABLE seen (
    account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    fixture INTEGER NOT NULL REFERENCES fixture (id),
    PRIMARY KEY (account, fixture)
);
INSERT INTO "seen" VALUES(1,6);
CREATE TABLE squad_player (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    team INTEGER NOT NULL REFERENCES club_team (id) ON DELETE CASCADE,
    first_name TEXT NOT NULL,
    surname TEXT NOT NULL,
    account INTEGER REFERENCES account (id) ON DELETE CASCADE
);
INSERT INTO "squad_player" VALUES(1,1,'Marco','Fasullo',NULL);
CREATE TABLE standing (
    provider TEXT NOT NULL,
    league TEXT NOT NULL,
    table_json TEXT NOT NULL,
    PRIMARY KEY (provider, league)
);
INSERT INTO "standing" VALUES('espn','ita.1','{"groups":[{"rows":[{"band":{"name":"Champions Cup"},"goalDifference":8,"played":9,"points":20,"rank":1,"team":{"abbreviation":"MIL","colour":16765440,"givenShortName":"Forge","id":"1","name":"Mill & Forge"}},{"goalDifference":0,"played":9,"points":12,"rank":2,"team":{"id":"3","name":"Oakhollow"}},{"band":{"name":"Relegation"},"goalDifference":-5,"played":9,"points":7,"rank":3,"team":{"id":"2","name":"Quayside"}}]}],"league":{"id":"ita.1","name":"First Division"}}');
INSERT INTO "standing" VALUES('club','club-1','{"groups":[{"rows":[{"goalDifference":2,"goalsScored":2,"played":1,"points":3,"rank":1,"team":{"id":"club-1","isOwn":true,"name":"Real Fantasia"}},{"goalDifference":0,"goalsScored":0,"played":0,"points":0,"rank":2,"team":{"id":"club-4","name":"Città Finta"}},{"goalDifference":0,"goalsScored":0,"played":0,"points":0,"rank":3,"team":{"id":"club-3","name":"Valfinta"}},{"goalDifference":-2,"goalsScored":0,"played":1,"points":0,"rank":4,"team":{"id":"club-2","name":"Borgo Inventato"}}]}],"league":{"id":"club-1","name":"Esordienti"},"rules":{"draw":1,"loss":0,"tieBreak":"goalDifference","win":3}}');
CREATE TABLE tap (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    club_match INTEGER NOT NULL REFERENCES club_match (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    action TEXT NOT NULL,
    time TEXT NOT NULL,
    player INTEGER REFERENCES squad_player (id) ON DELETE SET NULL,
    phone TEXT NOT NULL,
    last_seen INTEGER NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0,
    UNIQUE (club_match, id)
);
INSERT INTO "tap" VALUES(1,1,'5366B60D-45DC-40B7-A4D4-53A0C3E32C86','result 0 2','2026-03-14T15:10:00Z',NULL,'',0,0);
INSERT INTO "tap" VALUES(2,2,'5d1c0a77e2b94f06a3c8d410','start 1','2026-03-14T15:30:00Z',NULL,'a41f09c27be3',0,0);
INSERT INTO "tap" VALUES(3,2,'b07e6f21c9d34a58e1f2a693','goal home','2026-03-14T15:42:00Z',1,'a41f09c27be3',2,0);
INSERT INTO "tap" VALUES(4,2,'3e9a4c60d7f18b25c0e6b7d2','goal away','2026-03-14T15:50:00Z',NULL,'a41f09c27be3',3,1);
INSERT INTO "tap" VALUES(5,2,'c82d5b13f06e47a9d1b3e580','finish','2026-03-14T15:58:00Z',NULL,'a41f09c27be3',4,0);
CREATE TABLE "team" (
            provider TEXT NOT NULL,
            name TEXT NOT NULL,
            id TEXT NOT NULL,
            league TEXT,
            team_json TEXT NOT NULL,
            is_local INTEGER NOT NULL,
            crest BLOB,
            PRIMARY KEY (provider, name, id)
        );
INSERT INTO "team" VALUES('espn','Mill & Forge','1','First Division','{"abbreviation":"MIL","colour":16765440,"givenShortName":"Forge","id":"1","name":"Mill & Forge"}',1,NULL);
INSERT INTO "team" VALUES('espn','Quayside','2','First Division','{"id":"2","name":"Quayside"}',1,NULL);
INSERT INTO "team" VALUES('espn','Oakhollow','3','First Division','{"id":"3","name":"Oakhollow"}',1,NULL);
INSERT INTO "team" VALUES('espn','Brinewell','4','First Division','{"id":"4","name":"Brinewell"}',1,NULL);
INSERT INTO "team" VALUES('espn','Dunlin','5','First Division','{"id":"5","name":"Dunlin"}',1,NULL);
INSERT INTO "team" VALUES('espn','Eider Bay','6','First Division','{"id":"6","name":"Eider Bay"}',1,NULL);
INSERT INTO "team" VALUES('club','Borgo Inventato','club-2','Esordienti','{"id":"club-2","name":"Borgo Inventato"}',0,NULL);
INSERT INTO "team" VALUES('club','Real Fantasia','club-1','Esordienti','{"id":"club-1","isOwn":true,"name":"Real Fantasia"}',0,NULL);
INSERT INTO "team" VALUES('club','Valfinta','club-3','Esordienti','{"id":"club-3","name":"Valfinta"}',0,NULL);
INSERT INTO "team" VALUES('club','Città Finta','club-4','Esordienti','{"id":"club-4","name":"Città Finta"}',0,NULL);
CREATE INDEX fixture_by_league ON fixture (league, kickoff);
CREATE INDEX club_match_by_season ON club_match (season, kickoff);
CREATE INDEX club_match_by_fixture ON club_match (fixture);
CREATE INDEX answer_by_activity ON answer (activity, day, club_match);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('level',8);
INSERT INTO "sqlite_sequence" VALUES('season',2);
INSERT INTO "sqlite_sequence" VALUES('account',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',10);
INSERT INTO "sqlite_sequence" VALUES('contender',2);
INSERT INTO "sqlite_sequence" VALUES('activity',2);
INSERT INTO "sqlite_sequence" VALUES('fixture',10);
INSERT INTO "sqlite_sequence" VALUES('follow',1);
INSERT INTO "sqlite_sequence" VALUES('promotion',1);
INSERT INTO "sqlite_sequence" VALUES('guide_event',1);
INSERT INTO "sqlite_sequence" VALUES('club_team',4);
INSERT INTO "sqlite_sequence" VALUES('competition',1);
INSERT INTO "sqlite_sequence" VALUES('club_match',3);
INSERT INTO "sqlite_sequence" VALUES('tap',5);
INSERT INTO "sqlite_sequence" VALUES('squad_player',1);
INSERT INTO "sqlite_sequence" VALUES('league_calendar',1);
COMMIT;
PRAGMA user_version = 7;
