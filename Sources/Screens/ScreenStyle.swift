import Settings
import Wording

/// How the venue wants its screens to look and read.
package struct ScreenStyle: Sendable {
    let words: Wording
    var theme: Theme
    /// Whether the wall's face moves.
    let moves: Bool
    /// The share of each edge that a television cuts off, from 0 to 1.
    let margin: Double
    /// A path or an address.
    let logo: String?

    package init(_ settings: Settings) {
        words = Wording(
            language: settings[.language], currency: settings[.currency],
            oddsFormat: settings[.oddsFormat])
        theme = Theme(settings[.theme], accent: settings[.accent])
        margin = Double(settings[.margin]) / 100
        moves = settings[.moves]
        logo = settings[.logo]
    }
}
