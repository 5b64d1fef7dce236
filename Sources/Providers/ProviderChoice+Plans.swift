import Core
import Polling
import Settings
import Updates

/// The chosen providers' plans and keys.
extension ProviderChoice {
    /// The providers of which `scores.refresh` asks more than the free plan allows.
    package func overspending(by counter: QuotaCounter, at now: ClockReading) -> [Overspending] {
        scores.compactMap { $0.scores?.overspending(settings, quota(of: $0, by: counter, at: now)) }
    }

    /// One for each provider of scores or prices: what is `known` of it, with its quota.
    package func statuses(from known: [SourceStatus], by counter: QuotaCounter, at now: ClockReading) -> [SourceStatus]
    {
        listed.map { descriptor in
            var status = known.first { $0.name == descriptor.name } ?? SourceStatus(name: descriptor.name)
            status.quota = quota(of: descriptor, by: counter, at: now)
            status.isDelayed = descriptor.scores?.isDelayedWhenFree == true && status.quota?.isFreePlan == true
            return status
        }
    }

    /// What tests the key in a setting with one cheap request; nil if it is not a provider's key.
    package func keyCheck(of setting: String) -> (provider: any Provider, kind: DataKind)? {
        guard
            let descriptor = descriptors.first(where: { $0.rows.contains { $0.name == setting && $0.shape == .secret } }
            )
        else { return nil }
        let provider = descriptor.keyCheck?(settings) ?? descriptor.provider(under: settings, leagues: [])
        return provider.map { ($0, .leagues) } ?? descriptor.news.map { ($0.make(settings), .news) }
    }

    private func quota(of descriptor: ProviderDescriptor, by counter: QuotaCounter, at now: ClockReading) -> Quota? {
        descriptor.provider(under: settings, leagues: [])?.plan.map { counter.quota(of: $0, at: now) }
    }
}
