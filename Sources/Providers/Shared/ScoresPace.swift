import FoundationEssentials
import Polling
import Settings
import Updates

/// How often a provider is asked for scores in play.
struct ScoresPace: Sendable {
    let refresh: TimeInterval
    /// Whether the owner has chosen `refresh`. The scores then keep to it, whatever that costs.
    let isChosen: Bool

    init(refresh: TimeInterval, isChosen: Bool = false) {
        self.refresh = refresh
        self.isChosen = isChosen
    }

    /// Each provider of a list has its own usual pace.
    init(under settings: Settings, usually usual: TimeInterval) {
        let isChosen = !Setting.scoresRefresh.givenText(in: settings).isEmpty
        self.init(refresh: isChosen ? settings[.scoresRefresh] : usual, isChosen: isChosen)
    }

    func overspending(_ quota: Quota, of provider: String, requests: Int = 1) -> Overspending? {
        isChosen ? FreePlan.overspending(quota, of: provider, requests: requests, every: refresh) : nil
    }
}
