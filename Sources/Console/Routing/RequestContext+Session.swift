import Club
import FoundationEssentials
import Storage

extension RequestContext {
    /// Gives the browser a new token, so that one planted before signing in is useless.
    func signingIn(_ id: Account.ID, then response: Response) throws -> Response {
        let token = Secret.token()
        try store.write { records in
            try records.revokeToken(digest: Secret.digest(of: sessionToken))
            try records.issue(.session, digest: Secret.digest(of: token), to: id, at: now)
        }
        return settingCookie(token, on: response)
    }

    func settingCookie(_ token: String, on response: Response) -> Response {
        let url = settings[.consoleURL]
        let isSecure = request.isEncrypted || (url?.hasPrefix("https:") == true && Hosts.isNamed(request.host, by: url))
        let attributes = "Path=/; Max-Age=\(Int(TokenPurpose.session.lifetime)); HttpOnly; SameSite=Lax"
        return response.with(
            "Set-Cookie", "\(console.cookieNames[0])=\(token); \(attributes)\(isSecure ? "; Secure" : "")")
    }

    /// Checks a secret that belongs to `name`, unless there have been too many wrong guesses. A failure is put on the form.
    func checkSecret(
        _ field: String, in form: inout WebForm, of name: String, otherwise problem: String, isRight: () throws -> Bool
    ) rethrows -> Bool {
        let own = Throttle.Key.guesses(name: name, client: request.client)
        let keys = [own, .guessesAt(name: name), .guessesFrom(client: request.client)]
        guard isUnderLimit(keys, for: &form) else { return false }
        guard try isRight() else {
            countAttempt(keys)
            form.refuse(field, problem)
            return false
        }
        console.throttle.withLock { $0.forget(own) }
        return true
    }

    /// Whether the form's `password` is that of the named account.
    func hasPassword(of name: Username?, in form: inout WebForm, otherwise problem: String) throws -> Bool {
        let password = Password(form["password"])
        return try checkSecret("password", in: &form, of: name?.description ?? "", otherwise: problem) {
            let hash = try store.read { records in
                try name.flatMap(records.account(named:)).flatMap { try records.passwordHash(of: $0.id) }
            }
            return password?.matches(hash) == true
        }
    }

    func isUnderLimit(_ keys: [Throttle.Key], for form: inout WebForm) -> Bool {
        guard let wait = console.throttle.withLock({ $0.wait(for: keys, at: console.time.now().uptime) }) else {
            return true
        }
        form.refuse(words.tooManyTries(wait: wait), status: 429)
        return false
    }

    func countAttempt(_ keys: [Throttle.Key]) {
        console.throttle.withLock { $0.count(keys, at: console.time.now().uptime) }
    }
}
