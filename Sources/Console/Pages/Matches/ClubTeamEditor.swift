import Club
import Core
import FoundationEssentials
import Pictures

/// Making and changing one of the club's teams, or an opponent.
enum ClubTeamEditor {
    static let routes: [Route] = Route.inClub(
        .get("\(path)/new", .administrator) {
            try page($0, form(showing: ClubTeam(name: "", isOwn: true), $0), for: nil)
        },
        .post("\(path)/new", .administrator, workQueue: .heavy, uploadLimit: Photograph.largestFile) {
            try save($0, over: nil)
        },
        .get("\(path)/crest/*", .approved, crest),
        .get("\(path)/*/edit", .administrator) { try page($0, form(showing: team($0), $0), for: team($0)) },
        .post("\(path)/*/edit", .administrator, workQueue: .heavy, uploadLimit: Photograph.largestFile) {
            try save($0, over: team($0))
        },
        .post("\(path)/*/remove", .administrator) { context in
            let team = try team(context)
            try context.store.erase { records in
                try records.remove(team)
                try records.copyToSeasons(at: context.now)
            }
            return .done(.removed, at: path)
        })

    private static let path = SquadPages.path
    private static let colourFields = ["colour", "second_colour"]

    private static func team(_ context: RequestContext) throws -> ClubTeam {
        try context.find { (records, id: ClubTeam.ID) in try records.clubTeams().first { $0.id == id } }
    }

    private static func crest(_ context: RequestContext) throws -> Response {
        let id = PictureID(rawValue: context.parameter)
        let png = try context.store.read { try $0.clubTeams().contains { $0.crest == id } ? $0.pictureFile(id) : nil }
        guard let png else { throw Rejection.notFound }
        return Response(type: "image/png", body: png).with("Cache-Control", "private, max-age=604800")
    }

    private static func form(showing team: ClubTeam, _ context: RequestContext) -> WebForm {
        var form = context.form([
            "revision": String(team.revision), "name": team.name, "own": team.isOwn ? "yes" : nil,
            "level": team.ageGroup?.description,
            "public": team.isPublic ? "yes" : nil,
        ])
        for (field, colour) in zip(colourFields, [team.colour, team.secondColour]) {
            form[field] = "#" + (colour ?? 0xFF_FFFF).asHexColour
            if colour == nil { form["usual:\(field)"] = "yes" }
        }
        return form
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for old: ClubTeam?) throws -> Response {
        let words = context.words
        let colours = zip(colourFields, [words.colour, words.secondColour]).map { field, label -> HTML in
            "<div>\(form.input(field, label, type: "color"))\(form.checkbox("usual:\(field)", words.noColour))</div>"
        }
        let own: HTML = """
            \(form.ageGroupMenu(try context.store.read { try $0.ageGroups() }, hint: words.teamLevelHint))\
            \(form.checkbox("public", words.showOnThePublicPage, hint: words.publicPageHint))
            """
        let fields = context.postForm(
            to: context.request.path, hasFile: true, form.hiddenField("revision"),
            form.input("name", words.name, "required"),
            form.checkbox("own", words.ownTeam), #"<div class="stack if-own">\#(own)</div>"#,
            #"<div class="pair">\#(colours)</div>"#,
            "\(old.flatMap { $0.crest == nil ? nil : context.crest(of: $0.team) })",
            context.pictureInput(in: form, hint: words.crestHint, isPhotograph: false),
            "\(if: old?.crest != nil, form.checkbox("remove_picture", words.removePicture))", .button(words.save))
        let removal = old.map {
            HTML.details(
                words.remove, isOpen: false,
                context.postForm(
                    to: "\(path)/\($0.id)/remove", "<p>\(words.teamRemovalWarning)</p>",
                    .button(words.remove, style: "danger")))
        }
        return context.page(old?.name ?? words.aNewTeam, in: .activities, form: form, "\(fields)\(removal)")
    }

    private static func save(_ context: RequestContext, over old: ClubTeam?) throws -> Response {
        let words = context.words
        var form = context.form
        let (others, ageGroups) = try context.store.read {
            try ($0.clubTeams().filter { $0.id != old?.id }, $0.ageGroups())
        }
        var team = old ?? ClubTeam(name: "")
        team.name = form.requiredLine("name", limit: ClubTeam.longestName)
        if let old, old.name.nameKey != team.name.nameKey { team.otherNames = (old.otherNames + [old.name]).uniqued() }
        team.isOwn = form.isChecked("own")
        team.ageGroup = team.isOwn ? form.choice("level", among: ageGroups)?.id : nil
        team.isPublic = team.isOwn && form.isChecked("public")
        let colours = colourFields.map {
            form.isChecked("usual:\($0)") ? nil : form.optional($0, words.notInTheList, UInt32.init(hexColour:))
        }
        team.colour = colours[0]
        team.secondColour = colours[1]
        // A club's teams often all go by its name, and differ in their age groups.
        if others.contains(where: { $0.name.nameKey == team.name.nameKey && $0.ageGroup == team.ageGroup }) {
            form.refuse("name", words.describe(ClubError.nameTaken))
        }
        let png = context.picture(for: &form) { file throws(PictureError) in try Photograph.reencodedAsLogo(file) }
        if let old, form.revision != old.revision {
            form.refuseAsStale(currentRevision: old.revision, now: words.label(of: old, ageGroups: ageGroups))
        }
        guard form.isAccepted else { return try page(context, form, for: old) }

        if form.isChecked("remove_picture") { team.crest = nil }
        if png != nil { team.crest = PictureID.random() }
        let id = try context.store.write { records in
            let id = try records.save(team, png: png)
            try records.copyToSeasons(at: context.now)
            return id
        }
        return .done(.saved, at: team.isOwn ? "\(path)/\(id)" : path)
    }
}
