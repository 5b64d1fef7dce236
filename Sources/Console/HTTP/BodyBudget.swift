import Synchronization

/// The memory for all the bodies that are being received or sent at one time.
///
/// A small body needs no reservation, as the limit on connections leaves room for one on each. So however full the
/// budget is, people can sign in, and use every ordinary form.
final class BodyBudget: Sendable {
    /// Gives its bytes back when it is released.
    final class Reservation: Sendable {
        private let release: @Sendable () -> Void

        fileprivate init(release: @escaping @Sendable () -> Void) { self.release = release }

        deinit { release() }
    }

    enum Owner: Hashable {
        case account(String)
        case client(address: String)
    }

    static let smallBody = 16 << 10
    static let total = 26 << 20
    /// Enough for the largest picture and its form. Only a single body, a package, may be larger.
    static let mostForOneOwner = 13 << 20

    private let reserved = Mutex<[Owner: Int]>([:])

    /// Nil when there is no room.
    func reserve(_ bytes: Int, for owner: Owner) -> Reservation? {
        let isGranted = reserved.withLock { reserved in
            let own = reserved[owner, default: 0] + bytes
            guard own <= Self.mostForOneOwner || own == bytes, reserved.values.reduce(bytes, +) <= Self.total else {
                return false
            }
            reserved[owner] = own
            return true
        }
        guard isGranted else { return nil }
        return Reservation { [self] in
            reserved.withLock { reserved in
                let left = reserved[owner, default: 0] - bytes
                reserved[owner] = left > 0 ? left : nil
            }
        }
    }
}

/// How much of a request's body is kept, in bytes. The rest is read and dropped.
struct BodyLimits: Equatable {
    /// For anybody, and for a body of any length.
    static let visitor = BodyLimits(text: BodyBudget.smallBody, file: 0)

    /// The names and values of the form's fields.
    let text: Int
    let file: Int
}
