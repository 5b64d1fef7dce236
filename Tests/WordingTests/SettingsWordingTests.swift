import Settings
import TestSupport
import Testing
import Wording

@Suite struct SettingsWordingTests {
    private let definitions = SettingDefinitions.real

    @Test(arguments: Language.allCases)
    func everySettingAndEachOfItsChoicesIsTranslated(language: Language) throws {
        let words = ConsoleWording(Wording(language: language))
        let namedElsewhere = ["yes", "no"] + Language.allCases.map(\.rawValue) + definitions.providers.map(\.id)
        for row in definitions.rows {
            guard case .text = row.help else { continue }
            let text = try #require(words.text(ofSetting: row.name), "\(language.ownName) lacks \(row.name)")
            let english = ConsoleWording(Wording()).text(ofSetting: row.name)
            let choices: [String] = if case .oneOf(let all) = row.rule, row.shape == .list { all } else { row.choices }
            #expect(choices.filter { text.choices[$0] == nil && !namedElsewhere.contains($0) } == [], "\(row.name)")
            #expect((text.hint == nil) == (english?.hint == nil), "\(row.name)")
            #expect(language == .english || text != english, "\(row.name) is in English")
        }
    }

    @Test(arguments: Language.allCases)
    func everySectionButAProvidersHasATitle(language: Language) {
        let words = ConsoleWording(Wording(language: language))
        let sections = Set(definitions.rows.map { String($0.name.prefix { $0 != "." }) })
        let untitled = sections.subtracting(definitions.providers.map(\.id)).filter {
            words.title(ofSection: $0) == nil
        }
        #expect(untitled == [])
    }

    @Test(arguments: Language.allCases)
    func theLanguageSettingFollowsTheListOfLanguages(language: Language) throws {
        let settings = try Settings(environment: ["LANG": "\(language.rawValue)_XX.UTF-8"])
        #expect(settings[.language] == language)
        #expect(settings[.feeds] == language.newsFeeds)
        #expect(Setting.language.choices.contains(language.rawValue))
        #expect(Setting.language.help.description.split { !$0.isLetter }.contains(language.rawValue[...]))
    }
}
