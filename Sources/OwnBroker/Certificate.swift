import CGnuTLS
import Core

extension LibGnuTLS: SharedLibrary {}

/// A new self-signed certificate and its key, as PEM.
///
/// It holds for all time, since a screen has no clock until it has reached its hub. It names no host, since a screen
/// trusts this one certificate at whatever address the router gives the hub.
struct Certificate {
    let text: String
    let key: String

    init() throws {
        let tls = try LibGnuTLS.load()
        func check(_ status: Int32) throws {
            guard status < 0 else { return }
            let cause = tls.gnutls_strerror(status).map { String(cString: $0) } ?? "error \(status)"
            throw BrokerError("cannot make the hub's certificate: \(cause)")
        }
        func exported(by export: (UnsafeMutableRawPointer, inout Int) -> Int32) throws -> String {
            var bytes = [UInt8](repeating: 0, count: 4096)
            var count = bytes.count
            try check(export(&bytes, &count))
            return String(decoding: bytes.prefix(count), as: UTF8.self)
        }

        var privateKey: gnutls_x509_privkey_t?
        try check(tls.gnutls_x509_privkey_init(&privateKey))
        defer { tls.gnutls_x509_privkey_deinit(privateKey) }
        try check(tls.gnutls_x509_privkey_generate(privateKey, GNUTLS_PK_ECDSA, 256, 0))

        var certificate: gnutls_x509_crt_t?
        try check(tls.gnutls_x509_crt_init(&certificate))
        defer { tls.gnutls_x509_crt_deinit(certificate) }
        try check(tls.gnutls_x509_crt_set_version(certificate, 3))
        try check(tls.gnutls_x509_crt_set_serial(certificate, [1 as UInt8], 1))
        try check(tls.gnutls_x509_crt_set_dn(certificate, "CN=iSport hub", nil))
        try check(tls.gnutls_x509_crt_set_activation_time(certificate, 0))
        try check(tls.gnutls_x509_crt_set_expiration_time(certificate, -1))
        try check(tls.gnutls_x509_crt_set_key(certificate, privateKey))
        try check(tls.gnutls_x509_crt_sign2(certificate, certificate, privateKey, GNUTLS_DIG_SHA256, 0))

        text = try exported { tls.gnutls_x509_crt_export(certificate, GNUTLS_X509_FMT_PEM, $0, &$1) }
        key = try exported { tls.gnutls_x509_privkey_export(privateKey, GNUTLS_X509_FMT_PEM, $0, &$1) }
    }
}
