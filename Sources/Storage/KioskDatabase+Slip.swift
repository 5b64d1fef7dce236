import Betting
import Core
import FoundationEssentials
import Sport

extension KioskDatabase {
    private static let onTheKiosk = 1
    private static let legColumns = """
        match_id, home, away, league_id, league, country, kickoff, market, pick, fractional_price, bookmaker, line, \
        state, home_goals, away_goals, is_time_known, house_rule
        """

    /// The slip on the kiosk; an empty one if none was ever saved.
    package func slip() throws(StorageError) -> Slip { try read(Self.onTheKiosk)?.slip ?? Slip() }

    /// When somebody last changed the slip on the kiosk.
    package func slipDate() throws(StorageError) -> Date? { try read(Self.onTheKiosk)?.date }

    package func save(_ slip: Slip, lastUsed date: Date? = nil) throws(StorageError) {
        try database.transaction { () throws(StorageError) in try write(slip, id: Self.onTheKiosk, date: date) }
    }

    package func savedSlip(_ code: SlipCode) throws(StorageError) -> SavedSlip? {
        try read(code.number).map {
            SavedSlip(
                code: code, slip: $0.slip, date: $0.date ?? .distantPast, isUnclaimed: $0.isUnclaimed, token: $0.token)
        }
    }

    package func savedSlip(token: UUID) throws(StorageError) -> SavedSlip? {
        try savedSlips(selected: "SELECT id FROM slip WHERE token = ?", [token.uuidString]).first
    }

    /// The last few slips that were archived without being asked for, newest first.
    package func unclaimedSlips() throws(StorageError) -> [SavedSlip] {
        try savedSlips(selected: "SELECT id FROM slip WHERE is_unclaimed ORDER BY left_at DESC LIMIT 8")
    }

    /// Saves a slip under a code. A bet keeps the code that it has, and no code is ever given to a changed bet.
    package func archive(_ slip: Slip, isUnclaimed: Bool, at now: Date) throws(StorageError) -> SavedSlip {
        // A code that somebody walks away with must outlast a power cut too.
        try database.execute(script: "PRAGMA synchronous = FULL")
        defer { try? database.execute(script: "PRAGMA synchronous = NORMAL") }
        return try database.transaction { () throws(StorageError) in
            let similar = try savedSlips(
                selected: "SELECT slip FROM leg WHERE position = 0 AND match_id = ?", [slip.legs.first?.match.rawValue])
            let same = similar.first { $0.slip.isSameBet(as: slip) }
            let code = if let same { same.code } else { try freeCode() }
            let saved = SavedSlip(
                code: code, slip: slip, date: now, isUnclaimed: isUnclaimed && same?.isUnclaimed != false,
                token: same?.token ?? UUID())
            try write(slip, id: code.number, date: now, isUnclaimed: saved.isUnclaimed, token: saved.token)
            return saved
        }
    }

    /// Deletes the saved slips whose matches, too, are all from before a date.
    package func deleteSlips(savedBefore date: Date) throws(StorageError) {
        let old = "SELECT id FROM slip WHERE id <> 1 AND left_at < ?1 EXCEPT SELECT slip FROM leg WHERE kickoff >= ?1"
        try database.transaction { () throws(StorageError) in
            try database.run("DELETE FROM leg WHERE slip IN (\(old))", [date.iso8601])
            try database.run("DELETE FROM slip WHERE id IN (\(old))", [date.iso8601])
        }
    }

    /// Copies whatever can be read.
    func copySlips(from other: KioskDatabase) {
        for id in ((try? other.database.run("SELECT id FROM slip")) ?? []).compactMap({ Int($0[0] ?? "") }) {
            guard let (slip, date, isUnclaimed, token) = try? other.read(id) else { continue }
            try? database.transaction { () throws(StorageError) in
                try write(slip, id: id, date: date, isUnclaimed: isUnclaimed, token: token)
            }
        }
    }

    /// Codes are drawn at random, so that a slipped finger seldom opens a stranger's, and grow longer as they run out.
    private func freeCode() throws(StorageError) -> SlipCode {
        for length in SlipCode.lengths.flatMap({ repeatElement($0, count: 6) }) {
            let digits = (0..<length).map { String(Int.random(in: ($0 == 0 ? 1 : 0)...9)) }.joined()
            if let code = SlipCode(text: digits), try read(code.number) == nil { return code }
        }
        throw StorageError(description: "no code is free for another slip in \(database.path)")
    }

    private func savedSlips(selected query: String, _ values: [String?] = []) throws(StorageError) -> [SavedSlip] {
        let codes = try database.run(query, values).compactMap { $0[0].flatMap(SlipCode.init(text:)) }
        return try codes.map(savedSlip(_:)).compactMap { $0 }
    }

    private func read(_ id: Int) throws(StorageError) -> (slip: Slip, date: Date?, isUnclaimed: Bool, token: UUID?)? {
        // One statement, so that a save in another process cannot come between the stake and the legs.
        let rows = try database.run(
            """
            SELECT stake_cents, bonus_percent, system, left_at, is_unclaimed, token, \(Self.legColumns)
            FROM slip LEFT JOIN leg ON leg.slip = slip.id WHERE id = ? ORDER BY position
            """, [String(id)])
        guard let first = rows.first else { return nil }
        let legs = rows.filter { $0[6] != nil }.map { Self.leg(from: Array($0[6...])) }
        guard let cents = first[0].flatMap({ Int($0) }), let stake = try? Stake(Money(cents: cents)),
            !legs.contains(nil),
            let slip = try? Slip(
                legs: legs.compactMap { $0 }, stake: stake, bonus: first[1].map(Bonus.init(percent:)),
                system: first[2].map(BetSystem.init(text:)))
        else { throw StorageError(description: "a slip in \(database.path) is damaged", cause: .damage) }
        return (slip, first[3].flatMap(Date.init(iso8601:)), first[4] == "1", first[5].flatMap(UUID.init(uuidString:)))
    }

    private func write(_ slip: Slip, id: Int, date: Date?, isUnclaimed: Bool = false, token: UUID? = nil)
        throws(StorageError)
    {
        try database.run("DELETE FROM leg WHERE slip = ?", [String(id)])
        try database.run(
            "REPLACE INTO slip (id, stake_cents, bonus_percent, system, left_at, is_unclaimed, token) VALUES (?, ?, ?, ?, ?, ?, ?)",
            [
                String(id), String(slip.stake.amount.cents), slip.bonus?.description, slip.system?.text, date?.iso8601,
                isUnclaimed ? "1" : "0", token?.uuidString,
            ])
        for (position, leg) in slip.legs.enumerated() {
            let values = [String(id), String(position)] + Self.row(of: leg)
            let marks = values.map { _ in "?" }.joined(separator: ", ")
            try database.run("INSERT INTO leg (slip, position, \(Self.legColumns)) VALUES (\(marks))", values)
        }
    }

    private static func row(of leg: Leg) -> Database.Row {
        [
            leg.match.rawValue, leg.teams.home, leg.teams.away, leg.league.id, leg.league.name, leg.league.country,
            leg.kickoff.iso8601, leg.selection.market.rawValue, leg.selection.pick.rawValue, leg.price.exactText,
            leg.bookmaker, leg.selection.line?.description, leg.state.rawValue, leg.score?.home.description,
            leg.score?.away.description, leg.isTimeKnown ? "1" : "0", leg.houseRule?.rawValue,
        ]
    }

    private static func leg(from row: Database.Row) -> Leg? {
        guard let match = row[0], let home = row[1], let away = row[2], let leagueID = row[3], let league = row[4],
            let kickoff = row[6].flatMap(Date.init(iso8601:)), let pick = row[8].flatMap(Pick.init(rawValue:)),
            let price = row[9].flatMap({ try? Price(text: $0) }), let bookmaker = row[10],
            let state = row[12].flatMap(LegState.init(rawValue:))
        else { return nil }
        var leg = Leg(
            match: MatchID(rawValue: match), teams: Sides(home: home, away: away),
            league: League(id: leagueID, name: league, country: row[5]), kickoff: kickoff,
            selection: Selection(
                pick, in: row[7].flatMap(Market.init(rawValue:)),
                line: row[11].flatMap { MarketLine(text: $0, within: MarketLine.any) }), price: price,
            bookmaker: bookmaker
        )
        leg.state = state
        leg.isTimeKnown = row[15] != "0"
        leg.houseRule = row[16].flatMap(DisputedRule.init(rawValue:))
        if let home = row[13].flatMap({ Int($0) }), let away = row[14].flatMap({ Int($0) }) {
            leg.score = Score(home: home, away: away)
        }
        return leg
    }
}
