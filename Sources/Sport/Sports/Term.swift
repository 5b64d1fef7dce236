/// A word or a phrase of a sport, in every language. `%1` and `%2` stand for its values.
///
///     Term(en: "Set %1", it: "%1º set", es: "Set %1", de: "Satz %1", fr: "Set %1").with(3).text(in: "de")  // "Satz 3"
package struct Term: Sendable {
    private let en: String
    private let it: String
    private let es: String
    private let de: String
    private let fr: String
    private var values: [Term] = []

    init(en: String, it: String, es: String, de: String, fr: String) {
        self.en = en
        self.it = it
        self.es = es
        self.de = de
        self.fr = fr
    }

    /// One that is the same in every language.
    init(_ text: String) { self.init(en: text, it: text, es: text, de: text, fr: text) }

    init(figure: Int) { self.init(String(figure)) }

    package var english: String { text(in: "en") ?? en }

    /// Nil for a language that the sports have not been translated into.
    package func text(in languageCode: String) -> String? {
        let template: String? =
            switch languageCode {
            case "en": en
            case "it": it
            case "es": es
            case "de": de
            case "fr": fr
            default: nil
            }
        return values.enumerated().reduce(template) { text, value in
            text?.replacing("%\(value.offset + 1)", with: value.element.text(in: languageCode) ?? "")
        }
    }

    package func with(_ text: String) -> Term { with(Term(text)) }
    func with(_ figure: Int) -> Term { with(Term(figure: figure)) }

    /// Fills in the next value.
    func with(_ value: Term) -> Term {
        var term = self
        term.values.append(value)
        return term
    }

    /// The two, with a separator between them.
    func followed(by other: Term, after separator: String) -> Term { Term("%1\(separator)%2").with(self).with(other) }
}

/// What several sports share.
extension Term {
    static let points = Term(en: "%1 points", it: "%1 punti", es: "%1 puntos", de: "%1 Punkte", fr: "%1 points")
    static let final = Term(en: "Final", it: "Fin.", es: "Fin", de: "Ende", fr: "Fin")
    static let overtime = Term(en: "OT", it: "OT", es: "PR", de: "OT", fr: "PR")
    static let quarter = Term(en: "Q%1", it: "Q%1", es: "C%1", de: "Q%1", fr: "QT%1")
    static let endOfPeriod = Term(en: "End %1", it: "Fine %1", es: "Fin %1", de: "Ende %1", fr: "Fin %1")
    static let possession = Term(en: "Possession", it: "Possesso", es: "Posesión", de: "Ballbesitz", fr: "Possession")
    static let assists = Term(en: "Assists", it: "Assist", es: "Asistencias", de: "Assists", fr: "Passes déc.")
    static let pointsScored = Term(en: "Points", it: "Punti", es: "Puntos", de: "Punkte", fr: "Points")
    static let tackles = Term(en: "Tackles", it: "Placcaggi", es: "Placajes", de: "Tacklings", fr: "Plaquages")
    static let turnovers = Term(
        en: "Turnovers", it: "Palle perse", es: "Pérdidas", de: "Ballverluste", fr: "Ballons perdus")
}
