import Club
import Core

/// The club's list of age groups.
enum AgeGroupPages {
    static let routes: [Route] = Route.inClub(
        .get("/levels", .administrator, show),
        .post("/levels", .administrator, save))

    /// A digest of the list, to detect that someone else changed it while the form was open.
    private static func state(of ageGroups: [AgeGroup]) -> String {
        Secret.digest(of: ageGroups.map { "\($0.id) \($0.name)" }.joined(separator: "\n"))
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let ageGroups = try context.store.read { try $0.ageGroups() }
        var form = context.form(["state": state(of: ageGroups)])
        for ageGroup in ageGroups { form["level-\(ageGroup.id)"] = ageGroup.name }
        return page(context, form, ageGroups: ageGroups)
    }

    private static func page(_ context: RequestContext, _ form: WebForm, ageGroups: [AgeGroup]) -> Response {
        let words = context.words
        let inputs = zip(1..., ageGroups).map { form.input("level-\($1.id)", words.level($0)) }
        let places = [("", words.lastPosition)] + ageGroups.map { ($0.id.description, words.before($0.name)) }
        return context.page(
            words.levels, in: .people, form: form,
            context.postForm(
                to: "/levels", "<p>\(words.levelsNote)</p>", form.hiddenField("state"),
                #"<div class="pair">\#(inputs)</div>"#,
                #"<div class="pair">\#(form.input("new", words.newLevel))\#(form.menu("before", words.position, places))</div>"#,
                .button(words.save)))
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        let old = try context.store.read { try $0.ageGroups() }
        guard form["state"] == state(of: old) else {
            form["state"] = state(of: old)
            for ageGroup in old where form.values["level-\(ageGroup.id)"] == nil {
                form["level-\(ageGroup.id)"] = ageGroup.name
            }
            form.refuse(context.words.changedMeanwhile(now: old.map(\.name).joined(separator: ", ")), status: 409)
            return page(context, form, ageGroups: old)
        }
        var ageGroups: [AgeGroup] = []
        func append(_ field: String, as id: AgeGroup.ID) {
            guard let name = form.line(field, limit: AgeGroup.longestName) else { return }
            if ageGroups.contains(where: { $0.name.lowercased() == name.lowercased() }) {
                form.refuse(field, context.words.isThereTwice)
            }
            ageGroups.append(AgeGroup(id: id, name: name))
        }
        let successor = old.first { $0.id.description == form["before"] }
        for ageGroup in old {
            if ageGroup == successor { append("new", as: .unsaved) }
            append("level-\(ageGroup.id)", as: ageGroup.id)
        }
        if successor == nil { append("new", as: .unsaved) }
        if !(1...AgeGroup.most).contains(ageGroups.count) {
            form.refuse("new", context.words.levelCount(most: AgeGroup.most))
        }
        guard form.isAccepted else { return page(context, form, ageGroups: old) }
        do {
            try context.store.write { try $0.setAgeGroups(ageGroups) }
            return .done(.saved, at: "/levels")
        } catch ClubError.ageGroupInUse(let id) {
            form.refuse("level-\(id)", context.words.describe(ClubError.ageGroupInUse(id)))
            return page(context, form, ageGroups: old)
        }
    }
}
