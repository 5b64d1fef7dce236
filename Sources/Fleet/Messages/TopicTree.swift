import Networking
import RemoteControl
import Sport
import Updates

/// The names of one fleet's MQTT topics. docs/fleet.md promises them.
///
/// Each sport besides football has its data and its events in a tree of its own, under `sports`. A screen that is too old to
/// know the sport never subscribes to that, and so cannot show it as football.
package struct TopicTree: Equatable, Sendable {
    package enum Branch: String, CaseIterable, Sendable {
        case status, hub, data, matches, odds, pictures, events, screens, venue, commands, watch
    }

    private let root: String

    /// The branches that each sport has of its own.
    private static let sportBranches: Set<Branch> = [.data, .matches, .odds, .events]

    package init(root: String) { self.root = root }

    /// Each name is percent-encoded, so that no id or address can add a level or a wildcard.
    package func topic(_ branch: Branch, _ names: String...) -> String {
        ([root, branch.rawValue] + names.map(\.percentEncoded)).joined(separator: "/")
    }

    /// This same tree for football.
    func tree(of sport: any SportRules) -> TopicTree { sport === Sports.football ? self : subtree(sport.id) }

    package func topic(of key: DataKey) -> String { (key.otherSport.map(tree(of:)) ?? self).ownTopic(of: key) }

    /// The topic of one of a key's matches, on the `matches` or the `odds` branch.
    func topic(_ branch: Branch, of match: MatchID, in key: DataKey) -> String {
        (key.otherSport.map(tree(of:)) ?? self).topic(branch, match.rawValue)
    }

    private func subtree(_ level: String) -> TopicTree { TopicTree(root: "\(root)/sports/\(level)") }

    private func ownTopic(of key: DataKey) -> String {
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
    func filters(under key: DataKey) -> [String] {
        let hasSports = [.matches, .details, .fixtures, .season, .table, .teams].contains(key.kind)
        return (hasSports ? [self, subtree("+")] : [self]).map { $0.ownTopic(of: key) + "/#" }
    }

    /// Matches a branch in football's tree and in every other sport's.
    func filtersInEverySport(_ branch: Branch) -> [String] { [filter(branch), subtree("+").filter(branch)] }

    /// Nil for a topic of a sport that this version does not know.
    package func branch(of topic: String) -> Branch? { tree(holding: topic)?.ownBranch(of: topic) }

    /// This tree, or that of the sport whose topic it is.
    func tree(holding topic: String) -> TopicTree? {
        guard topic.hasPrefix(root + "/sports/") else { return self }
        return Sports.others.lazy.map(tree(of:)).first {
            $0.ownBranch(of: topic).map(Self.sportBranches.contains) == true
        }
    }

    private func ownBranch(of topic: String) -> Branch? {
        guard topic.hasPrefix(root + "/") else { return nil }
        return Branch(rawValue: String(topic.dropFirst(root.count + 1).prefix { $0 != "/" }))
    }
}
