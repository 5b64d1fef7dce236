import Kiosk
import Settings
import Storage
import TestSupport
import Testing

@testable import Console

@Suite struct SettingControlStories {
    /// What the settings file holds for a setting after one form.
    private func saved(_ row: any SettingRow, from old: String = "", to path: String, _ fields: [String: String]) throws
        -> String
    {
        let venue = try Venue("\(row.name) = \(old)", overrides: ["venue.timezone="])
        #expect(try venue.phone("ada").post(path, fields.merging(["was:\(row.name)": old]) { $1 }).status == 303)
        return row.givenText(in: try Settings(file: venue.file.value))
    }

    @Test(arguments: [
        ("", "#ffc53d", "yes", ""), ("", "#e63946", "yes", "e63946"), ("", "#ffc53d", "", "ffc53d"),
        ("e63946", "#e63946", "yes", ""), ("e63946", "#00aa00", "", "00aa00"), ("", "00aa00", "", "00aa00"),
    ])
    func theColourPickerCanBeLeftAloneOrPutBack(old: String, picked: String, usual: String, new: String) throws {
        let fields = ["venue.accent": picked, "usual:venue.accent": usual]
        #expect(try saved(Setting.accent, from: old, to: "/settings/venue", fields) == new)
    }

    @Test(arguments: [
        ("new york", "America/New_York"), ("São Paulo", "America/Sao_Paulo"), ("Europe/Rome", "Europe/Rome"),
    ])
    func aCityIsEnoughForTheTimeZone(typed: String, zone: String) throws {
        for path in ["/settings/venue", "/setup/venue"] {
            #expect(try saved(Setting.timeZone, to: path, ["venue.timezone": typed]) == zone)
        }
    }

    @Test func aSetUpFormWithNoZoneKeepsTheOneThatIsSet() throws {
        #expect(
            try saved(Setting.timeZone, from: "Europe/Rome", to: "/setup/venue", ["venue.name": "Bar"]) == "Europe/Rome"
        )
    }

    @Test func screensAreTickedInTheirOrderAndTheUsualOnesAreNotWritten() throws {
        let page = try Venue("display.screens = news, live").phone("ada").get("/settings/display").text
        #expect(page.matches(of: /name="display.screens" value="(\w+)" checked/).map(\.1) == ["news", "live"])
        #expect(try saved(Setting.screens, to: "/settings/display", ["display.screens": "live,promo"]) == "live, promo")
        let usual = Screen.usualRotation.map(\.rawValue).joined(separator: ",")
        #expect(try saved(Setting.screens, to: "/settings/display", ["display.screens": usual]) == "")
    }

    @Test(arguments: [
        ([:], ""),
        (
            [
                "text:display.screens": "live, news", "was:text:display.screens": "live, news",
                "display.screens": "live",
            ], "live"
        ),
        (["text:display.screens": "news, live", "display.screens": "live,news"], "news, live"),
    ])
    func theScreensCanBePutBackOrTypedInAnotherOrder(fields: [String: String], new: String) throws {
        #expect(try saved(Setting.screens, from: "live, news", to: "/settings/display", fields) == new)
    }

    @Test func anAdministratorsOwnLanguageDoesNotReplaceTheVenues() throws {
        let venue = try Venue("venue.language = en")
        let ada = try venue.phone("ada")
        ada.post("/football/profile", ["language": "it"])
        let page = ada.get("/setup/venue").text
        #expect(page.contains(#"<html lang="it""#))
        #expect(page.contains(#"value="en" checked"#))
    }

    @Test func theWeekIsWrittenAsItsOpenDays() throws {
        let week = [
            "opens-4-0": "17:00", "closes-4-0": "02:00", "opens-5-0": "11:00", "closes-5-0": "15:00",
            "opens-5-1": "18:00",
            "closes-5-1": "02:00",
        ]
        let written = "fri 17:00-02:00; sat 11:00-15:00, 18:00-02:00"
        #expect(try saved(Setting.hours, to: "/settings/venue/hours", week) == written)
        #expect(try saved(Setting.hours, from: written, to: "/settings/venue/hours", [:]) == "always")
        let ada = try Venue("venue.hours = \(written)").phone("ada")
        #expect(week.allSatisfy { ada.get("/settings/venue/hours").value(of: $0) == $1 })
        #expect(ada.post("/settings/venue/hours", ["opens-0-0": "17:00"]).text.contains("Mon · Closes: this is needed"))
    }

    @Test func settingUpIsInThePhonesLanguageUntilTheVenueHasOne() throws {
        for (settings, language) in [("", "it"), ("venue.language = en", "en")] {
            let ada = try Venue(settings).phone("ada")
            ada.languages = "it-IT,it;q=0.9"
            let page = ada.get("/setup/venue").text
            #expect(page.contains(#"<html lang="\#(language)""#))
            #expect(page.contains(#"value="\#(language)" checked"#))
        }
    }

    @Test func aRefusalIsInTheReadersLanguage() throws {
        let ada = try Venue("venue.language = it").phone("ada")
        #expect(
            ada.post("/settings/display", ["display.margin": "40"]).text.contains(
                "Margine, in percentuale: usa un numero intero da 0 a 10"))
        #expect(ada.post("/settings/venue/logo", file: "a letter").text.contains("non è un’immagine JPEG"))
    }
}
