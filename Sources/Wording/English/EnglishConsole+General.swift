import Club

extension EnglishConsole {
    var wall: String { "Wall" }
    var people: String { "People" }
    var settings: String { "Settings" }
    var account: String { "Account" }
    var add: String { "Add" }
    var apply: String { "Apply" }
    var copy: String { "Copy" }
    var copied: String { "Copied" }
    var edit: String { "Edit" }
    var finish: String { "Finish" }
    var next: String { "Continue" }
    var remove: String { "Remove" }
    var save: String { "Save" }
    var search: String { "Search" }
    var yes: String { "Yes" }
    var no: String { "No" }
    var checkTheFields: String { "Nothing was saved. Check the marked fields." }
    var isRequired: String { "this is needed" }
    var notInTheList: String { "that is no longer in the list" }
    var cannotDoThat: String { "That cannot be done" }
    var backToStart: String { "Back to the start" }
    var notFound: String { "There is no such page. It may have been removed." }
    var forbidden: String { "Your account is not allowed to do this." }
    var staleForm: String { "The form is out of date, or cookies are off. Go back, reload the page and try again." }
    var tooBusy: String { "Too much is being sent to the console just now. Go back and send it again in a moment." }
    var tooMuchText: String { "That is far more text than the form takes. Go back and shorten it." }
    var unknownHost: String { "The console does not answer to this name. Use its IP address, or set console.url." }

    func atMost(characters: Int) -> String { "use at most \(characters) characters" }

    func wholeNumber(in range: ClosedRange<Int>) -> String {
        "use a whole number from \(range.lowerBound) to \(range.upperBound)"
    }

    func fileTooLarge(megabytes: Int) -> String { "the file is over \(megabytes) MB" }

    func changedMeanwhile(now: String) -> String {
        "Someone else changed this meanwhile. Save again to replace theirs, which is:\n\(now)"
    }

    func failure(_ cause: String?) -> String {
        "Something went wrong on the kiosk: " + (cause ?? "its log has the cause.")
    }

    func tooManyTries(wait time: String) -> String { "Too many tries. Wait \(time)." }

    func describe(_ outcome: Outcome) -> String {
        switch outcome {
        case .saved: "Saved."
        case .savedButOverridden:
            "Saved in the file, but --set or the environment overrides it."
        case .approved: "Approved."
        case .removed: "Removed."
        case .cancelled: "Cancelled."
        case .sent: "It is on its way."
        case .seasonStarted: "The new season has begun."
        case .accountDeleted: "Your account is deleted."
        case .screenAdded: "Added. It connects in a moment."
        case .lookingForHub:
            "For ten minutes the wall shows a code to any hub that it finds. Confirm it in the hub’s console."
        }
    }

    func describe(_ error: ClubError) -> String {
        switch error {
        case .changedMeanwhile:
            "Someone else changed this meanwhile, so nothing was done. Open it again."
        case .usernameTaken: "someone already has that one"
        case .lastAdministrator:
            "The last administrator cannot go. Make someone else one first."
        case .followsTooMany(let most):
            "You can follow at most \(most). Remove one first."
        case .tooManyWaiting:
            "Too many people are waiting for approval. Ask an administrator."
        case .nameInRanking: "that name is already in the ranking"
        case .accountInRanking: "that account is already in the ranking"
        case .rankingFull:
            "A ranking holds \(Ranking.mostPlayers) people."
        case .tooManyPromotions(let most): "There can be \(most) promotions. Remove one first."
        case .tooMany(let most): "There can be at most \(most)."
        case .nameTaken: "that name is already there"
        case .hasMatches: "It has matches, in this season or an earlier one, so it stays."
        case .calledOff: "This match is called off."
        case .ageGroupInUse: "it still has people, activities or teams"
        }
    }
}
