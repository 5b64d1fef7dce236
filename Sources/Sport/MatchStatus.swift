package enum MatchStatus: Equatable, Codable, Sendable {
    case scheduled
    case live(minute: Minute?)
    case halfTime
    /// Any other break in a match that will go on, such as the one before extra time.
    case paused
    case shootout
    case finished(afterExtraTime: Bool)
    case postponed
    case cancelled
    case suspended
    case unknown

    /// In play, and not in a break or a shoot-out.
    package var isLive: Bool { if case .live = self { true } else { false } }

    package var isInPlay: Bool {
        switch self {
        case .live, .halfTime, .paused, .shootout: true
        case .scheduled, .finished, .postponed, .cancelled, .suspended, .unknown: false
        }
    }

    package var isFinished: Bool {
        if case .finished = self { true } else { false }
    }

    /// Whether the match is expected to be played, or is being played.
    package var isOpen: Bool { self == .scheduled || isInPlay }

    package var minute: Minute? {
        if case .live(let minute) = self { minute } else { nil }
    }
}

/// What a status leaves unsaid. It is kept apart from `MatchStatus`, to which older screens of a fleet can take no
/// new case. The raw values are stored, and are in the commands' JSON.
package enum MatchDetail: String, Codable, Sendable {
    /// Under way, or played.
    case extraTime = "extra_time"
    case penalties
    /// Finished, with a score that was decided off the pitch.
    case awarded
    /// Suspended, and not to be resumed that day.
    case abandoned
}
