import Core
import Ingest
import Sport
import Updates

extension MatchData {
    /// A row for each kind of data that has been asked for.
    package func sourceHealth(includingOdds: Bool, at now: ClockReading) -> [Console.SourceHealth] {
        let kinds: [DataKind] = [.matches, .odds, .table, .fixtures, .news]
        return kinds.filter { includingOdds || $0 != .odds }.compactMap { kind in
            guard let (provider, date) = lastReport(for: kind) else { return nil }
            let state: Console.SourceHealth.State =
                switch freshness(of: .all(kind), at: now) {
                case .loading: date == nil ? .loading : .fresh
                case .fresh: .fresh
                case .old: .old
                case .missing: .missing
                }
            return Console.SourceHealth(
                name: provider, kind: kind, state: state, age: date.map { max(0, now.date.timeIntervalSince($0)) },
                fault: fault(in: .all(kind), at: now)?.fault)
        }
    }

    /// How the only provider of scores is doing; nil until it has been asked.
    package func sourceStatus(at now: ClockReading) -> SourceStatus? {
        guard let (provider, _) = lastReport(for: .matches) else { return nil }
        var status = SourceStatus(name: provider)

        status.fault = fault(in: .all(.matches), at: now)?.fault
        status.scores = catalogue.followed(playing: matches.map(\.league.id)).filter(catalogue.carries).map {
            catalogue[$0] ?? League(id: $0, name: $0)
        }
        return status
    }
}
