import Settings
import Sport
import TestSupport
import Testing

@testable import Console

@Suite struct AdministratorStories {
    @Test func everySettingHasAFieldAndNoKeyIsShown() throws {
        let ada = try Venue("apifootball.key = s3cret\nwebhook.url = https://example.org/s3cret").phone("ada")
        let pages = ada.get("/settings").text.matches(of: /href="(\/settings\/\w+)"/).map { ada.get(String($0.1)).text }
            .joined()
        #expect(
            SettingDefinitions.real.rows.map(\.name).filter { !pages.contains(#"name="\#($0)""#) } == ["storage.folder"]
        )
        #expect(!pages.contains("s3cret"))
    }

    @Test func onlyWhatChangedIsWrittenAndItAppliesAtOnce() throws {
        let venue = try Venue("[venue]\nname = Theirs  # ours\n")
        let ada = try venue.phone("ada")
        ada.post(
            "/settings/venue",
            ["venue.name": "Old", "was:venue.name": "Old", "venue.language": "it", "venue.hours": ""])
        #expect(venue.file.value.text == "[venue]\nname = Theirs  # ours\nlanguage = it\n")
        #expect(ada.get("/settings/venue").text.contains("Nome sullo schermo"))
    }

    @Test func aProvidersSectionHasItsNameAndTranslatedHelp() throws {
        let page = try Venue("venue.language = it").phone("ada").get("/settings/newsapi").text
        #expect(page.contains("<h1>NewsAPI</h1>"))
        #expect(page.contains("Dove risponde NewsAPI"))
        #expect(page.contains("Dal tuo account NewsAPI.org"))
    }

    @Test func aBadValueOrSomeoneElsesChangeSavesNothing() throws {
        let venue = try Venue("scores.delay = 30\n")
        let ada = try venue.phone("ada")
        let bad = ada.post("/settings/scores", ["scores.refresh": "fast", "scores.favourites": "Oakhollow"])
        #expect(bad.text.contains("Seconds between requests: must be a whole number"))
        #expect(bad.value(of: "scores.favourites") == "Oakhollow")
        #expect(
            ada.post("/settings/scores", ["scores.delay": "10", "was:scores.delay": "5"]).text.contains("which is:\n30")
        )
        #expect(venue.file.value.text == "scores.delay = 30\n")
    }

    @Test func aKeyIsKeptUntilRemovedAndFollowsNoNewAddress() throws {
        let venue = try Venue("newsapi.key = s3cret\n")
        let ada = try venue.phone("ada")
        #expect(ada.post("/settings/newsapi", ["newsapi.key": "", "newsapi.url": "https://example.org"]).status == 422)
        #expect(ada.post("/settings/newsapi", ["newsapi.key": ""]).status == 303)
        #expect(venue.file.value.text == "newsapi.key = s3cret\n")
        ada.post("/settings/newsapi", ["newsapi.key": "", "remove:newsapi.key": "yes"])
        #expect(!venue.file.value.text.contains("s3cret"))
    }

    @Test func anOverriddenSettingSaysSo() throws {
        let ada = try Venue(overrides: ["venue.notices=Quiz"]).phone("ada")
        #expect(ada.get("/settings/venue").text.contains("Set by --set"))
        #expect(ada.post("/wall/notices", ["notice": "Darts"]).location == "/wall?done=savedButOverridden")
    }

    @Test func theRemoteReachesTheWall() throws {
        let venue = try Venue("")
        let ada = try venue.phone("ada")
        let page = ada.get("/wall")
        #expect(page.text.contains("ESPN · 10 min ago · ESPN"))
        #expect(page.text.contains("It said &lt;no&gt;"))
        #expect(page.text.contains("18:00 Home 7 – Away 7"))
        #expect(page.value(of: "seconds") == "20")
        #expect(ada.get("/wall/picture").text == "a picture")
        ada.post("/wall/next")
        for match in ["7", "8", ""] { ada.post("/wall/pin", ["match": match]) }
        for seconds in ["45", "301"] { ada.post("/wall/delay", ["seconds": seconds]) }
        #expect(venue.pressed.value == ["next", "pin 7", "pin", "delay 45"])

        for fields in [["notice": "Quiz, 9pm"], ["notice": "a | b"], ["notice": "Darts"], ["remove": "Quiz, 9pm"]] {
            ada.post("/wall/notices", fields)
        }
        #expect(venue.file.value.text == "[venue]\nnotices = Darts\n")
        #expect(
            ada.get("/backup").headers["Content-Disposition"] == #"attachment; filename="isport-2026-03-14.backup""#)
    }

    @Test(arguments: [("yes", BettingMode.off), ("no", .touch)])
    func thePackagesOddsOnTouchAreNoAnswerForAClub(isClub: String, mode: BettingMode) throws {
        let venue = try Venue("betting.mode = touch")
        let ada = try venue.phone("ada")
        #expect(ada.get("/setup/venue").text.contains(#"<option value="" selected>"#))
        ada.post("/setup/venue", ["club.enabled": isClub])
        #expect(try Settings(file: venue.file.value)[.bettingMode] == mode)
    }

    @Test func anActivityCancelledMeanwhileKeepsWhatWasTyped() throws {
        let page = try Venue().phone("ada").plan("Lake day", at: "/activities/9/edit")
        #expect(page.status == 409)
        #expect(page.value(of: "title") == "Lake day")
        #expect(page.text.contains(#"action="/activities/new""#))
    }

    @Test func aSearchFindsLeaguesOrSaysWhyItCannot() throws {
        let ada = try Venue().phone("ada")
        #expect(ada.get("/settings/pick/leagues", query: ["q": "fantasia"]).value(of: "add") == "fan.1")
        #expect(ada.get("/settings/pick/teams", query: ["q": "oak"]).text.contains("Cannot reach the provider"))
    }

    @Test(arguments: [
        ("localhost:80", "127.0.0.1:80"), ("[::]:8080", "[::]:8080"), ("OFF", "off"), ("8080", nil), ("pi:80", nil),
    ])
    func theAddressToListenOnIsChecked(text: String, read: String?) {
        #expect((try? Settings(overrides: ["console.listen=\(text)"])).map(Setting.consoleListen.text(in:)) == read)
    }
}
