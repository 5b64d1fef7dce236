import Core
import Sport

/// One match's score, worked out from results and goals that volunteers enter in several ways.
///
/// The "final result" runs during play. In a cup it is the score at 90 minutes, at 120, or with the shoot-out added.
/// The shoot-out's kicks are listed as penalty goals that count on from the score, with any minute or none.
struct OpenLigaResult {
    private struct Entry {
        let score: Score
        let fields: JSONObject

        var total: Int { score.home + score.away }
        var minute: Int? { fields["matchMinute"].flatMap { UInt8($0) }.map(Int.init) }
        var isPenalty: Bool { fields.flag("isPenalty") }
        var isInStoppageTime: Bool { fields.flag("isOvertime") }
    }

    private enum ResultType: Int {
        case halfTime = 1
        case final = 2
        case extraTime = 3
        case shootout = 5
    }

    private let isFinished: Bool
    private let score: Score
    private let halfTime: Score?
    private let shootout: Score?
    private let hasExtraTime: Bool
    /// In order, without the kicks.
    private let entries: [Entry]

    /// Nil until something has been entered.
    init?(_ row: JSONObject, isKnockout: Bool, isFinished: Bool) {
        func result(_ type: ResultType) -> Score? {
            row.list("matchResults").first { $0.integer("resultTypeID") == type.rawValue }?
                .score(home: "pointsTeam1", away: "pointsTeam2")
        }
        let all = row.list("goals").compactMap { fields in
            fields.score(home: "scoreTeam1", away: "scoreTeam2").map { Entry(score: $0, fields: fields) }
        }
        .filter { $0.total > 0 }.sorted { $0.total < $1.total }.uniqued(by: \.total)
        let latest = [result(.final), result(.extraTime), result(.shootout)].compactMap { $0 }
            .max { $0.home + $0.away < $1.home + $1.away }
        guard let latest = latest ?? (isFinished ? nil : all.last?.score ?? result(.halfTime)) else { return nil }

        let withKicks = result(.shootout).flatMap { $0 == .goalless ? nil : $0 }
        let beforeKicks =
            isKnockout || withKicks != nil ? Self.scoreBeforeKicks(in: all, isCertain: withKicks != nil) : nil
        if withKicks != nil || beforeKicks != nil {
            let level = [result(.extraTime), result(.final)].compactMap { $0 }.first {
                $0.leader == nil && $0 != all.last?.score
            }
            let played = (withKicks == nil ? nil : level) ?? beforeKicks ?? level ?? result(.extraTime) ?? latest
            let total = withKicks ?? latest
            score = played
            shootout = total.less(played) ?? total
        } else {
            score = latest
            shootout = nil
        }
        let goalCount = score.home + score.away
        let entries = all.filter { $0.total <= goalCount }
        // Without a result of its own, extra time shows only as a late goal that breaks a tie.
        let breaksTie = zip([Score.goalless] + entries.map(\.score), entries).contains { before, goal in
            before.leader == nil && goal.minute ?? 0 > MatchFormat.football.endOfNormalTime && !goal.isInStoppageTime
        }
        hasExtraTime = shootout != nil || isKnockout && (breaksTie || isFinished && result(.extraTime) != nil)
        halfTime = result(.halfTime)
        self.entries = entries
        self.isFinished = isFinished
    }

    func apply(to match: inout Match) {
        match.status =
            isFinished ? .finished(afterExtraTime: hasExtraTime) : shootout == nil ? .live(minute: nil) : .shootout
        match.score = score
        match.shootout = shootout
        if hasExtraTime, shootout == nil { match.detail = .extraTime }
        // A goal's side shows only in how the score has changed.
        for (before, entry) in zip([Score.goalless] + entries.map(\.score), entries) {
            guard let step = entry.score.less(before), step.home + step.away == 1, let side = step.leader else {
                continue
            }
            let kind: Goal.Kind = entry.fields.flag("isOwnGoal") ? .ownGoal : entry.isPenalty ? .penalty : .goal
            match.goals.append(
                Goal(
                    side: side, minute: minute(of: entry, in: match.format),
                    player: entry.fields.prose("goalGetterName"),
                    kind: kind, score: entry.score))
        }
        match = match.withoutExtraGoals
        if hasExtraTime { match.normalTimeScore = match.scoreByGoalsInNormalTime }
        let isPastHalfTime = isFinished || match.goals.contains { $0.minute.map(match.format.isInFirstHalf) == false }
        match.halfTimeScore = isPastHalfTime ? halfTime : nil
    }

    /// Stoppage time is entered as a later minute, such as 94.
    private func minute(of entry: Entry, in format: MatchFormat) -> Minute? {
        guard let minute = entry.minute else { return nil }
        let ends = format.periodEnds.filter { hasExtraTime || $0 <= format.endOfNormalTime }
        guard let end = ends.last(where: { $0 < minute }), entry.isInStoppageTime || end == ends.last else {
            return Minute(minute)
        }
        return Minute(end, added: minute - end)
    }

    /// The level score after which every entry looks like a kick; nil unless there are some.
    private static func scoreBeforeKicks(in entries: [Entry], isCertain: Bool) -> Score? {
        let end = MatchFormat.football.periodEnds.last ?? 0
        // Kicks are also numbered from 1, which early penalties in play are only taken for in a certain shoot-out.
        let hasLaterGoal = entries.contains { $0.minute ?? 0 > 15 }
        let kicks = entries.reversed().prefix { entry in
            entry.isPenalty && entry.minute.map { $0 >= end || $0 <= 15 && (isCertain || hasLaterGoal) } ?? true
        }
        let scores = [Score.goalless] + entries.map(\.score)
        guard kicks.count >= (isCertain ? 1 : 2) else { return nil }
        return scores.suffix(kicks.count + 1).dropLast().first { $0.leader == nil }
    }
}
