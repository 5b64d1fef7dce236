import Club
import Football
import FoundationEssentials
import Settings
import Storage
import Synchronization
import Wording

/// The web console, as a function from a request to a response. `Server` puts it on the network.
///
/// Every request passes the same checks here, in the same order, so a page holds only what is particular to it.
package final class Console: Sendable {
    /// The first that fits is taken, so `/activities/new` comes before `/activities/*`.
    static let routes: [Route] = [
        EntrancePages.routes, SetupPages.routes, AccountPages.routes, ActivityEditor.routes, ActivityPages.routes,
        RankingPages.routes, RankingImport.routes, PeoplePages.routes, LevelPages.routes, WallPages.routes,
        UpNextPages.routes, WatchPages.routes, FollowPages.routes, TeamPages.routes, ProfilePages.routes,
        PosterPages.routes, SettingsPages.routes, PickerPages.routes, Assets.routes,
    ].flatMap { $0 }

    let store: ClubStore
    let wall: Wall
    let desk: Desk
    let time: Timekeeper
    let assetsFolder: String
    let log: @Sendable (String) -> Void
    let throttle: Mutex<Throttle> = Mutex(Throttle())

    package init(
        store: ClubStore, wall: Wall, desk: Desk, time: Timekeeper, assetsFolder: String,
        log: @escaping @Sendable (String) -> Void
    ) {
        self.store = store
        self.wall = wall
        self.desk = desk
        self.time = time
        self.assetsFolder = assetsFolder
        self.log = log
    }

    func lane(for request: WebRequest) -> Lane { Self.route(for: request)?.route.lane ?? .quick }

    /// How many bytes of a file to keep in memory. A stranger gets none.
    func uploadLimit(for request: WebRequest) -> Int {
        guard let route = Self.route(for: request)?.route, route.uploadLimit > 0,
            let account = try? signedIn(request), account.standing >= route.standing
        else { return 0 }
        return route.uploadLimit
    }

    func respond(to request: WebRequest) -> Response {
        var visit = Visit(request, console: self)
        guard Hosts.isOurs(request.host, consoleURL: visit.settings[.consoleURL]) else {
            return Response(status: 421, type: "text/plain; charset=utf-8", body: Data(visit.words.unknownHost.utf8))
        }
        do {
            visit.account = try signedIn(request)
            return try serve(&visit)
        } catch let rejection as Rejection {
            return visit.errorPage(status: rejection.rawValue, rejection.explanation(in: visit.words))
        } catch let refusal as Refusal {
            return visit.errorPage(status: 409, visit.words.describe(refusal))
        } catch {
            log("console: \(error)")
            // The cause may name files, which only an administrator should learn of.
            return visit.errorPage(
                status: 500, visit.words.failure(visit.standing == .administrator ? "\(error)" : nil))
        }
    }

    private func serve(_ visit: inout Visit) throws -> Response {
        let request = visit.request
        guard let (route, parameter) = Self.route(for: request), !route.isClubOnly || visit.settings[.isClubEnabled]
        else { throw Rejection.notFound }
        guard visit.standing >= route.standing else {
            guard visit.account == nil else { throw Rejection.forbidden }
            return .redirect(to: "/sign-in", query: request.method == .get ? ["next": request.path] : [:])
        }
        visit.parameter = parameter
        guard request.method == .post else { return try route.handle(visit) }

        guard !request.isTooLarge else { throw Rejection.tooLarge }
        guard request.sessionToken != nil, Secret.areEqual(visit.form["csrf"], visit.csrfToken) else {
            throw Rejection.staleForm
        }
        let response = try route.handle(visit)
        if response.status < 400 { wall.clubChanged() }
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
