import Club
import Core
import FoundationEssentials

/// A goal or a point for a player at one tap.
enum RankingTouchline {
    static let routes: [Route] = Route.inClub(
        .get(path, .tutor, page),
        .post(path, .tutor, receive),
        .post("/ranking/*/award", .tutor) { context in
            let id = try award(context.form["one"], to: context.parameter, id: UUID().uuidString, context)
            return .redirect(to: path, fragment: "row-\(id)")
        })

    private static let path = "/ranking/touchline"
    private static let undoWindow: TimeInterval = .day
    private static let mostToUndo = 50

    /// Sorted by name, so that rows do not move when a point is added.
    private static func page(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let (all, awards) = try context.store.read {
            try ($0.rankedPlayers(), $0.awards(by: me.id, since: context.now - undoWindow))
        }
        let (players, links) = try RankingPages.byAgeGroup(all.filter { me.mayManage($0.ageGroup) }, context)

        func name(of kind: Award.Kind) -> String { kind == .goal ? words.goal : words.point }
        func entry(_ kind: Award.Kind, for player: RankedPlayer, id: String = "") -> TapForm.Entry {
            let value = "\(kind.rawValue) \(player.id)"
            return TapForm.Entry(id: id, value: value, label: "+1 \(name(of: kind)): \(player.name)", counter: value)
        }
        let log = awards.suffix(mostToUndo).compactMap { award in
            all.first { $0.id == award.player }.map { entry(award.kind, for: $0, id: award.id) }
        }
        let rows = players.sorted { $0.name.nameKey < $1.name.nameKey }.map { player -> HTML in
            let buttons = Award.Kind.allCases.map { kind in
                let tap = entry(kind, for: player)
                let count = TapForm.counter(tap.value, kind == .goal ? player.goals : player.points)
                return TapForm.button(
                    tap.value, label: tap.label, counter: tap.value, style: kind.rawValue,
                    "\(count)<small>+1 \(name(of: kind))</small>")
            }
            return """
                <li id="row-\(player.id)"><a href="/ranking/\(player.id)/edit"><b>\(player.name)</b></a>\
                <div class="award">\(buttons)</div></li>
                """
        }
        let form = TapForm(context: context, log: log)
        return context.page(
            words.touchline, in: .ranking,
            "\(links)\(form.html(rows.isEmpty ? .empty(words.emptyRanking, icon: "ranking") : "\(HTML.list(rows))\(form.undoButton)"))"
        )
    }

    private static func receive(_ context: RequestContext) throws -> Response {
        let tap = try TapForm.Received(context)
        let query = context.request.query.filter { $0.key == "level" }
        guard let undone = tap.undoneID else {
            let id = try award(tap.words.first ?? "", to: tap.words.last ?? "", id: tap.id, context)
            return .redirect(to: path, query: query, fragment: "row-\(id)")
        }
        try context.store.write { try $0.undoAward(undone, by: context.me().id) }
        return .redirect(to: path, query: query)
    }

    private static func award(_ kind: String, to player: String, id: String, _ context: RequestContext) throws
        -> RankedPlayer.ID
    {
        let player = try RankingEditor.ownPlayer(context, id: player).id
        guard let kind = Award.Kind(rawValue: kind) else { throw Rejection.staleForm }
        try context.store.write {
            try $0.add(Award(id: id, kind: kind, player: player), by: context.me().id, at: context.now)
        }
        return player
    }
}
