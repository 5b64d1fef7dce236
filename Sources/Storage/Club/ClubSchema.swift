/// The history of the club's database. Times are ISO 8601 in UTC; an activity's days and times are the venue's.
enum ClubSchema {
    /// Only append to this list: databases in use have already run the earlier steps.
    ///
    /// Whatever is about a person refers to `account` with `ON DELETE CASCADE`, so that it goes when they do.
    static let migrations: [String] = [
        """
        CREATE TABLE invitation (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            address TEXT NOT NULL,
            code TEXT NOT NULL,
            is_reachable INTEGER NOT NULL
        );
        CREATE TABLE level (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            position INTEGER NOT NULL,
            name TEXT NOT NULL
        );
        INSERT INTO level (position, name) VALUES
            (0, '1 Media'), (1, '2 Media'), (2, '3 Media'),
            (3, '1 Liceo'), (4, '2 Liceo'), (5, '3 Liceo'), (6, '4 Liceo'), (7, '5 Liceo');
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
        );
        CREATE TABLE account_level (
            account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
            level INTEGER NOT NULL REFERENCES level (id),
            PRIMARY KEY (account, level)
        );
        CREATE TABLE pass (
            digest TEXT PRIMARY KEY,
            purpose TEXT NOT NULL,
            account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
            expires TEXT NOT NULL
        );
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
        );
        CREATE TABLE activity_level (
            activity INTEGER NOT NULL REFERENCES activity (id) ON DELETE CASCADE,
            level INTEGER NOT NULL REFERENCES level (id),
            PRIMARY KEY (activity, level)
        );
        CREATE TABLE picture (
            id TEXT PRIMARY KEY,
            activity INTEGER NOT NULL UNIQUE REFERENCES activity (id) ON DELETE CASCADE,
            jpeg BLOB NOT NULL
        );
        CREATE TABLE forecast (
            place TEXT PRIMARY KEY,
            forecast_json TEXT NOT NULL
        );
        CREATE TABLE season (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT
        );
        INSERT INTO season (name) VALUES (NULL);
        CREATE TABLE contender (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL DEFAULT 0,
            season INTEGER NOT NULL REFERENCES season (id) ON DELETE CASCADE,
            name TEXT NOT NULL,
            goals INTEGER NOT NULL,
            points INTEGER NOT NULL,
            account INTEGER REFERENCES account (id) ON DELETE CASCADE
        );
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
        );
        """,
        """
        ALTER TABLE account ADD COLUMN language TEXT;
        ALTER TABLE account ADD COLUMN appearance TEXT;
        CREATE TABLE follow (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
            kind TEXT NOT NULL,
            bookmark TEXT NOT NULL,
            country TEXT,
            UNIQUE (account, kind, bookmark)
        );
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
        CREATE INDEX fixture_by_league ON fixture (league, kickoff);
        CREATE TABLE seen (
            account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
            fixture INTEGER NOT NULL REFERENCES fixture (id),
            PRIMARY KEY (account, fixture)
        );
        CREATE TABLE team (
            provider TEXT NOT NULL,
            name TEXT NOT NULL,
            team_json TEXT NOT NULL,
            is_local INTEGER NOT NULL,
            crest BLOB,
            PRIMARY KEY (provider, name)
        );
        CREATE TABLE standing (
            provider TEXT NOT NULL,
            league TEXT NOT NULL,
            table_json TEXT NOT NULL,
            PRIMARY KEY (provider, league)
        );
        CREATE TABLE fetch (
            provider TEXT NOT NULL,
            part TEXT NOT NULL,
            fetched TEXT NOT NULL,
            PRIMARY KEY (provider, part)
        );
        """,
        // Two teams can have one name, so the provider's id joins the key. It is empty where the provider has none.
        // The teams that a namesake had displaced are taken from the fixtures.
        """
        CREATE TABLE team_by_id (
            provider TEXT NOT NULL,
            name TEXT NOT NULL,
            id TEXT NOT NULL,
            league TEXT,
            team_json TEXT NOT NULL,
            is_local INTEGER NOT NULL,
            crest BLOB,
            PRIMARY KEY (provider, name, id)
        );
        INSERT INTO team_by_id
            SELECT provider, name, coalesce(json_extract(team_json, '$.id'), ''), NULL, team_json, is_local, crest FROM team;
        INSERT INTO team_by_id
            SELECT provider, json_extract(side.value, '$.name'), coalesce(json_extract(side.value, '$.id'), ''),
                json_extract(match_json, '$.league.name'), side.value, 0, NULL
            FROM fixture, json_each(match_json, '$.teams') AS side WHERE true
            ON CONFLICT DO UPDATE SET league = coalesce(league, excluded.league);
        DROP TABLE team;
        ALTER TABLE team_by_id RENAME TO team;
        """,
        "ALTER TABLE outbox ADD COLUMN expires TEXT;",
        // A picture with no activity is a promotion's or the venue's logo. The logo is a PNG, despite the column's name.
        """
        CREATE TABLE any_picture (
            id TEXT PRIMARY KEY,
            activity INTEGER UNIQUE REFERENCES activity (id) ON DELETE CASCADE,
            jpeg BLOB NOT NULL
        );
        INSERT INTO any_picture SELECT id, activity, jpeg FROM picture ORDER BY rowid;
        DROP TABLE picture;
        ALTER TABLE any_picture RENAME TO picture;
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
        """,
        // A guide_match with no showing is left out of the guide, although a rule would put it in.
        """
        CREATE TABLE screen (
            address TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            group_name TEXT,
            password_hash TEXT,
            commands_json TEXT NOT NULL
        );
        CREATE TABLE guide_match (
            fixture INTEGER PRIMARY KEY REFERENCES fixture (id) ON DELETE CASCADE,
            showing_json TEXT
        );
        CREATE TABLE guide_event (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL,
            details TEXT,
            starts TEXT NOT NULL,
            ends TEXT NOT NULL,
            showing_json TEXT NOT NULL,
            UNIQUE (title, starts)
        );
        CREATE TABLE guide_rule (
            team TEXT PRIMARY KEY,
            showing_json TEXT NOT NULL
        );
        """,
        // A club_match's fixture is its copy among the providers' seasons, which has no player's name in it.
        """
        ALTER TABLE account ADD COLUMN children_json TEXT NOT NULL DEFAULT '[]';
        ALTER TABLE account ADD COLUMN wants_goals INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE account ADD COLUMN wants_results INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE account ADD COLUMN has_chosen_notifications INTEGER NOT NULL DEFAULT 0;
        UPDATE account SET has_chosen_notifications = wants_notifications;
        ALTER TABLE activity ADD COLUMN cancellation TEXT;
        ALTER TABLE activity ADD COLUMN skipped_reasons_json TEXT NOT NULL DEFAULT '[]';
        ALTER TABLE contender ADD COLUMN surname TEXT;
        ALTER TABLE contender ADD COLUMN level INTEGER REFERENCES level (id) ON DELETE SET NULL;
        CREATE TABLE award (
            id TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            contender INTEGER NOT NULL REFERENCES contender (id) ON DELETE CASCADE,
            account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
            created TEXT NOT NULL,
            is_undone INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE notice (
            text TEXT PRIMARY KEY,
            last_day TEXT,
            levels_json TEXT NOT NULL
        );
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
        CREATE TABLE squad_player (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            team INTEGER NOT NULL REFERENCES club_team (id) ON DELETE CASCADE,
            first_name TEXT NOT NULL,
            surname TEXT NOT NULL,
            account INTEGER REFERENCES account (id) ON DELETE CASCADE
        );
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
        CREATE TABLE entered_table (
            season INTEGER NOT NULL REFERENCES season (id),
            competition INTEGER NOT NULL REFERENCES competition (id) ON DELETE CASCADE,
            table_json TEXT NOT NULL,
            PRIMARY KEY (season, competition)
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
        CREATE INDEX club_match_by_season ON club_match (season, kickoff);
        CREATE INDEX club_match_by_fixture ON club_match (fixture);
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
        CREATE TABLE scoring_link (
            digest TEXT PRIMARY KEY,
            club_match INTEGER NOT NULL REFERENCES club_match (id) ON DELETE CASCADE
        );
        CREATE TABLE league_calendar (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            address TEXT NOT NULL UNIQUE,
            competition TEXT,
            last_read TEXT NOT NULL,
            failure TEXT
        );
        CREATE TABLE answer (
            account INTEGER NOT NULL REFERENCES account (id) ON DELETE CASCADE,
            child TEXT,
            activity INTEGER REFERENCES activity (id) ON DELETE CASCADE,
            day TEXT,
            club_match INTEGER REFERENCES club_match (id) ON DELETE CASCADE,
            is_coming INTEGER NOT NULL
        );
        CREATE INDEX answer_by_activity ON answer (activity, day, club_match);
        """,
    ]
}
