import Core
import Settings
import Sport
import Updates
import Wording

/// The providers of scores and prices: how each is doing, trying a key, and joining two names for one team.
enum SourcePages {
    static let path: String = "/sources"
    static let keyTestPath: String = "/sources/key"

    static let routes: [Route] = [
        .get(path, .administrator, workQueue: .wall) { page($0, $0.form([:])) },
        .post(path, .administrator, workQueue: .wall, change),
        .post(keyTestPath, .administrator, workQueue: .providers, testKey),
    ]

    private static func page(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        let report = context.console.settingsClient.sources(context.console.kiosk.data())
        let links = HTML.list([
            .row(words.chooseScoreSources, detail: "scores.provider", to: "/settings/scores"),
            .row(words.choosePriceSources, detail: "odds.provider", to: "/settings/odds"),
        ])
        let joined = context.settings[.sameTeams]
        let doubts = report.doubts.map { $0.map(\.description).filter { !joined.contains($0) } }.filter { !$0.isEmpty }
            .uniqued()
        func row(_ pairs: [String], action: String, _ label: String, style: String) -> HTML {
            let fields = pairs.map { HTML.hidden(action, $0) }
            let button = context.postForm(to: path, style: "", "\(fields)", .button(label, style: style))
            return .item(pairs.joined(separator: " · "), button)
        }
        return context.page(
            words.sources, in: .settings, form: form,
            """
            \(context.overspendingWarning)\(HTML.list(report.statuses.map { self.row(for: $0, context) }))
            \(if: report.statuses.isEmpty, .note(words.noSources))\(links)\(context.termsNote)
            \(if: !doubts.isEmpty, "<h2>\(words.sameTeamQuestion)</h2>\(HTML.note(words.sameTeamNote))")
            \(HTML.list(doubts.map { row($0, action: "join", words.joinTeams, style: "primary") }))
            \(HTML.section(words.joinedTeams, joined.map { row([$0], action: "remove", words.remove, style: "") }))
            """)
    }

    private static func row(for status: SourceStatus, _ context: RequestContext) -> HTML {
        let words = context.words
        let isServing = !(status.scores + status.prices).isEmpty
        let (label, style) =
            status.fault != nil
            ? (words.sourceIsFailing, "missing")
            : isServing ? (words.sourceIsServing, "fresh") : (words.sourceIsWaiting, "")
        let id = context.settings.definitions.providers.first { $0.name == status.name }?.id ?? ""
        let details = words.details(of: status).map { detail -> HTML in "<small>\(detail)</small>" }
        return
            #"<li><a href="/settings/\#(id)"><span><b>\#(status.name)</b>\#(details)</span><span class="tag \#(style)">\#(label)</span></a></li>"#
    }

    private static func change(_ context: RequestContext) -> Response {
        var form = context.form
        let added = (form.values["join"] ?? []).compactMap { TeamAliases.Pair(text: $0.asOneLine)?.description }
        let pairs = (context.settings[.sameTeams].filter { $0 != form["remove"] } + added).uniqued()
        let outcome = context.save([Setting.sameTeams.name: pairs.joined(separator: ", ")], from: &form)
        return outcome.map { .done($0, at: path) } ?? page(context, form)
    }

    /// The form is a provider's settings. Only what is typed is tried, and only at the address that is saved.
    private static func testKey(_ context: RequestContext) throws -> Response {
        let form = context.form
        let keys = context.settings.definitions.providers.flatMap(\.rows).filter { $0.shape == .secret }
        guard let row = keys.first(where: { form.values[$0.name] != nil }) else { throw Rejection.notFound }
        let key = form[row.name].asOneLine
        let problem =
            if key.isEmpty {
                context.words.typeAKey
            } else if let english = row.problem(with: key) {
                context.words.badValue(row.rule, english: english)
            } else {
                try context.console.settingsClient.testKey(row.name, key).map {
                    context.wording.describe($0.fault, from: $0.provider)
                }
            }
        let verdict: HTML =
            #"<p id="key-test" class="banner \#(problem == nil ? "" : "bad")">\#(problem ?? context.words.keyWorks)</p>"#
        return context.page(context.words.testKey, in: .settings, verdict)
    }
}
