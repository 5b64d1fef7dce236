import CCurl
import Dispatch
import Synchronization

/// libcurl's multi handle, driven on one queue for as long as it has transfers.
///
/// `multi` is touched only on `queue`, except by `curl_multi_wakeup`, which libcurl allows from any thread.
final class Multiplexer: @unchecked Sendable {
    private struct State {
        var waiting: [(Request, Transfer.Cancellation, Transfer.Completion)] = []
        var isDriving = false
    }

    private let curl: LibCurl
    private let options: Transfer.Options
    private let state = Mutex(State())
    private let queue = DispatchQueue(label: "isport.network")
    private let multi: UnsafeMutableRawPointer?

    init(curl: LibCurl, options: Transfer.Options) {
        self.curl = curl
        self.options = options
        multi = curl.curl_multi_init()
    }

    deinit { _ = curl.curl_multi_cleanup(multi) }

    func fetch(_ request: Request) async -> Result<Reply, TransferFailure> {
        let cancellation = Transfer.Cancellation()
        return await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                start(request, cancellation: cancellation) { continuation.resume(returning: $0) }
            }
        } onCancel: {
            cancellation.isRequested.store(true, ordering: .relaxed)
            _ = curl.curl_multi_wakeup(multi)
        }
    }

    private func start(
        _ request: Request, cancellation: Transfer.Cancellation, completion: @escaping Transfer.Completion
    ) {
        let wasDriving = state.withLock { state in
            state.waiting.append((request, cancellation, completion))
            defer { state.isDriving = true }
            return state.isDriving
        }
        if wasDriving { _ = curl.curl_multi_wakeup(multi) } else { queue.async { self.drive() } }
    }

    private func drive() {
        var transfers: [UnsafeMutableRawPointer: Transfer] = [:]
        while true {
            let waiting = state.withLock { state in
                state.isDriving = !(transfers.isEmpty && state.waiting.isEmpty)
                defer { state.waiting = [] }
                return state.waiting
            }
            if transfers.isEmpty, waiting.isEmpty { return }
            for (request, cancellation, completion) in waiting {
                let transfer = Transfer(
                    request, curl: curl, options: options, cancellation: cancellation, completion: completion)
                guard let transfer, curl.curl_multi_add_handle(multi, transfer.handle) == CURLM_OK
                else {
                    completion(.failure(.unreachable))
                    continue
                }
                transfers[transfer.handle] = transfer
            }

            var count: Int32 = 0
            _ = curl.curl_multi_perform(multi, &count)
            var ended: [(Transfer, CURLcode)] = []
            while let message = curl.curl_multi_info_read(multi, &count)?.pointee {
                if let handle = message.easy_handle, let transfer = transfers[handle] {
                    ended.append((transfer, message.data.result))
                }
            }
            for (transfer, code) in ended { end(transfer, with: code, in: &transfers) }
            for transfer in transfers.values where transfer.hasStalled || transfer.isCancelled {
                end(transfer, with: CURLE_OPERATION_TIMEDOUT, in: &transfers)
            }
            if !transfers.isEmpty { _ = curl.curl_multi_poll(multi, nil, 0, 500, nil) }
        }
    }

    private func end(_ transfer: Transfer, with code: CURLcode, in transfers: inout [UnsafeMutableRawPointer: Transfer])
    {
        _ = curl.curl_multi_remove_handle(multi, transfer.handle)
        transfers[transfer.handle] = nil
        transfer.finish(code)
    }
}
