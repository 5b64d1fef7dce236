import Club
import Sport

extension ConsoleWording {
    /// When, where and in what, one line each.
    package func details(of match: Match, in calendar: VenueCalendar) -> String {
        [wording.dateAndTime(of: match, in: calendar, separator: ", "), match.stadium, match.league.name].compactMap {
            $0
        }.joined(separator: "\n")
    }

    /// `periods` is how many the match has.
    package func name(_ action: Tap.Action, periods: Int) -> String {
        switch action {
        case .start(period: 1): phrases.firstWhistle
        case .start(let period): periods == 2 ? phrases.secondHalf : templates.start(ofPeriod: period)
        case .end(let period): periods == 2 ? phrases.halfTime : templates.end(ofPeriod: period)
        case .fullTime: phrases.fullTime
        case .goal: wording.name(Goal.Kind.goal)
        case .card(let colour, _): wording.name(colour)
        case .score(let score): wording.score(score)
        case .result(let score): "\(phrases.result) \(wording.score(score))"
        }
    }
}
