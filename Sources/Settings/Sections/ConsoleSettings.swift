import FoundationEssentials

extension SettingDefinitions {
    /// `[console]`
    static let console: [any SettingRow] = [
        Setting.consoleListen, Setting.consoleURL, Setting.consoleCertificate, Setting.consoleKey,
    ]
}

extension Setting where Value == Endpoint? {
    package static let consoleListen: Self = Self(
        "console.listen", .endpointOrOff, default: Endpoint(text: "127.0.0.1:8080"),
        help: "Where the console answers: 0.0.0.0:8080 lets phones in; or off")
}

extension Setting where Value == String? {
    package static let consoleURL: Self = Self(
        "console.url", SettingFormat.origin.optional, default: nil,
        help: "The console's address in links and QR codes; empty to work it out")
    package static let consoleCertificate: Self = Self(
        "console.tls_certificate", SettingFormat.prose.optional, default: nil,
        help: "A PEM file of certificates, with which the console speaks HTTPS")
    package static let consoleKey: Self = Self(
        "console.tls_key", SettingFormat.prose.optional, default: nil,
        help: "The PEM file of its private key; empty if that is in the same file")
}

extension SettingFormat where Value == Endpoint? {
    fileprivate static let endpointOrOff: Self = Self(
        expectation: "an IP address and a port, such as 0.0.0.0:8080, or off", rule: .like("0.0.0.0:8080"),
        read: { text in
            SettingFormat<Bool>.yesOrNo.read(text) == false ? .some(nil) : Endpoint(text: text).map { .some($0) }
        },
        write: { $0?.description ?? "off" })
}

extension SettingFormat where Value == String {
    /// The console's pages link from the root, so it cannot live under a path.
    fileprivate static let origin: Self = Self(
        expectation: "an address with no path, such as https://club.example.org",
        rule: .like("https://club.example.org"), shape: .address,
        read: { text in
            guard let url = address.read(text).flatMap({ URLComponents(string: $0) }), ["", "/"].contains(url.path),
                url.user == nil
            else { return nil }
            return String(text.dropLast(url.path.count)).lowercased()
        })
}
