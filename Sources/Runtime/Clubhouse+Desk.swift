import Console
import Feeds
import Football
import FoundationEssentials
import Settings
import Synchronization
import Updates
import Wording

extension Clubhouse {
    /// Where the settings came from, so that the console can change them.
    package struct SettingsSource: Sendable {
        let path: String
        let load: @Sendable ([String]) throws -> Setup

        /// `path` need not exist yet. `load` reads the settings afresh, with some more `KEY=VALUE` on top.
        package init(path: String, load: @escaping @Sendable (_ overrides: [String]) throws -> Setup) {
            self.path = path
            self.load = load
        }
    }

    var desk: Console.Desk {
        Console.Desk(
            current: { self.setup.withLock { ($0.settings, $0.options.calendar) } },
            save: { try self.save($0) },
            leagues: { try self.directory.leagues(for: self.settingsSource.load(["\(Setting.leagues.name)="])) },
            teams: { try self.directory.teams(for: self.setup.withLock { $0 }) })
    }

    /// Writes nothing that would stop the kiosk at its next start.
    private func save(_ changes: [String: String]) throws {
        let path = settingsSource.path
        var file =
            FileManager.default.fileExists(atPath: path) ? try SettingsFile.read(path: path) : SettingsFile(path: path)
        for row in Settings.table {
            if let text = changes[row.name] { try file.set(row.name, to: text) }
        }
        let proposed = try settingsSource.load(changes.map { "\($0)=\($1)" })
        if [Setting.leagues.name, Setting.scoresProvider.name].contains(where: changes.keys.contains) {
            try proposed.checkLeagues()
        }
        try file.write()
        apply(try settingsSource.load([]))
    }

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

        /// The real provider's even in the demo, since what is picked goes into the settings file.
        func leagues(for setup: Setup) throws -> [League] {
            var setup = setup
            setup.options.demo = nil
            return try ask(about: .leagues, setup).compactMap(\.catalogue).flatMap(\.leagues)
        }

        func teams(for setup: Setup) throws -> [Team] { try ask(about: .teams, setup).flatMap(\.teams) }

        private func ask(about topic: Topic, _ setup: Setup) throws -> [Update.Content] {
            let origin = setup.origin(of: topic)
            if let known = answers.withLock({ $0[topic] }), known.origin == origin, known.asked + Self.shelfLife > .now
            {
                return known.contents
            }
            let feed = Feed(try setup.sources(), topics: [.leagues, topic])
            let updates = waitFor {
                let first = await feed.fetchOnce()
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
