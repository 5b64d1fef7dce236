import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// The invented matchday, served in the providers' own formats so that it goes through the real decoders.
package struct Demo: Sendable {
    static let address: String = "https://demo.invalid/"

    private let folder: String
    private let script: DemoScript
    private let time: AppClock
    private let otherSports: [DemoSport]
    private let hasFootball: Bool

    /// Reads the scripts from a folder laid out like `Fixtures/demo`. It has a league for each sport among `choices`.
    package init(folder: String, time: AppClock, choices: [String] = []) throws {
        let others = choices.compactMap(Sports.otherLeagueID(chosenBy:))
        otherSports = try others.uniqued { Sports.sport(ofLeague: $0).id }.compactMap {
            try DemoSport(leagueID: $0, folder: folder)
        }
        hasFootball = others.isEmpty || others.count < choices.count
        self.folder = folder
        self.time = time
        script = try JSONDecoder().decode(
            DemoScript.self, from: Data(contentsOf: URL(filePath: "\(folder)/matchday.json")))
    }

    private var leagues: [DemoScript.League] { script.leagues + [script.cup.league] }

    private var listedLeagues: [League] {
        (hasFootball ? leagues.map { League(id: $0.id, name: $0.name, country: $0.country) } : [])
            + otherSports.map(\.league)
    }

    package var providers: [any Provider] {
        // Nothing in the script changes within a match minute.
        var scores = APIFootball(
            url: Self.address, apiKey: "demo", leagues: leagues.map(\.id), refresh: DemoMatch.secondsPerMinute)
        scores.hasLivePrices = true
        scores.asksForWholePlan = true
        scores.allowance = nil
        let football: [any Provider] =
            hasFootball ? [DemoCup(script: script), DemoScores(scores: scores, script: script)] : []
        let catalogue: [any Provider] = otherSports.isEmpty ? [] : [DemoCatalogue(leagues: listedLeagues)]
        return catalogue + football + otherSports + [
            NewsAPI(url: Self.address, key: "demo", country: "us", refresh: 60), ArticlePages(),
        ]
    }

    /// Answers in process; nothing is sent anywhere.
    package var transport: Transport {
        Transport { request in
            .success(
                body(for: request, at: time.now().date).map { Reply(body: $0) } ?? Reply(status: 404, body: Data()))
        }
    }

    private func body(for request: Request, at now: Date) -> Data? {
        if let story = script.stories.first(where: { request.url == Self.address + $0.picture }) {
            return FileManager.default.contents(atPath: "\(folder)/pictures/\(story.picture)")
        }
        if let index = script.stories.indices.first(where: { request.url == Self.page(ofStory: $0) }) {
            let story = script.stories[index]
            let paragraphs = ([story.summary] + story.paragraphs).map { "<p>\($0)</p>" }.joined()
            return Data(
                "<html><body><nav><a href='/'>Home</a></nav><article><h1>\(story.title)</h1>\(paragraphs)</article></body></html>"
                    .utf8)
        }
        let reply =
            APIFootball.demoReply(to: request, leagues: leagues, matches: matches(for: request, at: now))
            ?? NewsAPI.demoReply(stories(at: now))
        var bytes: [UInt8] = []
        reply.write(to: &bytes)
        return Data(bytes)
    }

    /// One match, one league's season of weekly rounds, or else the matches around the present.
    private func matches(for request: Request, at now: Date) -> [DemoMatch] {
        let (match, league) = APIFootball.demoFilter(of: request)
        let count = script.matches.count
        let newest = DemoMatch.slot(at: now) + DemoMatch.matchesToCome
        var slots = match.map { [$0] } ?? Array(newest + 1 - count..<newest + 1)
        if league != nil {
            // Rounds keep to Saturdays, so that a fixture stays put from one day to the next.
            let today = Day(utc: now)
            let saturday = DemoMatch.slot(at: today.adding(days: (12 - today.weekday) % 7).utcMidnight + 18 * .hour)
            slots = (-8...4).flatMap { week in (0..<count).map { saturday + week * 7 * DemoMatch.slotsInADay + $0 } }
        }
        return slots.compactMap { DemoMatch(slot: $0, of: script, at: now) }.filter {
            league == nil || $0.league.id == league
        }
    }

    private static func page(ofStory index: Int) -> String { "https://example.com/isport-demo/\(index + 1)" }

    /// A new story appears with each kick-off.
    private func stories(at now: Date) -> [Story] {
        let newest = DemoMatch.slot(at: now)
        return script.stories.indices.dropLast().filter { $0 <= newest }.map { age in
            let index = (newest - age) % script.stories.count
            let story = script.stories[index]
            return Story(
                title: story.title, summary: story.summary, source: "Demo Sport",
                url: Self.page(ofStory: index),
                image: Self.address + story.picture,
                published: Date(timeIntervalSince1970: TimeInterval(newest - age) * DemoMatch.secondsBetweenKickoffs))
        }
    }
}

/// The list of leagues, in place of the football provider's, which knows only its own.
private struct DemoCatalogue: Provider {
    let leagues: [League]

    func queries(in context: PollContext) -> [Query] {
        [
            Query(
                .leagues, of: DemoSport.name,
                answer: .leagues(LeagueCatalogue(leagues: leagues, choices: leagues.map(\.id))))
        ]
    }
}
