import Core
import RemoteControl
import Settings
import Wording

/// A hub's side of joining: a screen asks, and an administrator confirms the code on its wall.
enum JoinPages {
    static let path: String = "\(ScreensPages.path)/add"
    static let routes: [Route] = [
        .get("/join/*", .visitor, ask),
        .get(path, .administrator) { try page($0, $0.form([:])) },
        .get("\(path)/*", .administrator) { try page($0, $0.form(["code": $0.parameter])) },
        .post(path, .administrator, workQueue: .heavy, confirm),
    ]

    private static func ownBroker(_ context: RequestContext) throws -> Console.OwnBroker {
        guard let broker = context.console.kiosk.fleet.report()?.ownBroker else { throw Rejection.notFound }
        return broker
    }

    private static func ask(_ context: RequestContext) throws -> Response {
        _ = try ownBroker(context)
        guard context.parameter.utf8.count == JoinRequest.saltLength, let proof = context.request.query["proof"],
            proof.utf8.count == 64
        else { throw Rejection.notFound }
        let sealed = context.console.waitingScreens.withLock {
            $0.ask(
                salt: context.parameter, proof: proof, from: context.request.client,
                at: context.console.time.now().uptime)
        }
        return sealed.map { Response(type: "application/octet-stream", body: $0) } ?? Response(status: 202)
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        guard let fleet = context.console.kiosk.fleet.report(), fleet.ownBroker != nil else { throw Rejection.notFound }
        let problem = HubPages.problem(of: fleet, context)
        let fields = context.postForm(
            to: path,
            form.input("code", words.codeOnTheScreen, #"required autocomplete="off" autocapitalize="characters""#),
            form.screenControls(among: try context.screensOfHub()), .button(words.add))
        return context.page(
            words.addAScreen, in: .wall, form: form, "\(problem)\(HTML.note(words.howToAddAScreen))\(fields)")
    }

    private static func confirm(_ context: RequestContext) throws -> Response {
        var form = context.form
        let broker = try ownBroker(context)
        let code = form.requiredLine("code", limit: 20)
        let found = code.isEmpty ? nil : try waitingScreen(showing: code, context)
        if found?.entry.sealedGrant != nil { return .done(.screenAdded, at: ScreensPages.path) }
        if found == nil || broker.certificate == nil { form.refuse("code", context.words.noScreenHasThatCode) }
        let (name, group) = form.screenNameAndGroup(among: try context.screensOfHub())
        guard form.isAccepted, let found, let certificate = broker.certificate else { return try page(context, form) }

        let grant = JoinGrant(
            name: name, username: "screen-\(Secret.token().prefix(8))", password: Secret.token(),
            topic: context.settings[.fleetTopic], certificate: certificate)
        var record = ScreenRecord(address: ScreenAddress(joinedAs: grant.username), name: name)
        record.group = group
        record.passwordHash = try broker.hash(grant.password)
        let sealed = try found.request.seal(grant)
        try context.store.write { [record] in try $0.save(record) }
        context.console.kiosk.clubChanged()
        context.console.waitingScreens.withLock {
            $0.answer(found.entry, with: sealed, at: context.console.time.now().uptime)
        }
        return .done(.screenAdded, at: ScreensPages.path)
    }

    private static func waitingScreen(showing code: String, _ context: RequestContext) throws
        -> (entry: WaitingScreens.Entry, request: JoinRequest)?
    {
        for entry in context.console.waitingScreens.withLock({ $0.all(at: context.console.time.now().uptime) })
            .reversed()
        {
            let request = try JoinRequest(code: code, salt: entry.salt)
            if Secret.areEqual(request.proof, entry.proof) { return (entry, request) }
        }
        return nil
    }
}
