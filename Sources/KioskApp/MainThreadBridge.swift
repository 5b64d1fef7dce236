import Betting
import Club
import Console
import Core
import Dispatch
import FoundationEssentials
import Kiosk
import Layout
import Pictures
import RemoteControl
import Synchronization
import Updates

/// Carries the console's calls to the main thread, which alone may touch the kiosk.
///
/// The main thread only hands over a copy, between two frames. Whatever is slow is done by the thread that asked.
final class MainThreadBridge: Sendable {
    enum Call: Sendable {
        case command(ScreenCommand)
        case lookForHub
        case report(answer: @Sendable (ScreenReport) -> Void)
        case kiosk(answer: @Sendable (Kiosk) -> Void)
        case slip(token: UUID, answer: @Sendable ((SavedSlip?, Kiosk)) -> Void)
        case picture(answer: @Sendable (Bitmap?) -> Void)
    }

    private static let timeout: DispatchTimeInterval = .seconds(3)

    let calls = Mailbox<Call> { DisplayHost.wake() }
    /// The kiosk's TV delay, which the main thread keeps up to date.
    let delay = Mutex<TimeInterval?>(nil)
    /// Likewise.
    let joinOffer = Mutex<JoinOffer?>(nil)
    let isRunByHub = Atomic(false)

    var client: Console.KioskClient {
        var client = Console.KioskClient()
        client.command = { self.calls.post(.command($0)) }
        client.lookForHub = { self.calls.post(.lookForHub) }
        client.joinOffer = { self.joinOffer.withLock { $0 } }
        client.isRunByHub = { self.isRunByHub.load(ordering: .relaxed) }
        client.report = { self.ask(Call.report) }
        client.data = { self.ask(Call.kiosk)?.data }
        client.delay = { self.delay.withLock { $0 } }
        client.clubChanged = DisplayHost.wake
        client.health = {
            guard let kiosk = self.ask(Call.kiosk) else { return [] }
            return kiosk.data.sourceHealth(includingOdds: kiosk.options.allows(.odds), at: kiosk.now)
        }
        client.liveSlip = { token in
            guard let (saved, kiosk) = self.ask({ .slip(token: token, answer: $0) }) else {
                throw ConsoleError("the wall did not answer")
            }
            return saved.map { LiveSlip($0, in: kiosk.data, isDemo: kiosk.options.demo != nil, at: kiosk.now) }
        }
        client.picture = {
            guard var picture = self.ask(Call.picture) ?? nil else { return nil }
            return picture.jpeg(quality: 85, atMost: picture.byteCount + 4096)
        }
        return client
    }

    private func ask<Value: Sendable>(_ call: (@escaping @Sendable (Value) -> Void) -> Call) -> Value? {
        let answered = DispatchSemaphore(value: 0)
        let answers = Mailbox<Value> { answered.signal() }
        calls.post(call(answers.post))
        _ = answered.wait(timeout: .now() + Self.timeout)
        return answers.drain().first
    }
}
