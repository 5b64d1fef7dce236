import Polling
import Sport
import Updates

extension [JSONObject] {
    /// Reads a reply's rows as matches. One that is not a match is counted and left out.
    func matches(_ read: (JSONObject) -> Match?) throws(Fault) -> (matches: [Match], skipped: Int) {
        guard count <= Match.mostInAReply else { throw .tooLarge }
        let matches = compactMap(read)
        if matches.isEmpty, !isEmpty { throw .unreadable }
        return (matches, count - matches.count)
    }
}

extension JSONObject {
    /// Nil unless both sides have a possible number of goals.
    func score(home: String = "home", away: String = "away") -> Score? {
        guard let home = self[home].flatMap({ UInt8($0) }), let away = self[away].flatMap({ UInt8($0) }) else {
            return nil
        }
        return Score(home: Int(home), away: Int(away))
    }

    /// A minute, and the stoppage time after it.
    func minute(_ regular: String, added: String) -> Minute? {
        let added = self[added].flatMap { UInt8($0) }.flatMap { $0 > 0 ? Int($0) : nil }
        return self[regular].flatMap { UInt8($0) }.map { Minute(Int($0), added: added) }
    }

    /// The address of a crest, unless it is a drawing, which the kiosk does not decode.
    func crest(_ name: String) -> String? { link(name).flatMap { $0.lowercased().hasSuffix(".svg") ? nil : $0 } }
}

extension Team {
    /// What stands in a fixture for a team that is still to be drawn, where the provider has no name for it.
    static var undecided: Team {
        var team = Team(name: "TBD")
        team.isPlaceholder = true
        return team
    }
}

extension Match {
    /// Adds a goal after those that it has.
    mutating func addGoal(for side: Side, at minute: Minute?, by player: String?, assist: String?, kind: Goal.Kind) {
        var score = goals.last?.score ?? .goalless
        score[side] += 1
        goals.append(
            Goal(
                side: side, minute: minute, player: player, assist: kind == .goal ? assist : nil, kind: kind,
                score: score))
    }

    func side(ofTeam id: String?) -> Side? { id == nil ? nil : Side.allCases.first { teams[$0].id == id } }
}
