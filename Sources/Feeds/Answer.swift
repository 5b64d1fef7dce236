import FoundationEssentials
import Networking
import Updates

/// How one question turned out.
struct Answer: Sendable {
    let reading: Reading
    /// Identifies the bytes of a reply that held something.
    var digest: Int?
    var retryAfter: TimeInterval?

    init(_ content: Update.Content) { reading = Reading(content: content) }

    /// Reads a reply, unless it is byte for byte the one with `lastDigest`.
    init(to question: Question, reply: Reply, lastDigest: Int?) {
        var hasher = Hasher()
        hasher.combine(reply.status)
        // Data's own hash covers only its first 80 bytes.
        reply.body.withUnsafeBytes { hasher.combine(bytes: $0) }
        let digest = hasher.finalize()
        do {
            reading = digest == lastDigest ? Reading(content: .unchanged) : try question.read(reply)
            // An empty answer may be doubted by the kiosk, and a repeat of it must not vouch for older data.
            self.digest = reading.content.isEmpty ? nil : digest
        } catch {
            reading = Reading(content: .failed(error as? Fault ?? .unreadable))
            retryAfter = reply.retryAfter
        }
    }
}

extension Question {
    func ask(over transport: Transport, lastDigest: Int?) async -> Answer {
        switch request {
        case .failure(let fault):
            return Answer(.failed(fault))
        case .success(let request):
            switch await transport.fetch(request) {
            case .success(let reply): return Answer(to: self, reply: reply, lastDigest: lastDigest)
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
        case .keyOverPlainHTTP: .insecureAddress(setting: addressSetting)
        }
    }
}
