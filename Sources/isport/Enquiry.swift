import Betting
import Feeds
import Football
import Runtime
import Updates
import Wording

/// One round of asking the providers, for a command that prints. It neither reads nor writes the stored data.
struct Enquiry {
    static let day = Option(name: "--day", value: "YYYY-MM-DD", help: "Another day than the venue's today")

    private(set) var matches: [Match] = []
    private(set) var quotes: [Quote] = []
    private(set) var predictions: [MatchID: Prediction] = [:]
    private(set) var stories: [Story] = []

    /// Throws when a `needed` topic fails; trouble with a `wanted` one is only logged.
    init(_ setup: Setup, needed: Set<Topic>, wanted: Set<Topic> = [], scope: Situation.Scope? = nil) throws {
        let feed = Feed(try setup.sources(), topics: needed.union(wanted), scope: scope)
        var log = UpdateLog()
        for update in waitFor({ await feed.fetchOnce() }) {
            switch update.content {
            case .matches(let new): matches = new.map { $0.believed(at: update.date) }
            case .odds(let new): quotes = new
            case .predictions(let new): predictions = new
            case .stories(let new): stories = new
            case .failed(let fault) where needed.contains(update.topic):
                throw Failure(Wording().describe(fault, from: update.provider))
            case .failed, .missingLeagues, .unchanged: break
            }
            log.note(update)
        }
    }

    /// Asks about the day that `--day` names, or today, and keeps that day's matches, by league and kick-off.
    static func aboutDay(_ arguments: Arguments, _ setup: Setup, needed: Set<Topic>) throws -> Enquiry {
        let (calendar, now) = (setup.options.calendar, setup.time.now().date)
        let today = calendar.day(at: now)
        let day = try arguments.value(Self.day, expected: "a date such as 2019-01-12") { Day(text: $0) } ?? today
        let span = day == today ? calendar.spanOfInterest(at: now) : calendar.span(of: day)

        var enquiry = try Enquiry(setup, needed: needed, scope: .kickoffs(span))
        enquiry.matches = calendar.matches(on: day, among: enquiry.matches, at: now).byLeague.flatMap {
            $0.matches.sorted { $0.kickoff < $1.kickoff }
        }
        let ids = Set(enquiry.matches.map(\.id))
        enquiry.quotes.removeAll { !ids.contains($0.match) }
        if ids.isEmpty { Log.write("no matches are listed for \(day) in the chosen leagues") }
        return enquiry
    }
}

extension Arguments {
    /// Prints JSON if it was asked for, else the readable text, marked when it is invented.
    func output(json: some Encodable, orText text: @autoclosure () -> some CustomStringConvertible) throws {
        guard !has(.json) else { return print(try json.jsonLine()) }
        if has(.demo) { print("DEMO: \(Wording().demoNote)") }
        let readable = text().description
        if !readable.isEmpty { print(readable) }
    }
}
