import Club
import Core
import Device
import FoundationEssentials
import Promotions
import Storage
import Synchronization

/// The web console, as a function from a request to a response. `Server` puts it on the network.
///
/// Every request passes the same checks here, in the same order, so a page holds only what is particular to it.
package final class Console: Sendable {
    /// Draws a promotion, given its picture's file, as the wall would. It returns a JPEG.
    package typealias PromotionPreview = @Sendable (Promotion, _ picture: Data?) throws -> Data?

    /// The first that fits is taken, so `/activities/new` comes before `/activities/*`.
    static let routes: [Route] = [
        EntrancePages.routes, SetupPages.routes, AccountPages.routes, ActivityEditor.routes,
        ActivityCancellation.routes, ActivityPages.routes,
        FixtureImportPages.routes, MatchEditor.routes, MatchPages.routes, ScoringPages.routes, ScoringLinks.routes,
        ClubTeamEditor.routes,
        SquadPages.routes, CompetitionEditor.routes, CompetitionPages.routes, TableEditor.routes, TableImport.routes,
        NotificationPages.routes, NoticePages.routes, SeasonPages.routes,
        RankingPages.routes, RankingEditor.routes, RankingTouchline.routes, RankingImport.routes, PeoplePages.routes,
        StaffInvitationPages.routes,
        AgeGroupPages.routes, WallPages.routes,
        UpNextPages.routes, WatchPages.routes, FollowPages.routes, TeamPages.routes, ProfilePages.routes,
        ScreensPages.routes, ControlPages.routes, ScreenEditor.routes, HubPages.routes, JoinPages.routes,
        GuidePages.routes, GuideEditor.routes, GuideRulePages.routes, PublicGuidePages.routes,
        PosterPages.routes, PromotionPages.routes, SettingsPages.routes, LogoPages.routes, OpeningHoursPages.routes,
        BackupPages.routes, PickerPages.routes, SourcePages.routes,
        NetworkPages.routes,
        UpdatePages.routes, SlipPage.routes, Assets.routes,
    ].flatMap { $0 }

    let store: ClubStore
    let kiosk: KioskClient
    let settingsClient: SettingsClient
    let backups: BackupClient
    let catalogue: CatalogueClient
    let preview: PromotionPreview
    /// Nil unless this is the card image.
    let device: Device?
    let time: AppClock
    let assetsFolder: String
    let log: @Sendable (String) -> Void
    let throttle: Mutex<Throttle> = Mutex(Throttle())
    let waitingScreens: Mutex<WaitingScreens> = Mutex(WaitingScreens())

    package init(
        store: ClubStore, kiosk: KioskClient, settingsClient: SettingsClient, backups: BackupClient,
        catalogue: CatalogueClient, preview: @escaping PromotionPreview, device: Device? = nil, time: AppClock,
        assetsFolder: String,
        log: @escaping @Sendable (String) -> Void
    ) {
        self.store = store
        self.kiosk = kiosk
        self.settingsClient = settingsClient
        self.backups = backups
        self.catalogue = catalogue
        self.preview = preview
        self.device = device
        self.time = time
        self.assetsFolder = assetsFolder
        self.log = log
    }

    /// The cookies that may hold a session, starting with the one that it sets.
    ///
    /// A browser sends a host's cookies to all of its ports, so a hub beside a kiosk needs a name of its own. Its older
    /// sessions are under the kiosk's.
    var cookieNames: [String] { (kiosk.hasWall ? [] : ["isport_hub_session"]) + ["isport_session"] }

    func workQueue(for request: WebRequest) -> WorkQueue { Self.route(for: request)?.route.workQueue ?? .quick }

    /// What may be kept of a large body. Nil for a stranger, or anybody else whom the form is not for.
    func bodyLimits(for request: WebRequest) -> (owner: BodyBudget.Owner, limits: BodyLimits)? {
        guard let route = Self.route(for: request)?.route, let account = try? signedIn(request),
            account.isApproved, account.accessLevel.includes(route.accessLevel)
        else { return nil }
        return (.account(account.username.description), BodyLimits(text: route.textLimit, file: route.uploadLimit))
    }

    func respond(to request: WebRequest) -> Response {
        var context = RequestContext(request, console: self)
        let isOurHost = Hosts.isOurs(request.host, consoleURL: context.settings[.consoleURL])
        if let detour = NetworkPages.detour(for: request, isOurHost: isOurHost, on: device) { return detour }
        guard isOurHost else {
            return Response(status: 421, type: "text/plain; charset=utf-8", body: Data(context.words.unknownHost.utf8))
        }
        do {
            context.account = try signedIn(request)
            return try serve(&context)
        } catch let rejection as Rejection {
            return context.errorPage(status: rejection.rawValue, rejection.explanation(in: context.words))
        } catch let refusal as ClubError {
            return context.errorPage(status: 409, context.words.describe(refusal))
        } catch {
            log("console: \(error)")
            // The cause may name files, which only an administrator should learn of.
            return context.errorPage(
                status: 500, context.words.failure(context.accessLevel == .administrator ? "\(error)" : nil))
        }
    }

    private func serve(_ context: inout RequestContext) throws -> Response {
        let request = context.request
        guard let (route, parameter) = Self.route(for: request), !route.isClubOnly || context.settings[.isClubEnabled]
        else { throw Rejection.notFound }
        guard context.accessLevel.includes(route.accessLevel) else {
            guard context.account == nil else { throw Rejection.forbidden }
            return .redirect(to: "/sign-in", query: request.method == .get ? ["next": request.path] : [:])
        }
        context.parameter = parameter
        guard request.method == .post else { return try route.handle(context) }

        guard !request.isOverBudget else { throw Rejection.busy }
        guard !request.isTooLarge else { throw Rejection.tooLarge }
        guard request.sessionToken != nil, Secret.areEqual(context.form["csrf"], context.csrfToken) else {
            throw Rejection.staleForm
        }
        let response = try route.handle(context)
        if response.status < 400 { kiosk.clubChanged() }
        return response
    }

    private func signedIn(_ request: WebRequest) throws -> Account? {
        guard let token = request.sessionToken else { return nil }
        return try store.read { try $0.holder(of: .session, digest: Secret.digest(of: token), at: time.now().date) }
    }

    private static func route(for request: WebRequest) -> (route: Route, parameter: String)? {
        routes.lazy.compactMap { route in route.parameter(in: request).map { (route, $0) } }.first
    }
}
