import Core
import Ingest
import Monitoring
import Sport
import Updates
import Wording

extension Doctor {
    /// Warnings and no faults, since the owner's plan may be larger than the free one.
    func allowances() -> [Finding] {
        app.overspending.map { Finding("allowance", "warning: " + ConsoleWording(Wording()).describe($0)) }
    }

    /// Asks each provider once, or else the broker and the hub, as the kiosk would.
    func providers() throws -> (findings: [Finding], stories: [Story]) {
        let source = try app.dataSource(
            of: app.configuration.kinds.intersection([.leagues, .matches, .odds, .news]), for: .check)
        var fetch = OneShotFetch(
            from: source.updates, options: app.configuration.ingestOptions(for: .command), clock: app.clock)
        fetch.ask()
        let hasScores = app.settings.asksForScores || source.hub != nil
        let updates = fetch.updates.filter {
            $0.kind == .leagues ? UpdateLog.complaint(about: $0) != nil : hasScores || $0.kind != .matches
        }
        let fleet = source.hub.map { Self.fleet($0, app) } ?? []
        guard fleet.allSatisfy({ $0.remedy == nil }) else { return (fleet, []) }
        return (fleet + Self.findings(on: updates) + sources(given: fetch.data), fetch.data.stories)
    }

    private static func findings(on updates: [Update]) -> [Finding] {
        let groups = Dictionary(grouping: updates) { "\($0.kind.rawValue) from \($0.provider)" }
        return groups.sorted { $0.key < $1.key }.map { check, updates in
            if let failed = updates.first(where: { $0.content.fault != nil || $0.kind == .leagues }) {
                let part = failed.kind == .matches && !failed.key.part.isEmpty ? " (\(failed.key.part))" : ""
                return Finding(
                    check, (UpdateLog.complaint(about: failed) ?? "") + part,
                    remedy: (failed.content.fault ?? .notInPlan).remedy)
            }
            let count = updates.map { $0.content.matches.count + $0.content.stories.count }.reduce(0, +)
            return Finding(check, updates[0].kind == .odds ? "answering" : "answering, with \(count) listed")
        }
    }

    /// What each provider serves, and what is left of its plan. A lone provider's fault has been found already.
    private func sources(given data: MatchData) -> [Finding] {
        let report = app.sourcesReport(given: data)
        let words = ConsoleWording(Wording())
        let findings = report.statuses.filter { report.statuses.count > 1 || $0.fault == nil }.map { status in
            Finding(
                "source \(status.name)", words.details(of: status).joined(separator: "; "), remedy: status.fault?.remedy
            )
        }
        let names = report.doubts.joined().uniqued().map(\.description).joined(separator: ", ")
        return findings
            + (names.isEmpty
                ? [] : [Finding("teams", "warning: if these are the same, add them to scores.same_teams: \(names)")])
    }
}

extension Fault {
    fileprivate var remedy: String {
        switch self {
        case .unknownLeague, .notInPlan: "'isport leagues' lists what scores.leagues can hold."
        case .keyMissing(let setting), .keyRefused(let setting):
            "Copy the key from your account: isport config set \(setting) KEY"
        case .insecureAddress(let setting): "Restore the usual address: isport config set \(setting) ''"
        case .rateLimited: "Raise scores.refresh or news.refresh, and use each key on one kiosk only."
        case .unreachable, .timedOut, .cutOff:
            "Check the cable or the Wi-Fi, and that other devices on it reach the internet."
        case .badCertificate: "Check the clock. A guest Wi-Fi with a sign-in page does not work."
        case .httpError(status: 403), .webPage(status: 403):
            "The provider turns this kiosk away: try another network.user_agent, or another provider."
        case .webPage: "Check the address in the settings. A guest Wi-Fi with a sign-in page does not work."
        case .fleet(let fault): fault.remedy
        default: "Check the address in the settings. If it is right, the provider is at fault: wait, or choose another."
        }
    }
}
