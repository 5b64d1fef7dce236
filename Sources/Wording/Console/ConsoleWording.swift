/// Everything that the console says. It works as `Wording` does, from `ConsolePhrases` and `ConsoleTemplates`.
@dynamicMemberLookup
@usableFromInline
package struct ConsoleWording: Sendable {
    package let wording: Wording
    let translation: any ConsoleTranslation

    package init(_ wording: Wording) {
        self.wording = wording
        translation = wording.language.translation.console
    }

    @usableFromInline var phrases: any ConsolePhrases { translation }
    var templates: any ConsoleTemplates { translation }

    @inlinable
    package subscript<Phrase>(dynamicMember phrase: KeyPath<any ConsolePhrases, Phrase>) -> Phrase {
        phrases[keyPath: phrase]
    }
}
