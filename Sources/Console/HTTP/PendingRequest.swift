import CMicroHTTPD
import FoundationEssentials
import Glibc
import Synchronization

/// One request being received, and then its response. All but `response` belongs to libmicrohttpd's thread.
final class PendingRequest: @unchecked Sendable {
    /// Up to here a body that is too large is read and dropped, so that the form can come back with what was typed.
    private static let mostBytes = 64 << 20
    private static let mostFields = 2000

    let connection: OpaquePointer
    let response: Mutex<Response?> = Mutex(nil)
    private let mhd: LibMicroHTTPD
    private var request: WebRequest
    private let budget: BodyBudget
    private var limits = BodyLimits.visitor
    private var reservation: BodyBudget.Reservation?
    private var parser: OpaquePointer?
    private var fields: [(name: String, value: [UInt8])] = []
    private var file = Data()
    private var counts = (all: 0, text: 0, file: 0)

    init(_ connection: OpaquePointer, mhd: LibMicroHTTPD, request: WebRequest, console: Console, budget: BodyBudget) {
        self.connection = connection
        self.mhd = mhd
        self.request = request
        self.budget = budget
        guard request.method == .post else { return }
        makeRoomForBody(asking: console)
        parser = mhd.MHD_create_post_processor(
            connection, 4096,
            { context, _, name, fileName, _, _, bytes, offset, count in
                guard let context, let name else { return .YES }
                let pending = Unmanaged<PendingRequest>.fromOpaque(context).takeUnretainedValue()
                let piece = UnsafeRawBufferPointer(start: bytes, count: count)
                if fileName == nil {
                    pending.appendText(piece, of: String(cString: name), isStart: offset == 0)
                } else {
                    pending.appendFile(piece)
                }
                return .YES
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    var declaresOversizedBody: Bool { declaredLength ?? 0 > Self.mostBytes }

    /// False when the connection is to be dropped.
    func read(_ bytes: UnsafePointer<CChar>?, count: Int) -> Bool {
        counts.all += count
        if let parser { _ = mhd.MHD_post_process(parser, bytes, count) }
        return counts.all <= Self.mostBytes
    }

    /// Frees the parser, which only then delivers the last value.
    func finishReading() -> WebRequest {
        guard let parser else { return request }
        self.parser = nil
        _ = mhd.MHD_destroy_post_processor(parser)
        for field in fields {
            request.fields[field.name, default: []].append(String(decoding: field.value, as: UTF8.self))
        }
        fields = []
        if counts.file > 0 { request.upload = counts.file > limits.file ? .tooLarge : .file(file) }
        return request
    }

    func send(_ response: Response) -> MHD_Result {
        // A form's answer is sent whatever it takes, since its change has been made.
        if response.body.count > BodyBudget.smallBody, request.method == .get {
            reservation = budget.reserve(response.body.count, for: .client(address: request.client))
            guard reservation != nil else { return send(.busy) }
        }
        self.response.withLock { $0 = nil }
        guard let reply = makeReply(from: response) else { return .NO }
        defer { mhd.MHD_destroy_response(reply) }
        for (name, value) in response.headers { _ = mhd.MHD_add_response_header(reply, name, value) }
        return mhd.MHD_queue_response(connection, UInt32(response.status), reply)
    }

    /// Nil for a body that comes in chunks.
    private var declaredLength: Int? {
        guard mhd.header("Transfer-Encoding", of: connection) == nil else { return nil }
        return mhd.header("Content-Length", of: connection).flatMap { Int($0) } ?? 0
    }

    private func makeRoomForBody(asking console: Console) {
        let length = declaredLength ?? .max
        guard length > BodyBudget.smallBody else {
            limits = BodyLimits(text: BodyBudget.smallBody, file: BodyBudget.smallBody)
            return
        }
        guard let (owner, wanted) = console.bodyLimits(for: request) else { return }
        reservation = budget.reserve(min(length, wanted.text + wanted.file), for: owner)
        guard reservation != nil else {
            request.isOverBudget = true
            return
        }
        limits = wanted
        // Growing by doubling would take more than was reserved.
        file.reserveCapacity(min(length, wanted.file))
    }

    private func makeReply(from response: Response) -> OpaquePointer? {
        guard let file = response.file else {
            return response.body.withUnsafeBytes {
                mhd.MHD_create_response_from_buffer(
                    $0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
            }
        }
        // libmicrohttpd closes the descriptor that it is given.
        let descriptor = fcntl(file.descriptor, F_DUPFD_CLOEXEC, 0)
        return descriptor < 0 ? nil : mhd.MHD_create_response_from_fd64(UInt64(file.size), descriptor)
    }

    private func appendText(_ piece: UnsafeRawBufferPointer, of name: String, isStart: Bool) {
        // A value can be announced with no bytes, and then again with its first.
        let continues = fields.last.map { $0.name == name && (!isStart || $0.value.isEmpty) } ?? false
        counts.text += piece.count + (continues ? 0 : name.utf8.count)
        guard counts.text <= limits.text, fields.count < Self.mostFields, !request.isTooLarge else {
            request.isTooLarge = true
            fields = []
            return
        }
        if continues { fields[fields.count - 1].value += piece } else { fields.append((name, Array(piece))) }
    }

    private func appendFile(_ piece: UnsafeRawBufferPointer) {
        counts.file += piece.count
        if counts.file <= limits.file { file.append(contentsOf: piece) } else { file = Data() }
    }
}

extension WebRequest {
    /// Reads a request's line and headers.
    init(_ connection: OpaquePointer, mhd: LibMicroHTTPD, method: String, path: String, cookieNames: [String]) {
        self.init(method: method == "HEAD" ? .get : Method(rawValue: method), path: path)
        host = mhd.header("Host", of: connection)?.lowercased() ?? ""
        acceptedLanguages = mhd.header("Accept-Language", of: connection) ?? ""
        sessionToken = cookieNames.compactMap { mhd.MHD_lookup_connection_value(connection, .COOKIE_KIND, $0) }.first
            .map { String(cString: $0) }
        _ = withUnsafeMutablePointer(to: &query) { query in
            mhd.MHD_get_connection_values(
                connection, .GET_ARGUMENT_KIND,
                { context, _, name, value in
                    guard let query = context?.assumingMemoryBound(to: [String: String].self), let name else {
                        return .NO
                    }
                    query.pointee[String(cString: name)] = value.map { String(cString: $0) } ?? ""
                    return .YES
                }, query)
        }
        client = isport_mhd_peer(mhd, connection).flatMap(ListeningSocket.name(of:))?.host ?? ""
        // Only a proxy on this machine is trusted to give the client's address.
        if isFromThisMachine,
            let forwarded = mhd.header("X-Forwarded-For", of: connection)?.split(whereSeparator: ", ".contains).last
        {
            client = String(forwarded.prefix(64))
        }
    }
}

extension LibMicroHTTPD {
    fileprivate func header(_ name: String, of connection: OpaquePointer) -> String? {
        MHD_lookup_connection_value(connection, .HEADER_KIND, name).map { String(cString: $0) }
    }
}
