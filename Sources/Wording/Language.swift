/// A language that the kiosk and the console can be shown in.
///
/// To add one, copy the `Italian` folder, translate it, and add it to `allCases` and to `Term`.
package struct Language: CaseIterable, RawRepresentable, Hashable, Sendable {
    package static let allCases: [Language] = [
        .english,
        Language(Italian()),
        Language(Spanish()),
        Language(German()),
        Language(French()),
    ]

    /// The default, and the language of the commands and the log.
    package static let english: Language = Language(English())

    let translation: any Translation

    private init(_ translation: any Translation) { self.translation = translation }

    package init?(rawValue: String) {
        guard let language = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
        self = language
    }

    /// The language of a locale such as `it_IT.UTF-8`, or English when there is no translation for it.
    package init(locale: String) { self = Self.allCases.first { locale.hasPrefix($0.rawValue) } ?? .english }

    /// The first that has a translation in an Accept-Language header, such as `pt-BR,es;q=0.8,en;q=0.5`.
    package init?(accepting header: String) {
        let codes = header.split(separator: ",").map { $0.drop { $0 == " " }.prefix(while: \.isLetter).lowercased() }
        guard let language = codes.lazy.compactMap(Language.init(rawValue:)).first else { return nil }
        self = language
    }

    /// Every language's code, as a list for people: `en, it or es`.
    package static func codes(conjunction: String) -> String {
        let codes = allCases.map(\.rawValue)
        return "\(codes.dropLast().joined(separator: ", ")) \(conjunction) \(codes.last ?? "")"
    }

    /// The ISO 639-1 code, as in `venue.language`.
    package var rawValue: String { translation.isoCode }
    package var ownName: String { translation.ownName }
    package var newsFeeds: [String] { translation.newsFeeds }
    package var csvSeparator: Character { translation.csvSeparator }
}
