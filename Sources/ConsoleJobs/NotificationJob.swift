import Club
import Core
import FoundationEssentials
import Networking
import Notifications
import Settings
import Storage

/// Delivers one channel's outbox, and asks to be run again when the next message is due.
package actor NotificationJob {
    private let sender: OutboxSender
    private let clock: AppClock
    private let runAgain: @Sendable () -> Void
    private var isRunning = false
    private var wasAskedMeanwhile = false
    private var timer: Task<Void, Never>?

    package init(
        channel: Message.Channel, store: ClubStore, transport: Transport, clock: AppClock,
        runAgain: @escaping @Sendable () -> Void
    ) {
        sender = OutboxSender(of: channel, store: store, transport: transport, time: clock, log: Log.write)
        self.clock = clock
        self.runAgain = runAgain
    }

    /// Messages link to `consoleURL`, where there is one.
    package func run(under settings: Settings, consoleURL: String?) async {
        guard !isRunning else {
            wasAskedMeanwhile = true
            return
        }
        isRunning = true
        defer { isRunning = false }

        var destinations = Destinations()
        destinations.ntfyURL = settings[.ntfyURL]
        destinations.ntfyToken = settings[.ntfyToken]
        destinations.isNtfyPaced = settings[.isNtfyPaced]
        destinations.calendar = settings.calendar
        destinations.webhookURL = settings[.webhookURL]
        destinations.consoleURL = consoleURL
        do {
            let nextDue = try await sender.deliver(to: destinations)
            let pause = wasAskedMeanwhile ? 0 : nextDue?.timeIntervalSince(clock.now().date)
            wasAskedMeanwhile = false
            timer?.cancel()
            timer = pause.map { pause in
                Task { if (try? await Task.sleep(for: .seconds(max(0, pause) / clock.speed))) != nil { runAgain() } }
            }
        } catch {
            Log.write("notifications: \(error)")
        }
    }
}
