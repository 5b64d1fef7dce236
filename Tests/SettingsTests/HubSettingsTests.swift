import Core
import Settings
import TestSupport
import Testing

private func screen(_ own: String..., hub values: [String: String]) throws -> Settings {
    try Settings(overrides: ["fleet.broker=mqtt://hub.example"] + own).inheriting(values)
}

@Test func aHubSendsOnlyTheVenuesSettingsThatItsOwnerHasSet() throws {
    let hub = try Settings(overrides: [
        "venue.name=The Anchor", "scores.favourites=Inter", "scores.delay=30", "ntfy.token=secret",
    ])
    #expect(hub.valuesForScreens(systemZone: "Etc/UTC") == ["venue.name": "The Anchor", "scores.favourites": "Inter"])
    #expect(hub.valuesForScreens(systemZone: "Europe/Rome")["venue.timezone"] == "Europe/Rome")
}

@Test func aClubsHubTurnsBettingOffOnItsScreens() throws {
    #expect(try Settings(overrides: ["club.enabled=yes"]).valuesForScreens(systemZone: nil) == ["betting.mode": "off"])
}

@Test func aScreensOwnSettingComesBeforeTheHubs() throws {
    let settings = try screen("venue.name=Snug", hub: ["venue.name": "The Anchor", "venue.timezone": "Asia/Tokyo"])
    #expect(settings[.venueName] == "Snug")
    #expect(settings.calendar.time(at: at("12:00")).description == "21:00")
    #expect(settings.ownVenueSettings == ["venue.name"])
}

@Test func aHubCannotSetAnythingElse() throws {
    let values = [
        "scores.delay": "30", "console.listen": "0.0.0.0:80", "venue.logo": "/etc/shadow", "venue.language": "xx",
        "betting.mode": "wall",
    ]
    let settings = try screen("club.enabled=yes", hub: values)
    #expect(settings[.delay] == 0)
    #expect(settings[.consoleListen]?.isLoopback == true)
    #expect(settings[.logo] == nil)
    #expect(settings[.language] == .english)
    #expect(settings[.bettingMode] == .off)
}

@Test func aScreenThatHasLeftItsHubForgetsItsSettings() throws {
    #expect(try Settings(overrides: []).inheriting(["venue.name": "The Anchor"])[.venueName] == "iSport")
}

@Test func aLogoThatIsAFileGoesOutWithoutItsPath() throws {
    let sent = try Settings(overrides: ["venue.logo=/home/ada/logo.png"]).valuesForScreens(systemZone: nil)
    #expect(try screen(hub: sent)[.logo]?.hasPrefix("club:logo-") == true)
}
