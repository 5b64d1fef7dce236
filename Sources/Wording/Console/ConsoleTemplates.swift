import Club
import Device
import Promotions
import Sport
import Updates

/// The console's phrases that take values, and the parts from which `ConsoleWording`'s methods build longer ones.
protocol ConsoleTemplates: AnyObject, Sendable {
    // MARK: General

    func atMost(characters: Int) -> String
    func wholeNumber(in range: ClosedRange<Int>) -> String
    func fileTooLarge(megabytes: Int) -> String
    func changedMeanwhile(now: String) -> String
    func failure(_ cause: String?) -> String
    func tooManyTries(wait time: String) -> String
    func describe(_ outcome: Outcome) -> String
    func describe(_ error: ClubError) -> String

    // MARK: Accounts

    var someoneIsWaiting: String { get }
    var testNotification: String { get }
    func passwordHint(least: Int) -> String
    func passwordLength(_ range: ClosedRange<Int>) -> String
    func ntfySteps(server: String) -> String
    func signedUp(on date: String) -> String
    func level(_ number: Int) -> String
    func before(_ name: String) -> String
    func levelCount(most: Int) -> String
    func notifications(areOn: Bool) -> String
    func name(_ role: Role) -> String

    // MARK: Activities

    func unreadablePicture(_ cause: String) -> String
    func only(_ dates: String) -> String
    func chanceOfRain(_ percent: Int) -> String
    func source(of weather: Weather) -> String
    func headline(_ event: NotificationContent.Event, title: String) -> String

    // MARK: Ranking

    /// `3 goals, 1 point`
    func tally(_ player: RankedPlayer) -> String
    func onTheWall(as name: String) -> String

    // MARK: Families

    func willBeTold(_ count: Int, of all: Int) -> String
    func willBeTold(each counts: String) -> String
    func correction(_ score: String) -> String
    func matchesHaveChanged(_ count: Int) -> String
    func describe(_ move: SeasonMove, to levels: String) -> String

    // MARK: Matches

    func start(ofPeriod number: Int) -> String
    func end(ofPeriod number: Int) -> String

    // MARK: Teams

    func name(_ tieBreak: TableRules.TieBreak) -> String
    func name(_ visibility: Competition.Visibility) -> String

    // MARK: Import

    func unusedColumns(_ names: String) -> String
    func skippedRows(_ lines: String) -> String
    func isNotWhole(_ figure: String) -> String
    func whichLevelIs(_ name: String) -> String
    func whichTeamIs(_ name: String) -> String
    func isItTheSameTeam(_ name: String, in competition: String) -> String
    func describe(_ problem: SheetProblem) -> String

    // MARK: Football

    var team: String { get }
    func leftToWatch(_ count: Int) -> String
    func movedFrom(_ time: String) -> String
    func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String

    // MARK: Wall

    var scores: String { get }
    var bettingUnanswered: String { get }
    var bettingOff: String { get }
    var bettingOnTouch: String { get }
    var bettingOnWall: String { get }
    func undelivered(_ count: Int, because reason: String) -> String
    func usual(_ value: String) -> String
    func overridden(by source: String) -> String
    func notSaved(_ cause: String) -> String
    func typeAgain(keys: String) -> String
    func describe(_ overspending: Overspending) -> String
    func describe(_ load: NtfyLoad) -> String
    /// `number` is from 1 to 4.
    func setupStep(_ number: Int) -> String
    func screensOnline(_ online: Int, of all: Int) -> String
    func version(_ number: String) -> String
    func lastSeen(_ age: String) -> String
    func moreScreens(_ count: Int) -> String

    // MARK: Screens

    func confirmed(by done: Int, of all: Int) -> String
    func keepsItsOwn(_ settings: String) -> String
    func hubIsAt(_ address: String) -> String
    func hubCannotBeFound(_ cause: String) -> String
    func describe(_ delivery: Delivery) -> String

    // MARK: Guide

    func atMost(places: Int) -> String
    func guideHolds(_ most: Int) -> String
    func clash(with other: String, on place: String) -> String
    func soundClash(with other: String) -> String

    // MARK: Promotions

    func notALink(longest: Int) -> String
    func promotionsTake(percent: String) -> String
    /// The start of a list of details, such as `From Sat 14 Mar`.
    func starting(on date: String) -> String
    func ending(on date: String) -> String
    func name(_ state: Promotion.State) -> String

    // MARK: Device

    func keepHotspotPassword(of hotspot: String) -> String
    func joining(_ network: String) -> String
    func describe(_ failure: Device.JoinFailure, network: String) -> String
    func describe(_ state: Device.UpdateState, version: String) -> String

    // MARK: Settings

    /// By the section's name. Providers' sections are not listed.
    var sectionTitles: [String: String] { get }
    /// By the setting's name. Providers' addresses and keys are not listed.
    var settingTexts: [String: SettingText] { get }
    func text(ofAddressOf provider: String) -> SettingText
    func text(ofKeyFrom site: String) -> SettingText
    func badValue(_ rule: ValueRule, english: String) -> String

    // MARK: Sources

    func givesScores(of leagues: String) -> String
    func givesPrices(of leagues: String) -> String
    func standsBy(for leagues: String) -> String
    func quotaLeft(_ left: Int, of limit: Int, _ period: String) -> String
    func businessTerms(allowedBy names: String) -> String
    func per(_ period: Quota.Period) -> String
}
