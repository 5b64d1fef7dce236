import Core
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

    /// A provider's free plan as it is counted for one key. It holds nothing back from a pace that the owner has chosen.
    func plan(_ free: FreePlan, of provider: String, key: String) -> FreePlan {
        var plan = free
        plan.account += " " + key.fingerprint
        plan.isEnforced = overspending(plan.unspent, of: provider) == nil
        return plan
    }

    func overspending(_ quota: Quota, of provider: String, requests: Int = 1) -> Overspending? {
        isChosen ? FreePlan.overspending(quota, of: provider, requests: requests, every: refresh) : nil
    }
}
