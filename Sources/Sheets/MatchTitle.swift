import Club
import Core
import Sport

/// A match written in one piece, as calendars have it: `Under 12: Oakhollow - Fenmouth (2-1)`.
struct MatchTitle {
    /// The surest first, since a team's name can have a hyphen in it.
    private static let separators = [
        "vs.", "vs", "v", "v.", "contro", "contra", "contre", "gegen", "@", "–", "—", "-", ":", "x",
    ]

    private(set) var teams = Sides(home: "", away: "")
    private(set) var score: Score?
    private(set) var callOff: ClubMatch.CallOff?
    /// What stands before a colon, or after a bar.
    private(set) var label: String?

    /// Nil unless it names just two teams.
    init?(_ title: String) {
        guard (1...300).contains(title.count) else { return nil }
        var text = title
        for remark in title.matches(of: /[(\[]([^()\[\]]*)[)\]]/) {
            let inside = String(remark.1)
            score = score ?? Score(text: inside)
            callOff = callOff ?? ClubMatch.CallOff(cell: inside)
            if Score(text: inside) != nil || ClubMatch.CallOff(cell: inside) != nil {
                text = text.replacing(remark.0, with: " ")
            }
        }
        while let prefix = text.wholeMatch(of: /(.*?[^\s]): (.*)/) {
            if let word = ClubMatch.CallOff(cell: String(prefix.1)) {
                callOff = word
            } else {
                label = prefix.1.asOneLine
            }
            text = String(prefix.2)
        }
        if let suffix = text.wholeMatch(of: /(.*?) \| (.*)/) {
            label = suffix.2.asOneLine
            text = String(suffix.1)
        }
        if let ending = text.asOneLine.wholeMatch(of: /(.* (?:vs?\.?|[-–]) .*) ([0-9]{1,2} [-–:] [0-9]{1,2})/) {
            score = Score(text: String(ending.2))
            text = String(ending.1)
        }
        var words = text.asOneLine.split(separator: " ").map(String.init)
        if let index = words.indices.dropFirst().last(where: { Score(text: words[$0]) != nil }) {
            score = Score(text: words[index])
            words.replaceSubrange(index...index, with: index == words.count - 1 ? [] : ["vs."])
        }
        // A lone capital V or X is part of a name.
        let marks = words.map { $0.count > 1 && $0 != "V." ? $0.lowercased() : $0 }
        guard let separator = Self.separators.first(where: marks.contains) else { return nil }
        var sides = zip(words, marks).split { $1 == separator }.map { $0.map(\.0) }
        guard sides.count == 2 else { return nil }
        if sides.allSatisfy({ $0.count > 1 }),
            let spaced = Score(text: "\(sides[0][sides[0].count - 1]) \(separator) \(sides[1][0])")
        {
            score = spaced
            sides = [sides[0].dropLast(), Array(sides[1].dropFirst())]
        }
        teams = Sides(home: sides[0].joined(separator: " "), away: sides[1].joined(separator: " "))
        if separator == "@" { teams = teams.swapped }
    }
}

extension ClubMatch.CallOff {
    init?(cell: String) {
        if cell.isOne(
            of: "postponed, p p, pp, rinviata, rinviato, rinv, aplazado, aplazada, verlegt, verschoben, reporte, remis")
        {
            self = .postponed
        } else if cell.isOne(
            of: "cancelled, canceled, annullata, annullato, cancelado, cancelada, anulado, abgesagt, annule")
        {
            self = .cancelled
        } else {
            return nil
        }
    }
}
