import Betting
import FoundationEssentials
import Sport

/// A saved slip on its owner's phone. The address is the secret, so it needs no account.
enum SlipPage {
    static let routes: [Route] = [.get("/slip/*", .visitor, workQueue: .customers) { try page($0.inPhonesLanguage) }]

    private static func page(_ context: RequestContext) throws -> Response {
        guard context.settings[.bettingMode] != .off, let token = UUID(uuidString: context.parameter),
            let live = try context.console.kiosk.liveSlip(token)
        else { throw Rejection.notFound }
        let wording = context.wording
        let rules = HouseRules(context.settings)
        let staleness: String? =
            if case .old(let seconds) = live.freshness {
                seconds.map(wording.updated(secondsAgo:)) ?? wording.outOfDate
            } else { nil }
        let legs = live.slip.legs.map { row(for: $0, in: live.matches[$0.match], context) }
        return context.page(
            "\(wording.yourSlip) · \(live.code)",
            """
            \(context.outOfReachBanner)
            <div id="slip" data-refresh="5">\(if: live.isDemo, .warning("\(wording.demo) · \(wording.demoNote)"))\(staleness.map(HTML.warning))
            \(returns(of: live.slip, under: rules, context))\(HTML.list(legs))\(wording.notes(on: live.slip, under: rules).map(HTML.note))</div>
            \(HTML.note(context.words.slipFollowsTheWall))\(HTML.note(wording.calculatorOnly))
            """)
    }

    private static func returns(of slip: Slip, under rules: HouseRules, _ context: RequestContext) -> HTML {
        let wording = context.wording
        let payout = slip.payout(under: rules)
        let hasLost = payout.returns == .zero
        let details = [
            wording.name(slip.playedSystem, legs: slip.legs.count),
            payout.lines == 1 ? "\(wording.totalOdds) \(wording.totalOdds(of: payout))" : wording.lines(payout.lines),
            "\(wording.cost) \(wording.money(payout.cost))",
            slip.bonus.map { "\(wording.bonus) \(wording.percent($0))" },
        ]
        let asItStands = "\(wording.asItStands) \(wording.money(slip.returnsAsItStands(under: rules)))"
        return """
            <div class="card returns\(hasLost ? " lost" : "")">\(wording.title(of: payout, on: slip))<b>\(wording.money(payout.returns))</b>
            \(if: !hasLost && slip.legs.contains(where: \.isInPlay), "<span>\(asItStands)</span>")
            <small>\(details.compactMap { $0 }.joined(separator: " · "))</small></div>
            """
    }

    private static func row(for leg: Leg, in match: Match?, _ context: RequestContext) -> HTML {
        let wording = context.wording
        let status = leg.state == .unknown ? wording.whyOpen(leg) : match.map(wording.status(of:)) ?? ""
        let teams = wording.teamNames(of: leg)
        let when = status.isEmpty ? wording.dateAndTime(of: leg, in: context.calendar) : status
        return """
            <li><span><b>\(wording.pick(of: leg)) · \(wording.markedPrice(leg.price))</b>
            <small>\(wording.fixture(of: leg, names: teams)) · \(when)</small></span>
            <span class="tag leg-\(leg.state.rawValue)">\(wording.name(leg.state))</span></li>
            """
    }
}
