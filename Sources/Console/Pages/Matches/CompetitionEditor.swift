import Club
import Core
import Sport

/// A competition's name and rules.
enum CompetitionEditor {
    static let routes: [Route] = Route.inClub(
        .get("\(path)/new", .administrator) { page($0, form(showing: Competition(name: ""), $0), for: nil) },
        .post("\(path)/new", .administrator) { try save($0, over: nil) },
        .get("\(path)/*/edit", .administrator) { context in
            let competition = try CompetitionPages.competition(context)
            return page(context, form(showing: competition, context), for: competition)
        },
        .post("\(path)/*/edit", .administrator) { try save($0, over: CompetitionPages.competition($0)) },
        .post("\(path)/*/remove", .administrator) { context in
            let id = try CompetitionPages.competition(context).id
            try context.store.write { records in
                try records.remove(id)
                try records.copyToSeasons(at: context.now)
            }
            return .done(.removed, at: path)
        })

    private static let path = CompetitionPages.path

    private static func form(showing competition: Competition, _ context: RequestContext) -> WebForm {
        let rules = competition.rules
        return context.form([
            "revision": String(competition.revision), "name": competition.name, "win": String(rules.win),
            "draw": String(rules.draw),
            "loss": String(rules.loss), "tie_break": rules.tieBreak.rawValue, "periods": String(competition.periods),
            "period_length": String(competition.periodLength), "visibility": competition.visibility.rawValue,
        ])
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for old: Competition?) -> Response {
        let words = context.words
        func figure(_ name: String, _ label: String) -> HTML {
            form.input(name, label, #"required inputmode="numeric""#)
        }
        let fields = context.postForm(
            to: context.request.path, form.hiddenField("revision"), form.input("name", words.name, "required"),
            .pair(figure("periods", words.periods), figure("period_length", words.periodLength)),
            #"<div class="three">\#([figure("win", words.pointsForAWin), figure("draw", words.pointsForADraw), figure("loss", words.pointsForALoss)])</div>"#,
            form.menu("tie_break", words.tieBreak, TableRules.TieBreak.allCases.map { ($0.rawValue, words.name($0)) }),
            form.menu(
                "visibility", words.whatIsShown, Competition.Visibility.allCases.map { ($0.rawValue, words.name($0)) }),
            .button(words.save))
        let removal = old.map {
            context.postForm(to: "\(path)/\($0.id)/remove", style: "", .button(words.remove, style: "danger wide"))
        }
        return context.page(old?.name ?? words.newCompetition, in: .activities, form: form, "\(fields)\(removal)")
    }

    private static func save(_ context: RequestContext, over old: Competition?) throws -> Response {
        let words = context.words
        var form = context.form
        var competition = old ?? Competition(name: "")
        competition.name = form.requiredLine("name", limit: ClubTeam.longestName)
        if let old, old.name.nameKey != competition.name.nameKey {
            competition.otherNames = (old.otherNames + [old.name]).uniqued()
        }
        competition.periods = form.number("periods", in: 1...6) ?? 2
        competition.periodLength = form.number("period_length", in: 3...60) ?? 45
        competition.rules.win = form.number("win", in: 0...10) ?? 0
        competition.rules.draw = form.number("draw", in: 0...10) ?? 0
        competition.rules.loss = form.number("loss", in: 0...10) ?? 0
        competition.rules.tieBreak =
            form.required("tie_break", words.notInTheList, TableRules.TieBreak.init(rawValue:)) ?? .goalDifference
        competition.visibility =
            form.required("visibility", words.notInTheList, Competition.Visibility.init(rawValue:)) ?? .noScores
        if let old, form.revision != old.revision {
            form.refuseAsStale(currentRevision: old.revision, now: "\(old.name): \(words.name(old.visibility))")
        }
        guard form.isAccepted else { return page(context, form, for: old) }
        do {
            let id = try context.store.write { records in
                let id = try records.save(competition)
                try records.copyToSeasons(at: context.now)
                return id
            }
            return .done(.saved, at: "\(path)/\(id)")
        } catch let error as ClubError {
            form.refuse("name", words.describe(error))
            return page(context, form, for: old)
        }
    }
}
