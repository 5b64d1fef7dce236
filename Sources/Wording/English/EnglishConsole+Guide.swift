extension EnglishConsole {
    var guide: String { "Guide" }
    var guideNote: String { "What is on here, and on which television" }
    var guideIsLeftOut: String { "The guide is not among this wall’s screens. It can be added under Screens." }
    var addAMatch: String { "Add a match" }
    var addAnEvent: String { "Add an event" }
    var eventKindHint: String { "Such as Boxing, or Quiz night" }
    var isTooFarAhead: String { "that is more than a year away" }
    var everyMatchOf: String { "Every match of these teams" }
    var forCustomers: String { "For customers" }
    var forCustomersNote: String { "A page, a calendar and a sheet to print" }
    var someListingsClash: String { "Some of these clash. Each is marked below." }
    var television: String { "Television" }
    var anotherTelevision: String { "Another television" }
    var televisionHint: String { "Such as Big screen. It needs no kiosk" }
    var channel: String { "Channel" }
    var showWithSound: String { "With sound" }
    var sheetToPrint: String { "Sheet to print" }
    var print: String { "Print" }

    func atMost(places: Int) -> String { "choose at most \(places)" }
    func guideHolds(_ most: Int) -> String { "The guide holds only the next \(most)." }
    func clash(with other: String, on place: String) -> String { "Clashes with \(other) on \(place)" }
    func soundClash(with other: String) -> String { "\(other) has sound at the same time" }
}
