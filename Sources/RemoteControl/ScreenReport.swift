/// What a screen says of itself. It goes to the hub as JSON, so the names of its properties are released.
///
/// Its lists hold plain text, so that a hub can read a newer screen's.
package struct ScreenReport: Equatable, Codable, Sendable {
    package enum Problem: String, Sendable {
        case noDisplay, oldScores, cannotSave, badSettings, clockNotSet
    }

    /// A screen's name as in `display.screens`; nil while the display is dark.
    package var showing: String?
    /// The teams of the match on show, without the score.
    package var teams: [String] = []
    package var isInUse: Bool = false
    package var problems: [String] = []
    /// What is in force, by `ScreenCommand.Kind`.
    package var values: [String: String] = [:]
    /// The names of the venue's settings that it sets for itself, and so does not take from the hub.
    package var ownSettings: [String] = []
    /// The id of the hub's latest command that has arrived.
    package var lastCommand: String?
    /// Whether a command is waiting for a customer to finish.
    package var isWaiting: Bool = false
    /// Whether the last change could not be saved, or `--set` or the environment overrides it.
    package var isChangeLost: Bool = false

    package init() {}

    package subscript(kind: ScreenCommand.Kind) -> String? { values[kind.rawValue] }

    /// The same without what the rotation changes every few seconds.
    package var withoutShowing: ScreenReport {
        var report = self
        report.showing = showing.map { _ in "" }
        report.teams = []
        return report
    }
}
