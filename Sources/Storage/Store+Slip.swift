import Betting
import Football
import FoundationEssentials

extension Store {
    private static let legColumns =
        "match_id, home, away, league_id, league, country, kickoff, market, pick, fractional_price, bookmaker"

    /// The slip on the kiosk; an empty one if none was ever saved.
    package func slip() throws(StorageError) -> Slip {
        // One statement, so that a save in another process cannot come between the stake and the legs.
        let rows = try database.run(
            "SELECT \(Self.legColumns), stake_cents FROM slip LEFT JOIN leg ON leg.slip = slip.id WHERE id = 1 ORDER BY position"
        )
        guard let first = rows.first else { return Slip() }
        let legs = rows.filter { $0[0] != nil }.map(Self.leg(from:))
        guard let cents = first[11].flatMap({ Int($0) }), let stake = try? Stake(Money(cents: cents)),
            !legs.contains(nil)
        else {
            throw StorageError(description: "the slip in \(database.path) is damaged")
        }
        return Slip(legs: legs.compactMap { $0 }, stake: stake)
    }

    package func save(_ slip: Slip) throws(StorageError) {
        try database.transaction { () throws(StorageError) in
            try database.run("DELETE FROM leg WHERE slip = 1")
            try database.run(
                "INSERT OR REPLACE INTO slip (id, stake_cents) VALUES (1, ?)", [String(slip.stake.amount.cents)])
            for (position, leg) in slip.legs.enumerated() {
                try database.run(
                    "INSERT INTO leg (slip, position, \(Self.legColumns)) VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [
                        String(position), leg.match.rawValue, leg.teams.home, leg.teams.away, leg.league.id,
                        leg.league.name,
                        leg.league.country, leg.kickoff.iso8601, leg.market.rawValue, leg.pick.rawValue,
                        leg.price.exactText, leg.bookmaker,
                    ])
            }
        }
    }

    private static func leg(from row: Database.Row) -> Leg? {
        guard let match = row[0], let home = row[1], let away = row[2], let leagueID = row[3], let league = row[4],
            let kickoff = row[6].flatMap(Date.init(iso8601:)), let market = row[7].flatMap(Market.init(rawValue:)),
            let pick = row[8].flatMap(Pick.init(rawValue:)), let price = row[9].flatMap({ try? Price(text: $0) }),
            let bookmaker = row[10]
        else { return nil }
        return Leg(
            match: MatchID(rawValue: match), teams: Sides(home: home, away: away),
            league: League(id: leagueID, name: league, country: row[5]),
            kickoff: kickoff, market: market, pick: pick, price: price, bookmaker: bookmaker)
    }
}
