import Club
import Dispatch
import Wording

/// A method and a path that the console answers, and who may request it.
struct Route: Sendable {
    typealias Handler = @Sendable (RequestContext) throws -> Response

    let method: WebRequest.Method
    /// A `*` stands for one segment, which the handler finds in `RequestContext.parameter`.
    let pattern: String
    let accessLevel: AccessLevel
    let handle: Handler
    var workQueue: WorkQueue = .quick
    /// These two are in bytes.
    var uploadLimit: Int = 0
    var textLimit: Int = 256 << 10
    var isClubOnly: Bool = false

    static func get(
        _ pattern: String, _ accessLevel: AccessLevel, workQueue: WorkQueue = .quick, _ handle: @escaping Handler
    ) -> Route {
        Route(method: .get, pattern: pattern, accessLevel: accessLevel, handle: handle, workQueue: workQueue)
    }

    static func post(
        _ pattern: String, _ accessLevel: AccessLevel, workQueue: WorkQueue = .quick, uploadLimit: Int = 0,
        _ handle: @escaping Handler
    ) -> Route {
        Route(
            method: .post, pattern: pattern, accessLevel: accessLevel, handle: handle, workQueue: workQueue,
            uploadLimit: uploadLimit)
    }

    /// The same routes, which do not exist while `club.enabled` is off.
    static func inClub(_ routes: Route...) -> [Route] {
        routes.map { route in
            var route = route
            route.isClubOnly = true
            return route
        }
    }

    /// The segment that matches the `*`, or empty if the pattern has none; nil when the request does not match.
    func parameter(in request: WebRequest) -> String? {
        guard request.method == method else { return nil }
        let wanted = pattern.split(separator: "/")
        let given = request.path.split(separator: "/")
        guard wanted.count == given.count, zip(wanted, given).allSatisfy({ $0 == "*" || $0 == $1 }) else { return nil }
        return wanted.firstIndex(of: "*").map { String(given[$0]) } ?? ""
    }
}

/// A serial queue for one kind of page. It has a thread only while it is working.
struct WorkQueue: Sendable {
    static let quick: WorkQueue = WorkQueue("quick")
    /// Hashing a password or decoding a photograph, which each take tens of megabytes.
    static let heavy: WorkQueue = WorkQueue("heavy")
    /// Waiting for a provider.
    static let providers: WorkQueue = WorkQueue("providers")
    /// Reading whole seasons.
    static let seasons: WorkQueue = WorkQueue("seasons")
    static let backups: WorkQueue = WorkQueue("backups")
    static let previews: WorkQueue = WorkQueue("previews")
    /// Customers' slips and guides wait for the wall too, and must not hold up its remote.
    static let customers: WorkQueue = WorkQueue("customers")
    /// Waiting for screens to confirm a command.
    static let commands: WorkQueue = WorkQueue("commands")
    /// Waiting for the wall.
    static let wall: WorkQueue = WorkQueue("wall")

    let queue: DispatchQueue

    private init(_ name: String) { queue = DispatchQueue(label: "isport.console.\(name)") }
}

/// Why a request gets no page, by its status.
enum Rejection: Int, Error {
    case staleForm = 400
    case forbidden = 403
    case notFound = 404
    case tooLarge = 413
    case busy = 503

    func explanation(in words: ConsoleWording) -> String {
        switch self {
        case .staleForm: words.staleForm
        case .forbidden: words.forbidden
        case .notFound: words.notFound
        case .tooLarge: words.tooMuchText
        case .busy: words.tooBusy
        }
    }
}
