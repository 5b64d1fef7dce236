import Club
import Sport

/// The page for keeping the score, with the buttons that are used most where a thumb reaches.
struct ScoringView {
    let context: RequestContext
    let stored: ClubMatch
    let season: ClubSeason
    let audience: ClubSeason.Audience

    var match: Match { season.match(stored, for: audience, at: context.now) }

    var page: Response {
        let match = match
        let title = context.wording.title(of: match)
        guard stored.callOff == nil else {
            return context.page(
                title, in: .activities, .empty(context.words.describe(ClubError.calledOff), icon: "clock"))
        }
        let play = season.play(of: stored)
        let log = play.events.map {
            TapForm.Entry(
                id: $0.id, value: $0.action.description, label: label(of: $0.action, by: $0.player),
                counter: counter(of: $0.action))
        }
        let form = TapForm(context: context, log: log, lastSeen: stored.taps.map(\.number).max() ?? 0)
        let sides = Side.allCases.map { side -> HTML in
            "<div>\(TapForm.counter(side.rawValue, match.score?[side] ?? 0))<span>\(match.teams[side].name)</span></div>"
        }
        // The script shows whichever whistle is next.
        let whistles = Tap.Action.whistles(in: match.format).map { whistle -> HTML in
            let button = TapForm.button(whistle.description, label: label(of: whistle), style: "wide")
            return "<div data-step\(if: whistle != play.nextWhistles.first, " hidden")>\(button)</div>"
        }
        let content: HTML = """
            <div class="card board">\(sides)<p>\(match.status == .scheduled ? context.kickoff(of: match) : context.wording.status(of: match))</p></div>
            <div class="pair">\(Side.allCases.map(cards))</div>\(whistles)<div class="pair">\(Side.allCases.map(goal))</div>
            \(form.undoButton)\(HTML.list(play.events.reversed().map(line)))
            \(if: !play.isOver && play.nextWhistles.first != .fullTime && play.score != nil, TapForm.button(Tap.Action.fullTime.description, label: context.words.endItNow, style: "danger"))
            """
        return context.page(match.league.name, in: .activities, form.html(content))
    }

    private func counter(of action: Tap.Action) -> String? {
        if case .goal(let side) = action { side.rawValue } else { nil }
    }

    private func label(of action: Tap.Action, by player: SquadPlayer.ID? = nil) -> String {
        let team = action.side.flatMap { season.teams[stored.teams[$0]]?.name }
        let name = player.flatMap { season.players[$0] }.flatMap(audience.name)
        return [
            context.words.name(action, periods: season.competition(stored.competition)?.periods ?? 2), name ?? team,
        ].compactMap { $0 }.joined(separator: " · ")
    }

    private func goal(for side: Side) -> HTML {
        let action = Tap.Action.goal(side)
        let face: HTML =
            "\(context.wording.name(Goal.Kind.goal))<small>\(season.teams[stored.teams[side]]?.name ?? "")</small>"
        return button(for: action, style: "primary goal", face)
    }

    private func cards(for side: Side) -> HTML {
        let buttons = [Card.Colour.yellow, .red].map {
            button(for: .card($0, side), style: "", #"<i class="\#($0.rawValue)"></i>"#)
        }
        return #"<div class="pair">\#(buttons)</div>"#
    }

    /// Where the side has a squad, it opens the choice of a player or of none.
    private func button(for action: Tap.Action, style: String, _ face: HTML) -> HTML {
        func tap(_ player: SquadPlayer?, style: String, _ face: HTML) -> HTML {
            let value = [action.description, player?.id.description].compactMap { $0 }.joined(separator: " ")
            return TapForm.button(
                value, label: label(of: action, by: player?.id), counter: counter(of: action), style: style, face)
        }
        let squad = squad(of: action)
        guard !squad.isEmpty else { return tap(nil, style: style, face) }
        let choices =
            squad.map { tap($0, style: "", "\(audience.name(of: $0) ?? "")") } + [
                tap(nil, style: "primary", "\(context.words.noPlayer)")
            ]
        return chooser(id: action.description, title: label(of: action), style: style, face: face, choices)
    }

    private func line(for event: Play.Event) -> HTML {
        let squad = squad(of: event.action)
        let names = squad.map {
            TapForm.button("name \(event.id) \($0.id)", label: audience.name(of: $0) ?? "", style: "")
        }
        let naming = chooser(
            id: event.id, title: label(of: event.action), style: "", face: "\(context.words.who)", names)
        let details = [
            context.wording.minute(event.action.side == nil ? nil : event.minute),
            event.taps.count > 1 ? context.words.countedOnce : "",
        ]
        let title = label(of: event.action, by: event.player)
        let undo = TapForm.button("undo \(event.id)", label: "\(context.wording.undo): \(title)", style: "quiet", "×")
        return .item(
            title, detail: details.filter { !$0.isEmpty }.joined(separator: " · "),
            #"<div class="marks">\#(if: event.player == nil && !squad.isEmpty, naming)\#(if: event.action.side != nil, undo)</div>"#
        )
    }

    private func squad(of action: Tap.Action) -> [SquadPlayer] {
        action.side.map { season.squad(of: stored.teams[$0]) } ?? []
    }

    /// Its choices come up from the bottom of the screen, and a tap above them closes it.
    private func chooser(id: String, title: String, style: String, face: HTML, _ choices: [HTML]) -> HTML {
        """
        <details class="chooser" data-name="\(id)"><summary class="button \(style)" aria-label="\(title)">\(face)</summary>\
        <div><h2>\(title)</h2>\(choices)</div></details>
        """
    }
}

extension ScoringView {
    init(signedIn context: RequestContext) throws {
        let (match, season) = try context.ownClubMatch()
        self.init(context: context, stored: match, season: season, audience: .scorer(nil))
    }
}
