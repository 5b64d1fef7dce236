import Core
import Sport

extension APIFootball {
    private static let goalMarkers: [(text: String, kind: Goal.Kind)] = [
        ("(o.g.)", .ownGoal), ("(og)", .ownGoal), ("(own goal)", .ownGoal), ("(pen.)", .penalty), ("(pen)", .penalty),
        ("(penalty)", .penalty),
    ]

    static func isShootoutKick(_ entry: JSONObject) -> Bool {
        entry["score_info_time"]?.lowercased().hasPrefix("penalt") == true
    }

    /// An entry for a goal that was reviewed. Its running score says whether the goal stood.
    static func isReview(_ entry: JSONObject) -> Bool { entry["info"]?.mentionsReview == true }

    /// The running score says whose goal it was, and whether it was one: version 1 lists missed penalties too,
    /// and now and then puts a scorer in the other side's column.
    static func goals(in row: JSONObject) -> [Goal] {
        let entries = row.list("goalscorer").filter {
            !isShootoutKick($0) && (!isReview($0) || runningScore(of: $0) != nil)
        }
        let scores = entries.map(runningScore(of:))
        let totals = scores.map { $0.map { $0.home + $0.away } }
        let order =
            totals.contains(nil)
            ? Array(entries.indices) : entries.indices.sorted { (totals[$0] ?? 0) < (totals[$1] ?? 0) }

        var before = Score.goalless
        return order.compactMap { index in
            let entry = entries[index]
            let column = Side.allCases.first { entry["\($0.rawValue)_scorer"] != nil }
            let sidesThatScored = scores[index].map { after in Side.allCases.filter { after[$0] > before[$0] } }
            guard sidesThatScored != [], let side = sidesThatScored?.count == 1 ? sidesThatScored?.first : column else {
                return nil
            }
            before[side] += 1
            before = scores[index] ?? before

            let name = column.flatMap { entry.prose("\($0.rawValue)_scorer") } ?? ""
            let marker = goalMarkers.first { name.lowercased().hasSuffix($0.text) }
            let statedKind = entry["info"].flatMap(goalKind(in:))
            return Goal(
                side: side, minute: minute(entry["time"]),
                player: playerName(String(name.dropLast(marker?.text.count ?? 0))),
                assist: playerName(entry.prose("\(side.rawValue)_assist")),
                kind: marker?.kind ?? statedKind ?? .goal,
                score: before)
        }
    }

    private static func goalKind(in info: String) -> Goal.Kind? {
        let info = info.lowercased()
        return info.contains("own") ? .ownGoal : info.contains("penalty") ? .penalty : nil
    }

    /// Version 1 repeats a sending-off as entries with no minute, or with no player either; those are dropped.
    static func cards(in row: JSONObject) -> [Card] {
        let cards = row.list("cards").compactMap { entry -> Card? in
            let named = Side.allCases.first { entry["\($0.rawValue)_fault"] != nil }
            guard let side = named ?? entry["info"].flatMap({ Side(rawValue: $0.lowercased()) }),
                let kind = entry["card"]?.lowercased(),
                let colour = [Card.Colour.red, .yellow].first(where: { kind.contains($0.rawValue) })
            else { return nil }
            return Card(
                side: side, minute: minute(entry["time"]), player: playerName(entry.prose("\(side.rawValue)_fault")),
                colour: colour)
        }
        let timed = cards.filter { $0.minute != nil }
        let untimed = cards.filter { $0.minute == nil }
        return untimed.reduce(into: timed) { kept, card in
            if !kept.contains(where: { $0.side == card.side && $0.player == card.player && $0.colour == card.colour }) {
                kept.append(card)
            }
        }
    }

    static func minute(_ text: String?) -> Minute? { text.flatMap(Minute.init(text:)) }

    /// Version 1 writes "T.  Teo Jorvane", an initial before the name it abbreviates.
    static func playerName(_ text: String?) -> String? {
        guard let name = text?.oneLine else { return nil }
        guard name.utf8.contains(UInt8(ascii: ".")) else { return name }
        let words = name.split(separator: " ")
        let repeatsInitial = words.count > 2 && words[0] == "\(words[1].prefix(1))." && !words[1].hasSuffix(".")
        return repeatsInitial ? words.dropFirst().joined(separator: " ") : name
    }

    /// Reads `0 - 1` and `[1 - 0]`.
    private static func runningScore(of entry: JSONObject) -> Score? {
        let numbers = (entry["score"] ?? "").split { !$0.isNumber }.compactMap { UInt8($0) }
        return numbers.count == 2 ? Score(home: Int(numbers[0]), away: Int(numbers[1])) : nil
    }
}
