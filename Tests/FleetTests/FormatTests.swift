import FoundationEssentials
import Sport
import TestSupport
import Testing
import Updates

@testable import Fleet

private func rewritten<Body: VersionedMessage>(_ type: Body.Type, _ payload: Data) throws -> String {
    String(decoding: MessageCodec.encode(try MessageCodec.decode(type, from: payload)), as: UTF8.self)
}

/// A field that is renamed or dropped fails here, before it fails on somebody's older kiosks.
@Test func everyMessageOfVersionOneIsReadAndWrittenTheSame() throws {
    var kinds: Set<DataKind> = []
    for (topic, payload) in try Files.fleetMessages() {
        let types: [TopicTree.Branch?: any VersionedMessage.Type] = [
            .hub: Heartbeat.self, .data: DataMessage.self, .matches: MatchMessage.self, .odds: OddsMessage.self,
            .screens: Presence.self, .venue: VenueMessage.self, .commands: CommandsMessage.self,
        ]
        let type = try #require(types[TestFleet.tree.branch(of: topic)])
        #expect(try rewritten(type, payload) == String(decoding: payload, as: UTF8.self), "\(topic)")
        if let message = try? MessageCodec.decode(DataMessage.self, from: payload) {
            #expect(TestFleet.tree.topic(of: message.key) == topic)
            kinds.insert(message.key.kind)
        }
    }
    #expect(kinds.count == 13)
}

@Test func anEventHasEveryField() {
    let match = Match.example("31", .playing(9), home: "Harbour City", away: "Quayside", goals: [.home, .away])
    func text(_ event: MatchEvent) -> String {
        let message = AutomationEvent(event, in: match, at: at("15:00")).mqttMessage(in: TestFleet.tree)
        return message.topic + " " + String(decoding: message.payload, as: UTF8.self)
    }
    #expect(
        text(.goal(.home, score: Score(home: 1, away: 0))) == """
            isport/events/goal {"away":"Quayside","event":"goal","home":"Harbour City","league":"First Division",\
            "match":"31","minute":"4","player":"Ada Scorer0","score":{"away":0,"home":1},"side":"home",\
            "team":"Harbour City","time":"2026-03-14T15:00:00Z","version":1}
            """)
    #expect(
        text(.fullTime) == """
            isport/events/full_time {"away":"Quayside","event":"full_time","home":"Harbour City",\
            "league":"First Division","match":"31","minute":null,"player":null,"score":{"away":1,"home":1},"side":null,\
            "team":null,"time":"2026-03-14T15:00:00Z","version":1}
            """)
}

@Test(arguments: [
    (#""home":2}"#, #""home":9223372036854775807}"#), (#""home":2}"#, #""home":-1}"#),
    (#""regular":67"#, #""regular":9223372036854775807"#), (#""lines":["#, #""lines":[-3,3,"#),
    (#""kickoff":"2026"#, #""kickoff":"9999"#), ("Quayside", String(repeating: "Quay", count: 9000)),
    (#""version":1"#, #""version":0"#), (#""version":1"#, #""version":"1""#),
])
func aMatchThatNoProviderCouldHaveGivenIsMalformed(good: String, bad: String) throws {
    let payload = try #require(Files.fleetMessages().first { $0.topic == "isport/matches/31" }).payload
    let corrupted = Data(String(decoding: payload, as: UTF8.self).replacing(good, with: bad).utf8)
    #expect(throws: MessageCodec.Defect.malformed) { try MessageCodec.decode(MatchMessage.self, from: corrupted) }
}

private func decodedMatch(format: MatchFormat) throws -> Match {
    var match = Match.example("1")
    match.format = format
    return try MessageCodec.decode(MatchMessage.self, from: MessageCodec.encode(MatchMessage(match: match))).match
}

@Test func aMatchKeepsItsFormat() throws {
    let quarters = MatchFormat(periods: 4, periodLength: 12, halfTimeBreak: 10)
    #expect(try decodedMatch(format: quarters).format == quarters)
}

@Test(arguments: [
    MatchFormat(periods: 0, periodLength: 45, halfTimeBreak: 15),
    MatchFormat(periods: 2, periodLength: 0, halfTimeBreak: 15),
    MatchFormat(periods: 2, periodLength: 45, halfTimeBreak: -1),
    MatchFormat(periods: .max, periodLength: .max, halfTimeBreak: 15),
    MatchFormat(periods: 100, periodLength: 100, halfTimeBreak: 15),
    MatchFormat(periods: 2, periodLength: 45, halfTimeBreak: 15, extraPeriods: 2, extraPeriodLength: 0),
    MatchFormat(periods: 2, periodLength: 45, halfTimeBreak: 15, extraPeriods: .max, extraPeriodLength: 15),
])
func aMatchWithAnImpossibleFormatIsMalformed(format: MatchFormat) {
    #expect(throws: MessageCodec.Defect.malformed) { try decodedMatch(format: format) }
}

@Test func aFieldThatIsAddedLaterIsIgnored() throws {
    let payload = Data(#"{"version":1,"name":"Bar","software":"9.0","online":true,"size":[1,2]}"#.utf8)
    #expect(try MessageCodec.decode(Presence.self, from: payload) == Presence(name: "Bar", software: "9.0"))
}
