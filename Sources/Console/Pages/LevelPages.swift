import Club
import Football
import Storage
import Wording

/// The club's list of levels, and moving everyone up it.
enum LevelPages {
    static let routes: [Route] = Route.inClub(
        .get("/levels", .administrator, show),
        .post("/levels", .administrator, save),
        .get("/season", .administrator) { seasonPage($0, try suggestion($0)) },
        .post("/season", .administrator, endSeason))

    private static let mostLevels = 40
    private static let longestName = 30

    private static func state(of levels: [Level]) -> String {
        Secret.digest(of: levels.map { "\($0.id) \($0.name)" }.joined(separator: "\n"))
    }

    private static func show(_ visit: Visit) throws -> Response {
        let levels = try visit.store.read { try $0.levels() }
        var form = visit.form(["state": state(of: levels)])
        for level in levels { form["level-\(level.id)"] = level.name }
        return page(visit, form, levels: levels)
    }

    private static func page(_ visit: Visit, _ form: Form, levels: [Level]) -> Response {
        let words = visit.words
        let inputs = zip(1..., levels).map { form.input("level-\($1.id)", words.level($0)) }
        let places = [("", words.atTheTop)] + levels.map { ($0.id.description, words.before($0.name)) }
        return visit.page(
            words.levels, in: .people, form: form,
            visit.posting(
                to: "/levels", "<p>\(words.levelsNote)</p>", form.carry("state"),
                #"<div class="pair">\#(inputs)</div>"#,
                #"<div class="pair">\#(form.input("new", words.newLevel))\#(form.menu("before", words.position, places))</div>"#,
                .button(words.save)))
    }

    private static func save(_ visit: Visit) throws -> Response {
        var form = visit.form
        let old = try visit.store.read { try $0.levels() }
        guard form["state"] == state(of: old) else {
            form["state"] = state(of: old)
            for level in old where form.values["level-\(level.id)"] == nil { form["level-\(level.id)"] = level.name }
            form.refuse(visit.words.changedMeanwhile(now: old.map(\.name).joined(separator: ", ")), status: 409)
            return page(visit, form, levels: old)
        }
        var levels: [Level] = []
        func keep(_ field: String, as id: Level.ID) {
            guard let name = form.line(field, limit: longestName) else { return }
            if levels.contains(where: { $0.name.lowercased() == name.lowercased() }) {
                form.refuse(field, visit.words.isThereTwice)
            }
            levels.append(Level(id: id, name: name))
        }
        let successor = old.first { $0.id.description == form["before"] }
        for level in old {
            if level == successor { keep("new", as: .unsaved) }
            keep("level-\(level.id)", as: level.id)
        }
        if successor == nil { keep("new", as: .unsaved) }
        if !(1...mostLevels).contains(levels.count) { form.refuse("new", visit.words.levelCount(most: mostLevels)) }
        guard form.isAccepted else { return page(visit, form, levels: old) }
        do {
            try visit.store.write { try $0.setLevels(levels) }
            return .done(.saved, at: "/levels")
        } catch Refusal.levelInUse(let id) {
            form.refuse("level-\(id)", visit.words.describe(Refusal.levelInUse(id)))
            return page(visit, form, levels: old)
        }
    }

    /// A season is mostly closed between spring and autumn, in the year in which it ends.
    private static func suggestion(_ visit: Visit) throws -> Form {
        let year = visit.today.year
        let season = try visit.store.read { try $0.seasons().first }
        return visit.form(["season": season?.id.description, "name": "\(year - 1)/\((year % 100).twoDigits)"])
    }

    private static func seasonPage(_ visit: Visit, _ form: Form) -> Response {
        let words = visit.words
        return visit.page(
            words.newSeason, in: .people, form: form,
            visit.posting(
                to: "/season", "<p>\(words.newSeasonWarning)</p>", form.carry("season"),
                form.input("name", words.endingSeasonName, "required"), .button(words.startNewSeason, style: "danger")))
    }

    private static func endSeason(_ visit: Visit) throws -> Response {
        var form = visit.form
        let name = form.requiredLine("name", limit: longestName)
        guard form.isAccepted else { return seasonPage(visit, form) }
        try visit.store.write { try $0.endSeason(Season.ID(form["season"]) ?? .unsaved, as: name) }
        return .done(.seasonStarted, at: "/people")
    }
}
