import Sport

/// Why a provider gave no usable answer. No case carries an address, so none can give a key away.
package enum Fault: Error, Equatable, Codable, Sendable {
    case unknownLeague(String, suggestions: [String])
    case keyMissing(setting: String)
    case keyRefused(setting: String)
    /// The address in `setting` is plain HTTP, over which no key is sent.
    case insecureAddress(setting: String)
    case notInPlan
    case rateLimited
    /// The provider lists nothing, although it did earlier.
    case nothingListed
    /// The provider answers, but matches that should be moving are not.
    case stoppedMoving
    case webPage(status: Int)
    case httpError(status: Int)
    case cutOff
    case unreadable
    case tooLarge
    case timedOut
    case unreachable
    case badCertificate
    /// A link or a redirect led somewhere that outside data may not send the kiosk.
    case forbiddenLink
    case pageGone
    case paywalled
    case noArticle
    /// An error that only the provider's own words describe, with the key removed.
    case refused(message: String)
    case fleet(FleetFault)
}

/// A fault, and whose it is.
package struct SourceFault: Error, Equatable, Sendable {
    package let fault: Fault
    /// The provider's name, as people know it.
    package let provider: String

    package init(_ fault: Fault, from provider: String) {
        self.fault = fault
        self.provider = provider
    }
}

/// Why a screen that listens to a hub has no data from it.
package enum FleetFault: String, Codable, Sendable {
    case brokerUnreachable, brokerNotTrusted, loginRefused
    case hubSilent
    /// The hub's messages are of a version that this screen cannot read.
    case hubIsNewer
    /// The hub has this from an earlier run, or has not confirmed it in time.
    case unconfirmed
    /// The hub does not ask for this.
    case notCarried
}

extension Fault {
    package init(_ miss: LeagueCatalogue.Miss) {
        self = .unknownLeague(miss.choice, suggestions: miss.suggestions.map(\.id))
    }
}
