import Core
import FoundationEssentials
import Promotions
import RemoteControl
import Settings
import Storage
import TestSupport
import Testing

@testable import Console

extension Console.FleetScreen {
    /// With no report, it is a screen of an older version.
    fileprivate static func example(_ name: String, isOnline: Bool = true, report: ScreenReport? = ScreenReport())
        -> Self
    {
        Self(
            address: ScreenAddress(user: "screen", id: name), name: name, version: "1", isOnline: isOnline, age: 0,
            report: report)
    }
}

@Suite struct ScreenStories {
    private let venue: Venue
    private let ada: Phone

    init() throws {
        venue = try Venue("fleet.name = Till")
        ada = try venue.phone("ada")
        venue.becomeHub(isOutside: true, [.example("Garden"), .example("Snug"), .example("Old", report: nil)])
    }

    /// By the screen's name, as `delay 30`.
    private func commands() throws -> [String: [String]] {
        let screens = try venue.store.read { try $0.screens() }.filter { !$0.commands.isEmpty }
        return Dictionary(uniqueKeysWithValues: screens.map { ($0.name, $0.commands.map { "\($0.kind) \($0.value)" }) })
    }

    @discardableResult
    private func send(_ kind: String, _ value: String, to target: String) -> Response {
        ada.post("/wall/screens/control", ["to": target, "command": kind, kind: value])
    }

    @Test func aCommandGoesToOneScreenAGroupOrAll() throws {
        ada.post("/wall/screens/edit", ["screen": "screen/Garden", "name": "Garden", "group": "Outside"])
        ada.post("/wall/screens/edit", ["screen": "+/+", "name": "Till", "group": "outside"])
        send("turn", "90", to: "screen:screen/Snug")
        send("pin", "7", to: "group:Outside")
        send("delay", "30", to: "all")
        #expect(try commands() == ["Garden": ["pin 7", "delay 30"], "Snug": ["turn 90", "delay 30"]])
        #expect(venue.pressed.value == ["pin 7", "delay 30"])
    }

    @Test func theSameCommandTwiceLeavesOne() throws {
        for _ in 0..<2 { send("blank", "yes", to: "screen:screen/Snug") }
        #expect(try commands() == ["Snug": ["blank yes"]])
    }

    @Test(arguments: [
        ("delay", "301"), ("turn", "45"), ("face", ""), ("screens", "slip"), ("pin", "8"), ("blank", "?"),
    ])
    func aValueThatNoScreenCouldTakeIsRefused(kind: String, value: String) throws {
        #expect(send(kind, value, to: "all").status == 422)
        #expect(try commands() == [:])
    }

    @Test func staffCannotRenameAScreenThroughTheRemote() {
        #expect(send("name", "Mine", to: "all").status == 400)
    }

    @Test func thePageSaysWhatHasBecomeOfACommand() throws {
        func status(_ screen: Console.FleetScreen) -> String {
            venue.becomeHub(isOutside: true, [screen])
            return ada.get("/wall/screens/control", query: ["to": "screen:screen/Snug", "sent": "pin"]).text
        }
        send("pin", "7", to: "screen:screen/Snug")
        #expect(status(.example("Snug")).contains("Sending…"))
        #expect(status(.example("Snug", isOnline: false)).contains("when it is back"))
        var report = ScreenReport()
        report.lastCommand = try venue.store.read { try $0.screens().first?.commands.last?.id }
        #expect(status(.example("Snug", report: report)).contains(">Done.<"))
        report.isWaiting = true
        #expect(status(.example("Snug", report: report)).contains("Somebody is using the screen"))
        #expect(!status(.example("Snug", report: report)).contains(">Done.<"))
        #expect(status(.example("Snug", report: nil)).contains("Update it"))
    }

    @Test func aPromotionFollowsItsScreenToANewName() throws {
        var promotion = Promotion(title: "Quiz")
        promotion.screens = ["snug"]
        try venue.store.write { [promotion] in try $0.save(promotion) }
        #expect(ada.post("/wall/screens/edit", ["screen": "screen/Snug", "name": "garden"]).status == 422)
        ada.post("/wall/screens/edit", ["screen": "screen/Snug", "name": "Lounge"])
        #expect(try commands() == ["Lounge": ["name Lounge"]])
        #expect(try venue.store.read { try $0.promotions().map(\.screens) } == [["Lounge"]])
    }

    @Test func aScreenThatIsOffHasItsNewNameAtOnceAndIsNotAskedToFlash() throws {
        venue.becomeHub(isOutside: true, [.example("Snug", isOnline: false)])
        ada.post("/wall/screens/edit", ["screen": "screen/Snug", "name": "Lounge"])
        send("flash", "", to: "screen:screen/Snug")
        send("delay", "5", to: "screen:screen/Snug")
        #expect(try commands() == ["Lounge": ["name Lounge", "delay 5"]])
    }

    @Test func aScreenThatLeavesItsHubShowsNoMoreBettingThanBefore() throws {
        let joined = try Venue("fleet.broker = mqtts://192.0.2.2\nfleet.hub_id = ab")
        try joined.phone("ada").post("/wall/screens/hub", ["role": "alone"])
        #expect(joined.console.settingsClient.current().settings[.broker] == nil)
        #expect(joined.console.settingsClient.current().settings[.bettingMode] == .touch)
    }

    @Test func twoPhonesMarkingOnePosterAgree() throws {
        try venue.receive([.round(7)])
        for _ in 0..<2 { ada.post("/wall/showing/1", ["showing": "yes"]) }
        #expect(venue.file.value.text.contains("Oakhollow"))
        for _ in 0..<2 { ada.post("/wall/showing/1", ["showing": "no"]) }
        #expect(!venue.file.value.text.contains("Oakhollow"))
    }
}

@Suite struct JoiningStories {
    private let venue: Venue
    private let ada: Phone
    private let request: JoinRequest

    init() throws {
        venue = try Venue("")
        ada = try venue.phone("ada")
        request = try JoinRequest()
        venue.becomeHub()
    }

    private func ask(_ request: JoinRequest) throws -> Response {
        try venue.phone().get("/join/\(request.salt)", query: ["proof": request.proof])
    }

    private func screens() throws -> [ScreenRecord] { try venue.store.read { try $0.screens() } }

    @Test func aScreenGetsItsAccountOnlyOnceItsCodeIsConfirmed() throws {
        #expect(try ask(request).status == 202)
        #expect(ada.post("/wall/screens/add", ["code": "AAAA-AAAA", "name": "Garden"]).status == 422)
        #expect(try ask(request).status == 202)

        let typed = request.code.lowercased().replacing("-", with: " ")
        for _ in 0..<2 { #expect(ada.post("/wall/screens/add", ["code": typed, "name": "Garden"]).status == 303) }
        let grant = try #require(request.open(ask(request).body))
        #expect(grant.name == "Garden")
        #expect(try screens().map(\.address) == [ScreenAddress(joinedAs: grant.username)])
        #expect(try screens().map(\.passwordHash) == ["hash of \(grant.password)"])
    }

    @Test func whatCrossesTheNetworkHasNeitherTheCodeNorThePassword() throws {
        _ = try ask(request)
        ada.post("/wall/screens/add", ["code": request.code, "name": "Garden"])
        let sealed = try ask(request)
        #expect(!request.path.uppercased().contains(request.code.prefix(4)))
        #expect(!sealed.text.contains(try #require(request.open(sealed.body)).password))
    }

    @Test func aHubThatHasNotSeenTheCodeCannotTakeTheScreen() throws {
        let grant = JoinGrant(name: "Mine", username: "u", password: "p", topic: "isport", certificate: "c")
        let guess = try JoinRequest(code: "AAAA-AAAA", salt: request.salt)
        #expect(request.open(try guess.seal(grant)) == nil)
        #expect(request.open(Data()) == nil)
        #expect(request.open(try request.seal(grant)) == grant)
    }

    @Test func aScreenThatHasStoppedAskingIsNotAdded() throws {
        _ = try ask(request)
        venue.clock.change { $0 = $0 + 16 }
        #expect(ada.post("/wall/screens/add", ["code": request.code, "name": "Garden"]).status == 422)
    }

    @Test func oneMachineCannotCrowdOutTheOthers() {
        var waiting = WaitingScreens()
        for number in 0..<100 { _ = waiting.ask(salt: "\(number)", proof: "", from: "192.0.2.9", at: 0) }
        _ = waiting.ask(salt: "mine", proof: "", from: "192.0.2.1", at: 0)
        #expect(waiting.all(at: 0).map(\.salt) == ["0", "1", "2", "3", "mine"])
    }

    @Test func aRemovedScreenIsGoneThoughTheBrokerRemembersIt() throws {
        _ = try ask(request)
        ada.post("/wall/screens/add", ["code": request.code, "name": "Garden"])
        let address = try #require(screens().first?.address)
        venue.becomeHub([.init(address: address, name: "Garden", version: "1", isOnline: false, age: 0, report: nil)])
        #expect(ada.get("/wall/screens").text.contains("Garden"))
        for _ in 0..<2 { #expect(ada.post("/wall/screens/edit/remove", ["screen": "\(address)"]).status == 303) }
        #expect(try screens() == [])
        #expect(!ada.get("/wall/screens").text.contains("Garden"))
    }
}
