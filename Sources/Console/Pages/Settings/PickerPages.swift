import Core
import Settings
import Sport

/// Choosing leagues and teams by search. They are also the last two steps of setting up.
enum PickerPages {
    enum Picker: String {
        case leagues, teams

        var path: String { "/settings/pick/\(rawValue)" }
        var setting: Setting<[String]> { self == .leagues ? .leagues : .favourites }

        func entries(in settings: Settings) -> [String] {
            self == .leagues && !settings.asksForScores ? [] : settings[setting]
        }

        func text(of entries: [String]) -> String {
            self == .leagues && entries.isEmpty ? Settings.noLeagues : entries.uniqued().joined(separator: ", ")
        }
    }

    /// Something that can be picked, and what goes into the setting for it.
    private struct Item {
        let value: String
        let name: String
        var detail = ""
    }

    static let routes: [Route] = [
        .get("/settings/pick/*", .administrator, workQueue: .providers, show),
        .post("/settings/pick/*", .administrator, change),
    ]

    private static let mostResults = 30

    private static func picker(_ context: RequestContext) throws -> Picker {
        guard let picker = Picker(rawValue: context.parameter) else { throw Rejection.notFound }
        return picker
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let picker = try picker(context)
        var form = context.form(["q": context.request.query["q"], "setup": context.request.query["setup"]])
        let query = String(form["q"].asOneLine.prefix(60))
        let entries = picker.entries(in: context.settings)
        var chosen = entries.map { Item(value: $0, name: context.wording.teamName(SavedReference(text: $0).name)) }
        var found: [Item] = []
        do {
            if picker == .leagues {
                (chosen, found) = try leagues(context, entries: entries, query: query)
            } else if !query.isEmpty {
                found = try teams(context, entries: entries, query: query)
            }
        } catch {
            form.refuse("\(error)", status: 502)
        }
        func rows(_ items: [Item], _ action: String, _ label: String, style: String) -> HTML {
            .list(
                items.prefix(action == "add" ? mostResults : .max).map { item in
                    let button = context.postForm(
                        to: picker.path, style: "", form.hiddenField("q"), form.hiddenField("setup"),
                        .hidden(action, item.value),
                        .button(label, style: style))
                    return "<li><span><b>\(item.name)</b><small>\(item.detail)</small></span>\(button)</li>"
                })
        }
        let isSetup = form.isChecked("setup")
        let onwards: HTML =
            picker == .leagues
            ? .link(words.next, to: Picker.teams.path + "?setup=yes", style: "primary wide")
            : .link(words.finish, to: "/wall", style: "primary wide")
        return context.page(
            picker == .leagues ? words.leagues : words.teams, in: .settings, form: form,
            """
            \(if: isSetup, .note(words.setupStep(picker == .leagues ? 3 : 4)))
            <form class="card inline" role="search" action="\(picker.path)">\(form.hiddenField("setup"))
            \(form.input("q", picker == .leagues ? words.findALeague : words.findATeam, type: "search"))\(HTML.button(words.search, style: ""))</form>
            \(rows(found, "add", words.add, style: "primary"))\(if: found.isEmpty && !query.isEmpty && form.isAccepted, .note(words.nothingMoreFound))
            <h2>\(words.chosen)</h2>\(rows(chosen, "remove", words.remove, style: ""))\(if: chosen.isEmpty, .note(words.noneChosen))
            \(if: isSetup && picker == .leagues, context.termsNote)\(if: isSetup, onwards)
            """)
    }

    private static func leagues(_ context: RequestContext, entries: [String], query: String) throws -> (
        chosen: [Item], found: [Item]
    ) {
        func item(_ league: League, value: String) -> Item {
            Item(
                value: value, name: context.wording.translated(league.name),
                detail: league.category.isEmpty ? "" : context.wording.name(ofCategory: league.category))
        }
        let all = try context.console.catalogue.leagues(true)
        let catalogue = LeagueCatalogue(leagues: all, choices: entries)
        let chosen = entries.map { entry in
            LeagueCatalogue(leagues: all, choices: [entry]).chosen.first.flatMap { catalogue[$0] }.map {
                item($0, value: entry)
            }
                ?? Item(value: entry, name: entry)
        }
        guard !query.isEmpty else { return (chosen, []) }
        let fitting = context.search(catalogue, for: query)
        let found = (fitting.isEmpty ? catalogue.closest(to: query) : fitting).filter {
            !catalogue.chosen.contains($0.id)
        }
        return (chosen, found.map { item($0, value: $0.id) })
    }

    private static func teams(_ context: RequestContext, entries: [String], query: String) throws -> [Item] {
        let index = TeamIndex(try context.console.catalogue.teams())
        let provider = context.provider
        let favourites = Favourites(choices: entries, at: provider, among: index)
        return index.searchable(by: context.wording.name).searchOrClosest(query).filter { !favourites.follows($0) }.map
        {
            Item(
                value: $0.reference(at: provider).description, name: context.wording.name($0),
                detail: index.distinguishingLeague(of: $0) ?? "")
        }
    }

    private static func change(_ context: RequestContext) throws -> Response {
        let picker = try picker(context)
        var form = context.form
        let entries =
            picker.entries(in: context.settings).filter { $0 != form["remove"] }
            + [form.line("add", limit: 100)].compactMap { $0 }
        guard let outcome = context.save([picker.setting.name: picker.text(of: entries)], from: &form)
        else {
            return context.errorPage(status: form.status, form.alert ?? "")
        }
        let query = ["q": form["q"], "setup": form["setup"], "done": outcome.rawValue]
        return .redirect(to: picker.path, query: query.filter { !$0.value.isEmpty })
    }
}
