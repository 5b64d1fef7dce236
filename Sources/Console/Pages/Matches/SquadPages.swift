import Club
import Core

/// The list of teams, and each one's squad.
enum SquadPages {
    static let path: String = "/teams"

    static let routes: [Route] = Route.inClub(
        .get(path, .tutor, list),
        .get("\(path)/*", .tutor) { try page($0, $0.form(["order": PersonName.Order.firstNameFirst.rawValue])) },
        .post("\(path)/*", .tutor, addPlayers),
        .get("/players/*", .tutor) { context in
            let player = try ownPlayer(context)
            let form = context.form([
                "name": player.name.first, "surname": player.name.surname, "account": player.account?.description,
            ])
            return try editor(context, form, for: player)
        },
        .post("/players/*", .tutor, save),
        .post("/players/*/remove", .tutor) { context in
            let player = try ownPlayer(context)
            try context.store.erase { try $0.remove(player.id) }
            return .done(.removed, at: "\(path)/\(player.team)")
        })

    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let (season, ageGroups) = try context.store.read { try ($0.clubSeason(), $0.ageGroups()) }
        let teams = season.sortedTeams
        let own = teams.filter { $0.isOwn && me.mayManage($0.ageGroup) }.map { team in
            let level = ageGroups.first { $0.id == team.ageGroup }?.name ?? words.noLevel
            return HTML.row(
                team.name, detail: "\(level) · \(words.squad) \(season.squad(of: team.id).count)",
                to: "\(path)/\(team.id)")
        }
        let opponents = teams.filter { !$0.isOwn && me.isAdministrator }.map {
            HTML.row($0.name, detail: "", to: "\(path)/\($0.id)/edit")
        }
        return context.clubPage(
            context.wording.teams,
            action: me.isAdministrator ? .link(words.add, to: "\(path)/new", style: "primary") : nil,
            "\(own.isEmpty ? .empty(words.noTeamsYet, icon: "people") : .list(own))\(HTML.section(words.opponents, opponents))"
        )
    }

    private static func ownTeam(_ id: ClubTeam.ID?, _ context: RequestContext) throws -> ClubTeam {
        guard let team = try context.store.read({ try $0.clubTeams() }).first(where: { $0.id == id }), team.isOwn else {
            throw Rejection.notFound
        }
        guard try context.me().mayManage(team.ageGroup) else { throw Rejection.forbidden }
        return team
    }

    private static func ownPlayer(_ context: RequestContext) throws -> SquadPlayer {
        let player = try context.find { (records, id: SquadPlayer.ID) in
            try records.squadPlayers().first { $0.id == id }
        }
        _ = try ownTeam(player.team, context)
        return player
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let team = try ownTeam(ClubTeam.ID(context.parameter), context)
        let season = try context.clubSeason()
        let names = try context.publicNames(in: season)
        let rows = season.squad(of: team.id).map {
            HTML.row($0.name.full, detail: words.onTheWall(as: names[$0.name]), to: "/players/\($0.id)")
        }
        let fields = context.postForm(
            to: context.request.path, form.textArea("names", words.newPlayers, hint: words.oneNameALine),
            form.pills("order", words.orderOfNames, form.nameOrders), .button(words.add))
        return context.page(
            team.name, in: .activities, form: form,
            action: context.accessLevel == .administrator ? .link(words.edit, to: "\(path)/\(team.id)/edit") : nil,
            "\(if: team.ageGroup == nil, .warning(words.teamHasNoLevel))\(HTML.section(words.squad, rows))\(fields)")
    }

    /// Names that are in the squad already are passed over, so that a list can be pasted again.
    private static func addPlayers(_ context: RequestContext) throws -> Response {
        var form = context.form
        let team = try ownTeam(ClubTeam.ID(context.parameter), context)
        let order = PersonName.Order(rawValue: form["order"]) ?? .firstNameFirst
        let names = form.names("names", most: SquadPlayer.mostInATeam).map { PersonName($0, order: order) }
        if names.isEmpty { form.refuse("names", context.words.isRequired) }
        guard form.isAccepted else { return try page(context, form) }
        let known = Set(try context.clubSeason().squad(of: team.id).map(\.name.key))
        do {
            try context.store.write { records in
                for name in names.uniqued(by: \.key) where !known.contains(name.key) {
                    try records.save(SquadPlayer(name, in: team.id))
                }
            }
        } catch let error as ClubError {
            form.refuse("names", context.words.describe(error))
            return try page(context, form)
        }
        return .done(.saved, at: context.request.path)
    }

    private static func editor(_ context: RequestContext, _ form: WebForm, for player: SquadPlayer) throws -> Response {
        let words = context.words
        let fields = context.postForm(
            to: context.request.path,
            .pair(form.input("name", words.firstName, "required"), form.input("surname", words.surname)),
            form.accountMenu(try context.linkableAccounts(keeping: player.account), hint: words.playerAccountHint),
            .button(words.save))
        let removal = context.postForm(
            to: "/players/\(player.id)/remove", "<p>\(words.playerRemovalWarning)</p>",
            .button(words.remove, style: "danger"))
        return context.page(
            player.name.full, in: .activities, form: form,
            "\(fields)\(HTML.details(words.remove, isOpen: false, removal))")
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        let old = try ownPlayer(context)
        var player = old
        player.name = PersonName(first: form.personName(), surname: form["surname"].asOneLine)
        if !player.name.fits { form.refuse("surname", context.words.atMost(characters: RankedPlayer.longestName)) }
        player.account = form.choice("account", among: try context.linkableAccounts(keeping: old.account))?.id
        guard form.isAccepted else { return try editor(context, form, for: old) }
        do { try context.store.write { try $0.save(player) } } catch let error as ClubError {
            form.refuse("name", context.words.describe(error))
            return try editor(context, form, for: old)
        }
        return .done(.saved, at: "\(path)/\(player.team)")
    }
}
