import Betting
import Sport
import TestSupport
import Testing
import Wording

@Suite struct TeamNameTests {
    private func words(_ code: String) throws -> Wording { Wording(language: try #require(Language(rawValue: code))) }

    @Test(arguments: [
        ("it", "Germany", "Germania"), ("es", "Ivory Coast", "Costa de Marfil"), ("de", "Türkiye", "Türkei"),
        ("de", "Turkey", "Türkei"), ("fr", "South Korea", "Corée du Sud"), ("en", "Czechia", "Czechia"),
    ])
    func aNationalTeamIsNamedInTheLanguage(code: String, given: String, shown: String) throws {
        #expect(try words(code).name(Team(name: given)) == shown)
    }

    @Test(arguments: Language.allCases, ["Monaco", "Andorra", "San Marino", "Vaduz", "New England", "Germany U21"])
    func anyOtherTeamIsLeftAsItIs(language: Language, name: String) {
        var team = Team(name: name)
        team.givenShortName = "Short"
        #expect(Wording(language: language).localized(team) == team)
    }

    @Test func theShortFormsComeFromTheTranslation() throws {
        var team = Team(id: "660", name: "United States")
        team.givenShortName = "USA"
        team.abbreviation = "USA"
        let shown = try words("it").localized(team)
        #expect(shown.shortName == "Stati Uniti")
        #expect(shown.compactName == "S. Uniti")
        #expect(shown.initials == "USA")
        #expect(shown.id == "660")
    }

    @Test func aPickIsNamedInTheLanguage() throws {
        let leg = try Leg.example(.home, on: .example("1", home: "Germany"))
        #expect(try words("it").pick(of: leg) == "Germania")
    }
}
