import Kiosk

extension Screen {
    /// What it shows among the controls.
    func view(in context: Context) -> any ScreenView {
        switch self {
        case .live: LiveScreen(context: context)
        case .match: MatchScreen<SummaryTab>(context: context)
        case .goals: MatchScreen<EitherTab<GoalsTab, ScoringTab>>(context: context)
        case .cards: MatchScreen<CardsTab>(context: context)
        case .lineups: MatchScreen<EitherTab<LineupsTab, LeadersTab>>(context: context)
        case .stats: MatchScreen<StatsTab>(context: context)
        case .shots: ShotsScreen(context: context)
        case .preview: PreviewScreen(context: context)
        case .bracket: BracketScreen(context: context)
        case .guide: GuideScreen(context: context)
        case .odds: OddsScreen(context: context)
        case .slip: SlipScreen(context: context)
        case .prices: PricesScreen(context: context)
        case .systems: SystemsScreen(context: context)
        case .cover: CoverScreen(context: context)
        case .sendToPhone: SendToPhoneScreen(context: context)
        case .saved: SavedScreen(context: context)
        case .enterCode: EnterCodeScreen(context: context)
        case .resumeSlip: ResumeSlipScreen(context: context)
        case .news: NewsScreen(context: context)
        case .article: ArticleScreen(context: context)
        case .table: LeagueScreen<TableTab>(context: context)
        case .fixtures, .results: LeagueScreen<FixturesTab>(context: context)
        case .browse, .leagues: BrowseScreen(context: context)
        case .club, .ranking: ClubScreen(context: context)
        case .upnext: UpNextScreen(context: context)
        case .posters: PosterScreen(context: context)
        case .teams: TeamSearchScreen(context: context)
        case .team: TeamScreen(context: context)
        case .notices: NoticesScreen(context: context)
        case .promotions: PromotionScreen(context: context)
        case .goal: NoGoalScreen(context: context)
        case .keys: KeysScreen(context: context)
        }
    }

    /// What it shows on the wall's face. A screen with no picture of its own there is drawn as it is among the controls.
    func wallView(in context: Context) -> any ScreenView {
        switch self {
        case .live: WallScores(context: context)
        case .match: WallMatch(context: context)
        case .goals: WallMatchTab<EitherTab<GoalsTab, ScoringTab>>(context: context)
        case .cards: WallMatchTab<CardsTab>(context: context)
        case .lineups: WallMatchTab<EitherTab<LineupsTab, LeadersTab>>(context: context)
        case .stats: WallMatchTab<StatsTab>(context: context)
        case .shots, .preview, .bracket, .guide: view(in: context)
        case .odds: WallOdds(context: context)
        case .upnext: WallUpNext(context: context)
        case .posters: WallPosters(context: context)
        case .table: WallTable(context: context)
        case .fixtures, .results: WallFixtures(context: context)
        case .news: WallNews(context: context)
        case .club, .ranking: WallClub(context: context)
        case .goal: WallGoal(context: context)
        default: Inset(view(in: context))
        }
    }
}
