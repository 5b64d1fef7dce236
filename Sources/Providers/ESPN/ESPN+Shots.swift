import Core
import Sport

extension ESPN {
    /// By the start of a play's type. An own goal is no shot.
    private static let shotOutcomes: KeyValuePairs<String, Shot.Outcome> = [
        "Goal": .goal, "Penalty - Scored": .goal, "Shot On Target": .saved,
        "Penalty - Saved": .saved, "Shot": .missed, "Penalty - ": .missed,
    ]

    /// Reads a summary's `commentary`, whose plays name their team but have no id for it.
    static func shots(in commentary: [JSONObject], of match: Match) -> [Shot] {
        let lastPeriod = match.format.periods + match.format.extraPeriods
        let plays = commentary.compactMap { $0.object("play") }.enumerated().uniqued { $1["id"] ?? "\($0)" }
        return plays.compactMap { _, play in
            guard let type = play.object("type")?["text"], type != "Goal Kick",
                let outcome = shotOutcomes.first(where: { type.hasPrefix($0.key) })?.value,
                play.object("period")?.integer("number") ?? 0 <= lastPeriod,
                let side = side(named: play.object("team")?.prose("displayName"), in: match),
                let minute = play.object("clock")?["displayValue"].flatMap(Minute.init(text:)),
                let x = play.number("fieldPositionX"), let y = play.number("fieldPositionY"),
                x > 0 || y > 0
            else { return nil }
            // Older matches give shares, of half the pitch from the goal line and of its width from the left.
            // Newer ones give percents, of the whole pitch towards that goal and of its width from the right.
            let isOlder = x <= 2 && y <= 1
            let shot = Shot(
                side: side, minute: minute, outcome: outcome, along: isOlder ? 1 - x / 2 : x / 100,
                across: isOlder ? y : 1 - y / 100)
            return shot.isOnThePitch ? shot : nil
        }
    }

    /// Reads a summary's `shootout`, which has an entry for each team. No capture has one: its shape is from clients.
    static func kicks(in entries: [JSONObject], of match: Match) -> Sides<[Bool]>? {
        guard !entries.isEmpty else { return nil }
        return Sides { wanted in
            let entry = entries.first { side(named: $0.prose("team"), in: match) == wanted }
            return (entry?.list("shots") ?? []).map { $0.flag("didScore") }
        }
    }

    private static func side(named name: String?, in match: Match) -> Side? {
        name.flatMap { name in
            Side.allCases.first { [match.teams[$0].name, match.teams[$0].givenShortName].contains(name) }
        }
    }
}
