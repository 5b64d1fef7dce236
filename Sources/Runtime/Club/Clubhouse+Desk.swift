import Console
import Football
import FoundationEssentials
import Settings
import Synchronization
import Updates
import Wording

extension Clubhouse {
    var desk: Console.Desk {
        Console.Desk(
            current: { self.setup.withLock { ($0.settings, $0.options.calendar, $0.options.provider) } },
            save: { self.apply(try self.current.saving($0)) },
            leagues: { areForSettings in
                var setup = try self.current.overriding("\(Setting.leagues.name)=")
                if areForSettings { setup.options.demo = nil }
                return try self.directory.leagues(for: setup)
            },
            teams: { try self.directory.teams(for: self.current) },
            crest: { self.current.crest(at: $0, mayBeLocal: $1) },
            backup: { try self.current.backupBytes() })
    }

    private var current: Setup { setup.withLock { $0 } }

    /// The providers' lists to search in. They are kept a while, as a search is several requests in a row.
    final class Directory: Sendable {
        private struct Answer {
            let origin: String
            let asked: ContinuousClock.Instant
            let contents: [Update.Content]
        }

        private static let shelfLife: Duration = .seconds(600)
        /// A plan can hold hundreds of leagues, and each is a request.
        private static let mostLeagues = 20

        private let answers: Mutex<[Topic: Answer]> = Mutex([:])

        func leagues(for setup: Setup) throws -> [League] {
            try ask(about: .leagues, setup).compactMap(\.catalogue).flatMap(\.leagues)
        }

        func teams(for setup: Setup) throws -> [Team] { try ask(about: .teams, setup).flatMap(\.teams) }

        private func ask(about topic: Topic, _ setup: Setup) throws -> [Update.Content] {
            let origin = "\(setup.options.provider) \(setup.origin(of: topic))"
            if let known = answers.withLock({ $0[topic] }), known.origin == origin, known.asked + Self.shelfLife > .now
            {
                return known.contents
            }
            let feed = try setup.supply(of: [.leagues, topic]).updates
            let updates = waitFor {
                let first = await feed.fetchOnce(wishing: Wishes())
                guard topic == .teams, let catalogue = first.compactMap(\.content.catalogue).first else { return first }
                let ids = catalogue.chosen.isEmpty ? catalogue.leagues.map(\.id) : catalogue.chosen
                return first + (await feed.fetchOnce(wishing: Wishes(teams: .init(ids.prefix(Self.mostLeagues)))))
            }
            let contents = updates.filter { $0.topic == topic && $0.content.fault == nil }.map(\.content)
            if let failed = updates.first(where: { $0.content.fault != nil }), let fault = failed.content.fault {
                guard contents.isEmpty else { return contents }
                throw ConsoleError(setup.clubWording.describe(fault, from: failed.provider))
            }
            answers.withLock { $0[topic] = Answer(origin: origin, asked: .now, contents: contents) }
            return contents
        }
    }
}
