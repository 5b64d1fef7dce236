import FoundationEssentials
import Networking
import Updates

/// What is remembered of a good reply, to tell cheaply that the next one is the same.
struct Memo: Sendable {
    let digest: Int
    /// The headers that let the server answer 304.
    let conditions: [String: String]
}

/// How one question turned out.
struct Answer: Sendable {
    let reading: Reading
    var memo: Memo?
    var retryAfter: TimeInterval?
    var isFromLocalSource = false

    init(_ content: Update.Content) { reading = Reading(content: content) }

    /// Reads a reply, unless it is byte for byte the last one.
    init(to question: Question, reply: Reply, last: Memo?) {
        giveWayToTheScreen()
        isFromLocalSource = reply.isFromLocalAddress
        if reply.status == 304, let last {
            (reading, memo) = (Reading(content: .unchanged), last)
            return
        }
        var hasher = Hasher()
        hasher.combine(reply.status)
        // Data's own hash covers only its first 80 bytes.
        reply.body.withUnsafeBytes { hasher.combine(bytes: $0) }
        let digest = hasher.finalize()
        do {
            reading = digest == last?.digest ? Reading(content: .unchanged) : try question.read(reply)
            memo = Memo(digest: digest, conditions: reply.conditions)
        } catch {
            reading = Reading(content: .failed(error as? Fault ?? .unreadable))
            retryAfter = reply.retryAfter
        }
    }
}

extension Question {
    func ask(over transport: Transport, last: Memo?) async -> Answer {
        switch means {
        case .given(let content):
            return Answer(content)
        case .request(var request):
            request.headers.merge(last?.conditions ?? [:]) { own, _ in own }
            switch await transport.fetch(request) {
            case .success(let reply): return Answer(to: self, reply: reply, last: last)
            case .failure(let failure): return Answer(.failed(fault(for: failure)))
            }
        }
    }

    private func fault(for failure: TransferFailure) -> Fault {
        switch failure {
        case .unreachable: .unreachable
        case .timedOut: .timedOut
        case .cutOff: .cutOff
        case .tooLarge: .tooLarge
        case .badCertificate: .badCertificate
        case .outOfReach: .forbiddenLink
        case .keyOverPlainHTTP: .insecureAddress(setting: addressSetting)
        }
    }
}
