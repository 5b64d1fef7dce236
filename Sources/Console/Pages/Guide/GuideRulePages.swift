import Core
import Guide
import Settings
import Sport
import Wording

/// The teams of which every match is in the guide.
enum GuideRulePages {
    static let path: String = "\(GuidePages.path)/teams"
    static let routes: [Route] = [
        .get(path, .staff, workQueue: .seasons) { try page($0, $0.form(["q": $0.request.query["q"]])) },
        .post(path, .staff, workQueue: .seasons, change),
    ]

    private static let mostOffered = 15

    /// With nothing typed, those that the venue follows.
    private static func offeredTeams(for query: String, _ context: RequestContext) throws -> [WebForm.Choice] {
        let wording = context.wording
        let index = TeamIndex(try context.store.read { try $0.teams(at: context.provider) })
        let teams =
            query.searchKey.isEmpty
            ? Favourites(choices: context.settings[.favourites], at: context.provider, among: index).teams
            : index.searchable(by: wording.name).searchOrClosest(String(query.prefix(60)))
        return teams.prefix(mostOffered).map { team in
            let label = [wording.name(team), index.distinguishingLeague(of: team)].compactMap { $0 }
            return (team.reference(at: context.provider).description, label.joined(separator: " · "))
        }
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let rules = try context.store.read { try $0.guideRules() }.map { rule -> HTML in
            let details = (rule.showing.places + context.wording.details(of: rule.showing)).joined(separator: " · ")
            let removal = context.postForm(
                to: path, style: "", .hidden("remove", rule.team.description), .button(words.remove, style: ""))
            return
                "<li><span><b>\(context.wording.teamName(rule.team.name))</b><small>\(details)</small></span>\(removal)</li>"
        }
        let offered = try offeredTeams(for: form["q"], context)
        let fields = context.postForm(
            to: path, form.hiddenField("q"), form.pills("teams", context.wording.teams, offered, several: true),
            form.showingControls(places: try context.knownPlaces()), .button(words.add))
        return context.page(
            words.everyMatchOf, in: .wall, form: form,
            """
            \(HTML.list(rules))\(form.searchBox(words.findATeam, at: path))\(if: !offered.isEmpty, fields)\
            \(if: offered.isEmpty && form.isChecked("q"), .note(words.nothingToFollow))
            """)
    }

    private static func change(_ context: RequestContext) throws -> Response {
        var form = context.form
        if form.isChecked("remove") {
            try context.store.write { [form] in try $0.removeRule(for: SavedReference(text: form["remove"])) }
            return .done(.removed, at: path)
        }
        let chosen = try offeredTeams(for: form["q"], context).map(\.value).filter(
            (form.values["teams"] ?? []).contains)
        if chosen.isEmpty { form.refuse("teams", context.words.isRequired) }
        let showing = form.showing(places: try context.knownPlaces())
        guard form.isAccepted else { return try page(context, form) }
        try context.store.write { records in
            for team in chosen { try records.save(GuideRule(team: SavedReference(text: team), showing: showing)) }
        }
        return .done(.saved, at: GuidePages.path)
    }
}
