import Club
import Core
import FoundationEssentials

/// Links that let somebody with no account keep the score of one match.
enum ScoringLinks {
    static let path: String = "/score"

    static let routes: [Route] = Route.inClub(
        .post("\(MatchPages.path)/*/link", .tutor, make),
        .post("\(MatchPages.path)/*/link/withdraw", .tutor) { context in
            let id = try context.ownClubMatch().match.id
            try context.store.write { try $0.removeScoringLinks(for: id) }
            return .done(.removed, at: "\(MatchPages.path)/\(id)")
        })

    /// A link works this long either side of the kick-off, which leaves a phone time to find a signal.
    private static let reach: TimeInterval = 12 * .hour
    /// For undoing a final whistle that came too soon, and naming scorers.
    private static let afterFullTime: TimeInterval = 30 * .minute

    /// When a link to the match works; nil once that is over.
    static func span(for match: ClubMatch, in season: ClubSeason, at now: Date) -> Range<Date>? {
        let end = min(match.kickoff + reach, (season.play(of: match).end ?? .distantFuture) + afterFullTime)
        return now < end ? min(match.kickoff - reach, end)..<end : nil
    }

    /// For the match's page.
    static func controls(for match: ClubMatch, in season: ClubSeason, _ context: RequestContext) throws -> HTML? {
        guard span(for: match, in: season, at: context.now) != nil else { return nil }
        let words = context.words
        let here = "\(MatchPages.path)/\(match.id)/link"
        let hasLink = try context.store.read { try $0.scoringLinkCount(for: match.id) } > 0
        return """
            \(if: match.callOff == nil, context.postForm(to: here, style: "", .button(words.makeScoringLink, style: "wide")))
            \(if: hasLink, context.postForm(to: "\(here)/withdraw", style: "", .button(words.withdrawScoringLinks, style: "danger wide")))
            """
    }

    private static func make(_ context: RequestContext) throws -> Response {
        let words = context.words
        let (match, season) = try context.ownClubMatch()
        let token = Secret.token()
        try context.store.write { try $0.addScoringLink(digest: Secret.digest(of: token), for: match.id) }
        let link = "\(context.origin)\(path)/\(token)"
        let isOutOfReach = context.request.isFromThisMachine && context.settings[.consoleURL] == nil
        return context.page(
            context.wording.title(of: season.match(match, for: .withoutNames, at: context.now)), in: .activities,
            """
            \(if: isOutOfReach, .warning(words.linkIsForThisMachine))
            <div class="card"><p>\(words.scoringLinkNote)</p>\(HTML.qrCode(link, label: words.makeScoringLink))
            \(context.copyable(link, id: "link"))</div>\(HTML.link(words.finish, to: "\(MatchPages.path)/\(match.id)", style: "wide"))
            """)
    }
}
