import Core
import FoundationEssentials
import Networking
import Updates

/// What is remembered of a good reply, to tell cheaply that the next one is the same.
struct CacheValidator: Sendable {
    let digest: Int
    /// The headers that let the server answer 304.
    let conditions: [String: String]
}

/// What earlier replies to a query save it from fetching or reading again.
struct EarlierReplies: Sendable {
    var validator: CacheValidator?
    /// Those of the requests that are not due yet.
    var reusable: [Request: Reply] = [:]
}

/// How one query turned out.
struct QueryResult: Sendable {
    let parsed: ParsedReply
    var validator: CacheValidator?
    /// The good replies to those requests that have an interval of their own.
    var replies: [Request: Reply] = [:]
    var retryAfter: TimeInterval?
    /// Those of the last reply that was really fetched.
    var headers: [String: String] = [:]
    var isFromLocalSource = false

    init(_ content: Update.Content) { parsed = ParsedReply(content: content) }

    /// Reads the replies, unless they are byte for byte the last ones.
    init(to query: Query, replies: [Reply], last: CacheValidator?) {
        let only = replies.count == 1 ? replies[0] : nil
        isFromLocalSource = replies.allSatisfy(\.isFromLocalAddress)
        headers = replies.last { !$0.headers.isEmpty }?.headers ?? [:]
        if only?.status == 304, let last {
            parsed = ParsedReply(content: .unchanged)
            validator = last
            return
        }
        var hasher = Hasher()
        for reply in replies {
            hasher.combine(reply.status)
            // Data's own hash covers only its first 80 bytes.
            reply.body.withUnsafeBytes { hasher.combine(bytes: $0) }
        }
        let digest = hasher.finalize()
        do {
            parsed = digest == last?.digest ? ParsedReply(content: .unchanged) : try query.read(replies)
            validator = CacheValidator(digest: digest, conditions: only?.conditions ?? [:])
            for (request, reply) in zip(query.requests, replies) where query.requestIntervals[request] != nil {
                self.replies[request] = reply
                self.replies[request]?.headers = [:]
            }
        } catch {
            parsed = ParsedReply(content: .failed(error as? Fault ?? .unreadable))
            retryAfter = replies.last?.retryAfter
        }
    }
}

extension Query {
    func ask(over transport: Transport, after earlier: EarlierReplies) async -> QueryResult {
        if case .given(let content) = origin { return QueryResult(content) }
        let last = earlier.validator
        switch await replies(over: transport, after: earlier) {
        case .failure(let failure):
            return QueryResult(.failed(Fault(failure, addressSetting: addressSetting)))
        case .success(let replies):
            guard let worker else {
                ThreadPriority.lowerBelowDrawing()
                return QueryResult(to: self, replies: replies, last: last)
            }
            return await worker.run { QueryResult(to: self, replies: replies, last: last) }
        }
    }

    /// Where the replies are read. Nil for the scores, and the leagues that they depend on, which wait for nothing.
    private var worker: BackgroundWorker? {
        switch key.kind {
        case .matches, .leagues: nil
        case .article: .articles
        default: .replies
        }
    }

    /// The requests go one after another and share the limit on size. None follows an error.
    private func replies(over transport: Transport, after earlier: EarlierReplies) async -> Result<
        [Reply], TransferFailure
    > {
        var replies: [Reply] = []
        var size = 0
        for var request in requests {
            if let reply = earlier.reusable[request] {
                replies.append(reply)
                continue
            }
            request.headers.merge(earlier.validator?.conditions ?? [:]) { own, _ in own }
            request.sizeLimit -= size
            switch await transport.fetch(request) {
            case .failure(let failure): return .failure(failure)
            case .success(let reply):
                replies.append(reply)
                size += reply.body.count
                // A 404 may only mean that this part is empty.
                if reply.status >= 400, reply.status != 404 { return .success(replies) }
            }
        }
        return .success(replies)
    }
}

extension Fault {
    /// `addressSetting` is the one that holds the request's address.
    package init(_ failure: TransferFailure, addressSetting: String) {
        self =
            switch failure {
            case .unreachable, .cancelled: .unreachable
            case .timedOut: .timedOut
            case .cutOff: .cutOff
            case .tooLarge: .tooLarge
            case .badCertificate: .badCertificate
            case .forbiddenAddress: .forbiddenLink
            case .keyOverPlainHTTP: .insecureAddress(setting: addressSetting)
            }
    }
}
