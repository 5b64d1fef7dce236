import Core

/// The names that the public sees, of which no two are the same.
///
/// Those that the style leaves alike get up to three letters of the surname, if it shows any, or else a number:
/// `Marco Fas.` and `Marco Fan.`, but `Marco 1` and `Marco 2`.
package struct PublicNames: Sendable {
    private static let mostLetters = 3

    private let style: NameStyle
    private var byKey: [String: String] = [:]

    package init(of people: [PersonName], in style: NameStyle) {
        self.style = style
        let groups = Dictionary(grouping: people.uniqued(by: \.key)) { style.shorten($0).searchKey }
        for alike in groups.values {
            let attempts = (1...Self.mostLetters).lazy.map { letters in
                alike.map { style.shorten($0, letters: letters) }
            }
            let names =
                attempts.first { Set($0.map(\.searchKey)).count == alike.count }
                ?? zip(alike, 1...).map { "\(style.shorten($0)) \($1)" }
            for (person, name) in zip(alike, names) { byKey[person.key] = name }
        }
    }

    package subscript(name: PersonName) -> String { byKey[name.key] ?? style.shorten(name) }
}
