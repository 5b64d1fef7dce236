import CCurl
import Dispatch
import Synchronization

/// libcurl's multi handle, driven on one queue for as long as it has transfers.
///
/// `multi` is touched only on `queue`, except by `curl_multi_wakeup`, which libcurl allows from any thread.
final class Multiplexer: @unchecked Sendable {
    private struct Inbox {
        var waiting: [(request: Request, completion: Transfer.Completion)] = []
        var isDriving = false
    }

    private let options: Transfer.Options
    private let inbox = Mutex(Inbox())
    private let queue = DispatchQueue(label: "isport.network")
    private let multi: UnsafeMutableRawPointer?

    init(options: Transfer.Options) {
        self.options = options
        curl_global_init(Int(CURL_GLOBAL_DEFAULT))
        multi = curl_multi_init()
    }

    deinit { curl_multi_cleanup(multi) }

    func start(_ request: Request, completion: @escaping Transfer.Completion) {
        let wasDriving = inbox.withLock { inbox in
            inbox.waiting.append((request, completion))
            return exchange(&inbox.isDriving, with: true)
        }
        if wasDriving { curl_multi_wakeup(multi) } else { queue.async { self.drive() } }
    }

    private func drive() {
        var transfers: [UnsafeMutableRawPointer: Transfer] = [:]
        while true {
            let (arrivals, hasWork) = inbox.withLock { inbox in
                inbox.isDriving = !(transfers.isEmpty && inbox.waiting.isEmpty)
                return (exchange(&inbox.waiting, with: []), inbox.isDriving)
            }
            guard hasWork else { return }
            for (request, completion) in arrivals {
                guard let transfer = Transfer(request, options: options, completion: completion),
                    curl_multi_add_handle(multi, transfer.handle) == CURLM_OK
                else {
                    completion(.failure(.unreachable))
                    continue
                }
                transfers[transfer.handle] = transfer
            }

            var count: Int32 = 0
            curl_multi_perform(multi, &count)
            var ended: [(Transfer, CURLcode)] = []
            while let message = curl_multi_info_read(multi, &count)?.pointee {
                if let transfer = transfers[message.easy_handle] { ended.append((transfer, message.data.result)) }
            }
            for (transfer, code) in ended { end(transfer, with: code, in: &transfers) }
            for transfer in transfers.values where transfer.hasFallenSilent {
                end(transfer, with: CURLE_OPERATION_TIMEDOUT, in: &transfers)
            }
            if !transfers.isEmpty { curl_multi_poll(multi, nil, 0, 500, nil) }
        }
    }

    private func end(_ transfer: Transfer, with code: CURLcode, in transfers: inout [UnsafeMutableRawPointer: Transfer])
    {
        curl_multi_remove_handle(multi, transfer.handle)
        transfers[transfer.handle] = nil
        transfer.finish(code)
    }
}
