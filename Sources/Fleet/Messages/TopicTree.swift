import Networking
import RemoteControl
import Updates

/// The names of one fleet's MQTT topics. docs/fleet.md promises them.
package struct TopicTree: Equatable, Sendable {
    package enum Branch: String, CaseIterable, Sendable {
        case status, hub, data, matches, odds, pictures, events, screens, venue, commands, watch
    }

    private let root: String

    package init(root: String) { self.root = root }

    /// Each name is percent-encoded, so that no id or address can add a level or a wildcard.
    package func topic(_ branch: Branch, _ names: String...) -> String {
        ([root, branch.rawValue] + names.map(\.percentEncoded)).joined(separator: "/")
    }

    package func topic(of key: DataKey) -> String {
        let kind = key.kind.rawValue
        let part = key.part
        let period = key.period
        if !period.isEmpty { return topic(.data, kind, part, period) }
        return part.isEmpty ? topic(.data, kind) : topic(.data, kind, part)
    }

    /// A screen's topic on the `screens` or the `commands` branch.
    func topic(_ branch: Branch, of screen: ScreenAddress) -> String { "\(topic(branch))/\(screen)" }

    func screen(in topic: String, on branch: Branch) -> ScreenAddress? {
        ScreenAddress(String(topic.dropFirst(self.topic(branch).count + 1)))
    }

    /// Matches a branch and everything under it.
    func filter(_ branch: Branch) -> String { topic(branch) + "/#" }

    /// Matches a key and everything under it: a kind's parts, or a part's periods.
    func filter(under key: DataKey) -> String { topic(of: key) + "/#" }

    package func branch(of topic: String) -> Branch? {
        guard topic.hasPrefix(root + "/") else { return nil }
        return Branch(rawValue: String(topic.dropFirst(root.count + 1).prefix { $0 != "/" }))
    }
}
