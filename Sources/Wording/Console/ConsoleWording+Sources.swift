import Sport
import Updates

extension ConsoleWording {
    /// A line each for its fault, what it serves and its plan.
    package func details(of status: SourceStatus) -> [String] {
        func names(_ leagues: [League]) -> String? {
            leagues.isEmpty ? nil : leagues.map { wording.translated($0.name) }.joined(separator: ", ")
        }
        let leagues = [
            names(status.scores).map(templates.givesScores(of:)), names(status.prices).map(templates.givesPrices(of:)),
            names(status.inReserve).map(templates.standsBy(for:)),
        ].compactMap { $0 }
        let plan = [
            status.quota.map { templates.quotaLeft($0.left, of: $0.limit, templates.per($0.period)) },
            status.isDelayed ? phrases.freePlanIsDelayed : nil,
        ]
        let fault = status.fault.map { wording.describe($0, from: status.name) }
        return [fault ?? (leagues.isEmpty ? phrases.carriesNoLeague : nil)].compactMap { $0 } + leagues
            + plan.compactMap { $0 }
    }

    package func businessTerms(allowedBy names: [String]) -> String {
        templates.businessTerms(allowedBy: names.joined(separator: ", "))
    }
}
