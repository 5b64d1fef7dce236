/// The kiosk's fixed phrases. Each is read as a property of `Wording`.
@usableFromInline
package protocol Phrases: AnyObject, Sendable {
    // MARK: General

    var live: String { get }
    var match: String { get }
    var odds: String { get }
    var news: String { get }
    var done: String { get }
    var paused: String { get }
    var loading: String { get }
    var demo: String { get }
    var demoNote: String { get }
    var demoFallbackNote: String { get }
    var noNews: String { get }
    var newsNeedsFont: String { get }
    var tapAStory: String { get }
    var scanToRead: String { get }
    var loadingArticle: String { get }
    var emptyGuide: String { get }
    var guideOnYourPhone: String { get }
    var onNow: String { get }
    var withSound: String { get }
    var addToYourHub: String { get }
    var orOnItsOwn: String { get }
    var noPromotions: String { get }
    var noNotices: String { get }
    var keysTitle: String { get }

    // MARK: Formats

    var decimalSeparator: String { get }

    // MARK: Football

    var latest: String { get }
    var summary: String { get }
    var goals: String { get }
    var cards: String { get }
    var lineups: String { get }
    var stats: String { get }
    var bench: String { get }
    var substitutions: String { get }
    var prediction: String { get }
    var draw: String { get }
    var kickoff: String { get }
    var competition: String { get }
    var stadium: String { get }
    var referee: String { get }
    var noMatches: String { get }
    var noMatchesDetail: String { get }
    var notStarted: String { get }
    var noGoals: String { get }
    var noScorers: String { get }
    var noCards: String { get }
    var noLineup: String { get }
    var lineupUnavailable: String { get }
    var noBench: String { get }
    var noStats: String { get }
    var table: String { get }
    var browse: String { get }
    var fixtures: String { get }
    var results: String { get }
    var lastResults: String { get }
    var nextFixtures: String { get }
    var chooseACountry: String { get }
    var form: String { get }
    /// Played, goal difference and points.
    var tableHeadings: [String] { get }
    var noTable: String { get }
    var noLeagues: String { get }
    var noFixtures: String { get }
    var noResults: String { get }
    var upNext: String { get }
    var teams: String { get }
    var today: String { get }
    var later: String { get }
    var moved: String { get }
    var timeToBeAnnounced: String { get }
    /// A few letters, to stand where the time would.
    var noTimeYet: String { get }
    var awarded: String { get }
    var abandoned: String { get }
    var pointsDeducted: String { get }
    var follow: String { get }
    var following: String { get }
    var showingHere: String { get }
    var nothingShowing: String { get }
    var findATeam: String { get }
    var typeATeam: String { get }
    var noTeamFits: String { get }
    var onlyTheVenuesLeagues: String { get }
    var settingNotSaved: String { get }
    var screenChanged: String { get }

    // MARK: Other sports

    var allSports: String { get }
    var scoring: String { get }
    var leaders: String { get }
    var winChances: String { get }
    var noScoringPlays: String { get }
    var noLeaders: String { get }
    var notBegun: String { get }
    var nothingToCelebrate: String { get }
    var leadChange: String { get }
    var scoreOverturned: String { get }
    var endOfMatch: String { get }
    var rainDelay: String { get }
    var otherDelay: String { get }
    var closedAtTheStart: String { get }
    var noPricesBeforeTheStart: String { get }
    var resultUnknown: String { get }

    // MARK: The wall's face

    var liveScores: String { get }
    var ifItEndsLikeThis: String { get }
    var now: String { get }
    var tieBreakUnknown: String { get }
    var whoWins: String { get }
    var whoWinsInNormalTime: String { get }
    var inTheTable: String { get }
    var draws: String { get }
    var shotMap: String { get }
    var noShots: String { get }
    var noPreview: String { get }
    var noBracket: String { get }
    var roadToTheFinal: String { get }
    var toBeDecided: String { get }
    var overTwoLegs: String { get }
    var afterExtraTime: String { get }

    // MARK: Betting

    var slip: String { get }
    var yourSlip: String { get }
    var totalOdds: String { get }
    var stake: String { get }
    var clear: String { get }
    var remove: String { get }
    var emptySlip: String { get }
    var slipCleared: String { get }
    var noOdds: String { get }
    var allMatchesOver: String { get }
    var noPricesYet: String { get }
    var noBetPlaced: String { get }
    var calculatorOnly: String { get }
    var bestPrices: String { get }
    var best: String { get }
    var suspended: String { get }
    var stalePrices: String { get }
    var pricesClosed: String { get }
    var marketNotPriced: String { get }
    var inPlay: String { get }
    var yourPick: String { get }
    var cover: String { get }
    var coverLastLeg: String { get }
    var coverByHand: String { get }
    var fromSlip: String { get }
    var yourStake: String { get }
    var slipReturns: String { get }
    var coverOdds: String { get }
    var secondOutcome: String { get }
    var uncovered: String { get }
    var coverStake: String { get }
    var bestCoverStake: String { get }
    var sureProfit: String { get }
    var leastAndGreatest: String { get }
    var slipWins: String { get }
    var coverWins: String { get }
    var noLoss: String { get }
    var everyCoverLoses: String { get }
    var typeCoverOdds: String { get }

    // MARK: Slip

    var bonus: String { get }
    var undo: String { get }
    var undone: String { get }
    var take: String { get }
    var save: String { get }
    var open: String { get }
    var asText: String { get }
    var scanToFollow: String { get }
    var betType: String { get }
    var stakePerLine: String { get }
    var cost: String { get }
    var returns: String { get }
    var leastReturn: String { get }
    var asItStands: String { get }
    /// The fractional price 1/1.
    var evens: String { get }
    var greatestReturn: String { get }
    var chooseABet: String { get }
    var slipLost: String { get }
    var continueSlip: String { get }
    var newSlip: String { get }
    var openASlip: String { get }
    var slipWasLeft: String { get }
    var newSlipSavesIt: String { get }
    var code: String { get }
    var yourCode: String { get }
    var leftBehind: String { get }
    var noSuchSlip: String { get }
    var notSaved: String { get }
    var nothingSaved: String { get }
    var howToOpen: String { get }
    var scanForSlip: String { get }
    var scoreUnknown: String { get }

    // MARK: Health

    var upToDate: String { get }
    var delayedScores: String { get }
    var noData: String { get }
    var outOfDate: String { get }
    var scoresUnavailable: String { get }
    var clubUnreadable: String { get }
    var cannotSave: String { get }
    var clockNotSet: String { get }
    var badSettings: String { get }

    // MARK: Club

    /// Open-Meteo's licence asks for this wherever its weather is shown.
    var weatherCredit: String { get }
    var club: String { get }
    var activities: String { get }
    var clubRanking: String { get }
    var topScorers: String { get }
    var activityIsCancelled: String { get }
    var points: String { get }
    var noActivities: String { get }
    var noRanking: String { get }
    var joinThisWiFi: String { get }
    var setUpFromAPhone: String { get }
    var everyWeek: String { get }
}
