import Club
import Testing

@Test(arguments: [
    ("Gian Luca De Finti", PersonName.Order.firstNameFirst, "Gian Luca/De Finti"),
    ("De Finti Gian Luca", .firstNameFirst, "Gian Luca/De Finti"),
    ("Maria Finta Falsi", .firstNameFirst, "Maria/Finta Falsi"),
    ("Finti Falsi Marco", .surnameFirst, "Marco/Finti Falsi"),
    ("FINTO Pino", .firstNameFirst, "Pino/FINTO"), ("Pino FINTO", .surnameFirst, "Pino/FINTO"),
    ("Pino", .surnameFirst, "Pino/"),
])
func aSurnameIsNeverTakenForAFirstName(text: String, order: PersonName.Order, parts: String) {
    let name = PersonName(text, order: order)
    #expect("\(name.first)/\(name.surname)" == parts)
}

@Test(arguments: [
    (NameStyle.short, ["Marco Fas.", "Marco Fan.", "Ugo L. 1", "Ugo L. 2", "Gina F."]),
    (.first, ["Marco 1", "Marco 2", "Ugo 1", "Ugo 2", "Gina"]),
    (.initials, ["M. F. 1", "M. F. 2", "U. L. 1", "U. L. 2", "G. F."]),
])
func twoChildrenNeverHaveOneName(style: NameStyle, shown: [String]) {
    let people = ["Marco Fasullo", "Marco Fantasia", "Ugo Li", "Ugo Lo", "Gina Finta"].map { PersonName($0) }
    let names = PublicNames(of: people + [PersonName("Finta, Gina")], in: style)
    #expect(people.map { names[$0] } == shown)
}
