import Club
import Core
import FoundationEssentials
import Sport

/// An offer or an event of the venue's own, which takes turns on the wall while it is due.
///
/// A hub sends it as JSON, so the names of its properties are released.
package struct Promotion: Hashable, Identifiable, Codable, Sendable {
    /// What staff have asked for in place of the schedule.
    package enum Override: Hashable, Codable, Sendable {
        case stopped
        case started(until: Date)
    }

    package enum State: String, Sendable {
        case running, waiting, stopped, over
    }

    package static let most: Int = 50
    /// Characters. These are what the smallest screen holds, and what a phone can scan from a few metres.
    package static let longestTitle: Int = 60
    package static let longestText: Int = 200
    package static let longestLink: Int = 300

    package var id: RowID<Promotion> = .unsaved
    /// Goes up with each edit, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package var title: String
    package var text: String?
    package var picture: PictureID?
    /// Shown as a QR code.
    package var link: String?
    package var schedule: Schedule = Schedule()
    /// The names of the screens that show it; empty for all.
    package var screens: [String] = []
    package var override: Override?

    package init(title: String) { self.title = title }

    /// A typed address as a phone needs it, with `https://` if it had no scheme; nil unless it is a web address.
    package static func link(from text: String) -> String? {
        let link = text.drop(while: \.isLetter).hasPrefix("://") ? text : "https://" + text
        guard link.utf8.count <= longestLink, !link.contains(where: \.isWhitespace),
            let url = URLComponents(string: link),
            ["http", "https"].contains(url.scheme?.lowercased()), url.host?.contains(".") == true, url.user == nil
        else { return nil }
        return link
    }

    /// What the link leads to, for those who will not scan it.
    package var site: String? {
        link.flatMap { URLComponents(string: $0)?.host }.map { String($0.trimmingPrefix("www.")) }
    }

    package func state(at now: Date, in calendar: VenueCalendar) -> State {
        switch override {
        case .stopped: .stopped
        case .started(let end) where now < end: .running
        case _ where schedule.covers(now, in: calendar): .running
        default: schedule.isOver(at: now, in: calendar) ? .over : .waiting
        }
    }

    package func isShown(onScreen name: String) -> Bool {
        screens.isEmpty || screens.contains { $0.lowercased() == name.lowercased() }
    }

    /// What makes it run now: nothing if it is due anyway, or else a start that lasts until the venue's day ends.
    package func overrideToStart(at now: Date, in calendar: VenueCalendar) -> Override? {
        schedule.covers(now, in: calendar) ? nil : .started(until: calendar.span(of: calendar.day(at: now)).upperBound)
    }
}
