import Club

extension EnglishConsole {
    var importFixtures: String { "Import fixtures" }
    var importFixturesDetail: String { "From a spreadsheet or the league’s calendar" }
    var importFixturesNote: String {
        "A CSV sheet with a date, a time, home, away, a competition and perhaps the score, or an iCalendar file. Nothing is removed, and you see the changes before they are saved."
    }
    var importTheTable: String { "Import the league’s table" }
    var importTableNote: String {
        "A sheet with the columns team, played and points, and perhaps the goals. It replaces the figures that were entered before."
    }
    var pastedCells: String { "Or paste cells from a spreadsheet" }
    var calendarAddress: String { "Or the address of the league’s calendar" }
    var calendarAddressHint: String { "It is read again every day" }
    var readDaily: String { "Calendars read daily" }
    var columns: String { "Columns" }
    var chooseTheColumns: String { "The headings do not say which column is which. Choose them below." }
    var bothTeams: String { "Both teams" }
    var showAgain: String { "Update the preview" }
    var answerTheQuestions: String { "Nothing was saved. Answer the questions first." }
    var previewChanged: String {
        "Something has changed since the preview, so nothing was saved. These are the changes now."
    }
    var someRowsAreUnreadable: String { "Some rows cannot be read. Correct the sheet, or leave them out." }
    var leaveThoseOut: String { "Leave those rows out" }
    var nothingToChange: String { "There is nothing to change." }
    var newRows: String { "New" }
    var movedRows: String { "Moved" }
    var changedRows: String { "Changed" }
    var unchangedRows: String { "Unchanged" }
    var newTeams: String { "New teams" }
    var newCompetitions: String { "New competitions" }
    var newOwnTeam: String { "Our team" }
    var competitionHint: String { "Leave it empty to go by the sheet" }
    var orderOfNames: String { "Which comes first in a name" }
    var firstNameFirst: String { "The first name" }
    var surnameFirst: String { "The surname" }
    var roundDown: String { "Round down" }
    var roundUp: String { "Round up" }
    var dayFirst: String { "Day, then month" }
    var monthFirst: String { "Month, then day" }

    func unusedColumns(_ names: String) -> String { "Columns that are not used: \(names)" }
    func skippedRows(_ lines: String) -> String { "Rows that are left out, as they add nothing:\n\(lines)" }
    func isNotWhole(_ figure: String) -> String { "Figures such as \(figure) must be made whole" }
    func whichLevelIs(_ name: String) -> String { "Which level is “\(name)”?" }
    func whichTeamIs(_ name: String) -> String { "Which team is “\(name)”?" }
    func isItTheSameTeam(_ name: String, in competition: String) -> String {
        "In \(competition), is “\(name)” the same squad, or another of the club’s?"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "it is not text; save the sheet as CSV"
        case .notACalendar: "it is not a whole calendar; an address starts with https:// or webcal://"
        case .noRows: "it has nothing to import"
        case .tooManyRows(let most): "it has over \(most) rows"
        case .missingColumns: "no row has the headings date, home and away"
        case .ambiguousDate(let cell, let row):
            "the date “\(cell)” in row \(row) could have the day or the month first, and the other dates do not settle it"
        case .strayCells(let row): "row \(row) has more cells than there are headings"
        case .noName(let row): "row \(row) has no name"
        case .longName(let most, let row): "a name in row \(row) is over \(most) characters"
        case .repeatedName(let name, let row): "row \(row) has \(name) again"
        case .notACount(let cell, let range, let row):
            "row \(row) has “\(cell)”; \(wholeNumber(in: range)), in digits alone"
        case .notADate(let cell, let row): "row \(row) has the date “\(cell)”; \(notADate)"
        case .notATime(let cell, let row): "row \(row) has the time “\(cell)”; \(notATime)"
        case .notAScore(let cell, let row): "row \(row) has the score “\(cell)”; \(notAScore)"
        case .notTwoTeams(let cell, let row): "row \(row) does not name two teams: “\(cell)”"
        case .otherLevel(let name, let row): "\(name), in row \(row), is not on one of your levels"
        case .unknownZone(let name): "its time zone “\(name)” is not known"
        }
    }
}
