import Club
import FoundationEssentials
import Guide
import Settings
import Wording

/// The guide as staff see it: everything that is coming, with its clashes, and the fixtures to add to it.
enum GuidePages {
    static let path: String = "/wall/guide"
    static let routes: [Route] = [
        .get(path, .staff, workQueue: .wall, list), .get("\(path)/fixtures", .staff, workQueue: .seasons, fixtures),
    ]

    /// Matches are listed only within `Guide.span`, but an event can be a year away.
    private static let daysListed = 400
    private static let mostFixturesListed = 40

    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let all = try context.listings()
        let end = Guide.span(at: context.now).upperBound
        let later = try context.store.read { try $0.guideEvents() }.filter { $0.event.start >= end }
        let listings = (all + later.map { Listing($0, showing: $1) }).upcoming(
            days: daysListed, at: context.now, in: context.calendar)
        let clashes = listings.clashes(in: context.calendar)
        let hidden = try context.privateTeams()
        let days = context.days(of: listings) { listing in
            let warning = clashes[listing.id].map { clash -> HTML in
                #"<small class="attention">\#(words.describe(clash))</small>"#
            }
            let more: HTML =
                "\(warning)\(if: listing.hasTeam(among: hidden), "<small>\(words.notOnThePublicPage)</small>")"
            return """
                <li><a href="\(GuideEditor.path(for: listing))">\(context.summary(of: listing, more: more))\(HTML.icon("chevron"))</a></li>
                """
        }
        let rules = try context.store.read { try $0.guideRules() }.map { context.wording.teamName($0.team.name) }
        let isLeftOut = context.console.kiosk.hasWall && !context.settings[.screens].contains("guide")
        let links = HTML.list([
            .row(
                words.everyMatchOf, detail: rules.isEmpty ? words.noneChosen : rules.joined(separator: ", "),
                to: GuideRulePages.path),
            .row(words.forCustomers, detail: words.forCustomersNote, to: PublicGuidePages.path),
        ])
        return context.page(
            words.guide, in: .wall,
            """
            \(if: isLeftOut, .warning(words.guideIsLeftOut))\(if: !clashes.isEmpty, .warning(words.someListingsClash))\
            \(if: all.count >= Guide.mostListings, .warning(words.guideHolds(Guide.mostListings)))
            <div class="pair">\(HTML.link(words.addAMatch, to: "\(path)/fixtures", style: "primary"))\(HTML.link(words.addAnEvent, to: GuideEditor.newEventPath))</div>
            \(days)\(if: listings.isEmpty, .empty(context.wording.emptyGuide, icon: "wall"))\(links)
            """)
    }

    private static func fixtures(_ context: RequestContext) throws -> Response {
        let words = context.words
        let form = context.form(["q": context.request.query["q"]])
        let stored = try context.store.read {
            try $0.listings(within: Guide.span(at: context.now), at: context.provider)
        }
        let listed = Set(stored.compactMap(\.match?.id))
        let found = context.search(try context.comingMatches(), for: form["q"]).filter { !listed.contains($0.match.id) }
        let rows = found.prefix(mostFixturesListed).map { seasonMatch -> HTML in
            let listing = Listing(seasonMatch, showing: Showing())
            return .row(
                context.wording.title(of: listing),
                detail: "\(context.kickoff(of: seasonMatch.match)) · \(context.wording.details(of: listing))",
                to: GuideEditor.path(for: listing))
        }
        return context.page(
            words.addAMatch, in: .wall,
            """
            \(form.searchBox(words.teamOrCompetition, at: context.request.path))
            \(HTML.list(rows))\(if: found.isEmpty, .note(context.wording.noFixtures))
            """)
    }
}
