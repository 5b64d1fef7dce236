import FoundationEssentials
import Updates

extension English {
    var upToDate: String { "Up to date" }
    var delayedScores: String { "Delayed scores" }
    var noData: String { "No data" }
    var outOfDate: String { "Not up to date" }
    var scoresUnavailable: String { "No scores yet" }
    var clubUnreadable: String { "The club’s accounts cannot be read from club.sqlite: run isport doctor" }
    var cannotSave: String { "Cannot save: the slip will not outlast a restart" }
    var clockNotSet: String { "The clock is not set yet: it needs the internet" }
    var badSettings: String { "The settings file has a mistake, so the last good settings are in use" }

    func delay(_ seconds: TimeInterval) -> String { "TV delay \(Int(seconds)) s" }
    func notATeam(_ names: String) -> String { "Not the name of one team in these leagues: " + names }
    func updated(_ age: String) -> String { "Updated " + age }
    func notInPlan(leagues: String) -> String { "Not in the provider’s plan: " + leagues }

    func unknownLeague(_ choice: String, suggestions: [String]) -> String {
        let problem = "'\(choice)' does not name one league"
        guard !suggestions.isEmpty else { return problem + ": see isport leagues" }
        return problem + "; did you mean " + suggestions.joined(separator: " or ") + "?"
    }

    func describe(_ fault: Fault, from provider: String) -> String {
        switch fault {
        case .unknownLeague(let choice, let suggestions):
            unknownLeague(choice, suggestions: suggestions)
        case .forbiddenLink:
            "The link at \(provider) leads to an address that is not followed"
        case .pageGone:
            "The page is gone from \(provider)"
        case .paywalled:
            "The article is behind a paywall at \(provider)"
        case .noArticle:
            "The page at \(provider) has no article text"
        case .keyMissing(let setting):
            "\(provider) needs a key: set \(setting)"
        case .keyRefused(let setting):
            "\(provider) refused the key: check \(setting)"
        case .insecureAddress(let setting):
            "The \(provider) key is not sent over plain HTTP: use https in \(setting)"
        case .notInPlan:
            "The \(provider) plan does not include this"
        case .rateLimited:
            "The request limit at \(provider) is used up for now"
        case .nothingListed:
            "\(provider) now lists nothing for today"
        case .stoppedMoving:
            "The scores from \(provider) have stopped moving"
        case .webPage(let status) where status == 200 || status == 511:
            "\(provider) sent a web page instead of data: the Wi-Fi may need a sign-in"
        case .webPage(let status):
            "\(provider) sent a web page instead of data (HTTP \(status))"
        case .httpError(let status):
            "\(provider) answered with an error (HTTP \(status))"
        case .cutOff:
            "The reply from \(provider) was cut off"
        case .unreadable:
            "The reply from \(provider) is not in the expected format"
        case .tooLarge:
            "The reply from \(provider) is too large"
        case .timedOut:
            "\(provider) timed out: no answer came in time"
        case .unreachable:
            "Cannot reach \(provider): check the network cable or the Wi-Fi"
        case .badCertificate:
            "The certificate of \(provider) is not trusted: check the clock, or sign in to the Wi-Fi"
        case .refused(let message):
            "\(provider) says: \(message)"
        case .fleet(let fault):
            describe(fault, from: provider)
        }
    }

    func describe(_ fault: FleetFault, from provider: String) -> String {
        switch fault {
        case .brokerUnreachable:
            "Cannot reach the hub’s broker: check the network cable or the Wi-Fi"
        case .brokerNotTrusted:
            "The broker’s certificate is not trusted: check fleet.ca_file and the clock"
        case .loginRefused:
            "The broker refused the sign-in: check fleet.username and fleet.password"
        case .hubSilent:
            "The hub is not sending: check that it is running"
        case .hubIsNewer:
            "The hub is newer than this screen: update iSport here"
        case .unconfirmed:
            "The hub is waiting to hear from \(provider)"
        case .notCarried:
            "The hub does not carry this"
        }
    }
}
