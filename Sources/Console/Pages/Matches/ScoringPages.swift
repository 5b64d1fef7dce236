import Club
import FoundationEssentials
import Sport
import Storage

/// Keeping the score from the touchline, as a tutor or with a link.
enum ScoringPages {
    static let routes: [Route] = Route.inClub(
        .get("\(MatchPages.path)/*/score", .tutor) { try ScoringView(signedIn: $0).page },
        .post("\(MatchPages.path)/*/score", .tutor) { try receive(ScoringView(signedIn: $0)) },
        .get("\(ScoringLinks.path)/*", .visitor) { try withLink($0.inPhonesLanguage) { $0.page } },
        .post("\(ScoringLinks.path)/*", .visitor) { try withLink($0.inPhonesLanguage, receive) })

    private static func withLink(_ context: RequestContext, _ respond: (ScoringView) throws -> Response) throws
        -> Response
    {
        let id = try context.store.read { try $0.match(ofScoringLink: Secret.digest(of: context.parameter)) }
        guard let id, case let season = try context.clubSeason(), let match = season.match(id),
            let span = ScoringLinks.span(for: match, in: season, at: context.now)
        else { return context.errorPage(status: 404, context.words.linkHasExpired) }
        guard span.contains(context.now) else { return context.errorPage(status: 403, context.words.linkIsForTheDay) }
        return try respond(
            ScoringView(
                context: context, stored: match, season: season, audience: .scorer(context.publicNames(in: season))))
    }

    /// A button's value is an action, or `name` and an event's id; either may end in a player's id. Or it is an undo.
    private static func receive(_ view: ScoringView) throws -> Response {
        let context = view.context
        let received = try TapForm.Received(context)
        try context.writeMatches { writer, records in
            try writer.record(in: view.stored.id) { play in
                func event(_ id: String?) -> Play.Event? { play.events.first { $0.taps.contains { $0.id == id } } }
                if let id = received.undoneID {
                    // Another phone's tap that this one had not seen may be right after all.
                    try records.undo(event(id)?.taps.filter { $0.id == id || $0.number <= received.lastSeen } ?? [])
                } else if received.words.first == "name" {
                    guard let event = event(received.words.dropFirst().first),
                        let player = player(in: received, of: event.action, view)
                    else { return }
                    try records.setPlayer(player, of: event.taps)
                } else {
                    try records.add(tap(from: received, view), to: view.stored.id)
                }
            }
        }
        return .redirect(to: context.request.path)
    }

    private static func tap(from received: TapForm.Received, _ view: ScoringView) throws -> Tap {
        guard let action = Tap.Action(received.words.prefix(2).joined(separator: " ")),
            action.side != nil || Tap.Action.whistles(in: view.match.format).contains(action)
        else { throw ClubError.changedMeanwhile }
        let phone = String(Secret.digest(of: "phone " + view.context.sessionToken).prefix(12))
        // Two taps in a row stay in order, however long each took to arrive.
        let time = view.stored.taps.filter { $0.phone == phone }.map(\.time).reduce(received.time, max)
        var tap = Tap(id: received.id, action, at: time)
        tap.player = player(in: received, of: action, view)
        tap.phone = phone
        tap.lastSeen = received.lastSeen
        return tap
    }

    /// Nil unless the player is in that side's squad. One may have been removed while a phone had no signal.
    private static func player(in received: TapForm.Received, of action: Tap.Action, _ view: ScoringView) -> SquadPlayer
        .ID?
    {
        let player = received.words.dropFirst(2).first.flatMap { SquadPlayer.ID($0) }.flatMap {
            view.season.players[$0]
        }
        return player?.team == action.side.map { view.stored.teams[$0] } ? player?.id : nil
    }
}
