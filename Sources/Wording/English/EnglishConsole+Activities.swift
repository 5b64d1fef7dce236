import Club

extension EnglishConsole {
    var newOne: String { "New" }
    var newActivity: String { "New activity" }
    var editActivity: String { "Edit the activity" }
    var noActivities: String { "Nothing is planned for your levels yet." }
    var onNoLevel: String { "You are on no level, so there is nothing to show. Ask an administrator." }
    var isOver: String { "This activity is over." }
    var onTheWall: String { "On the wall" }
    var share: String { "Share" }
    var noTownFound: String { "There is no weather, as no town was found. End the place with a comma and its town." }
    var kind: String { "Kind" }
    var title: String { "Title" }
    var date: String { "Date" }
    var from: String { "From" }
    var lastDay: String { "Last day, if later" }
    var until: String { "Until" }
    var repeatsWeekly: String { "Repeats every week" }
    var repeatsUntil: String { "Repeats until" }
    var mayBeEmpty: String { "Leave it empty to go on" }
    var place: String { "Place" }
    var placeHint: String { "Optional. End with the town for its weather: Lido, Como" }
    var details: String { "Description" }
    var picture: String { "Picture" }
    var pictureHint: String { "Optional. Where and when it was taken are removed" }
    var chooseThePictureAgain: String { "Choose the picture again: a browser does not keep it" }
    var notAPicture: String { "not a JPEG, PNG, WebP or GIF picture" }
    var tooManyPixels: String { "it has more than 13 megapixels, or is too long" }
    var damagedPicture: String { "the file is damaged" }
    var removePicture: String { "Remove the current picture" }
    var showOnTheWall: String { "Show on the wall" }
    var wallIsPublic: String { "Anyone in the room sees its title, picture, time and place" }
    var notADate: String { "use a date such as 2026-03-14" }
    var notATime: String { "use a time such as 15:30" }
    var isPast: String { "that is already over" }
    var isBeforeTheStart: String { "that is before the first day" }
    var longerThanAWeek: String { "a weekly activity lasts a week at most" }
    var endNeedsStart: String { "an end needs a start" }
    var endsBeforeItStarts: String { "that is not after the start; past midnight, give the last day too" }
    var cancelIt: String { "Cancel it" }
    var cancelActivity: String { "Cancel the activity" }
    var cancellationWarning: String {
        "It stays on the lists, the calendars and the wall, marked as cancelled and with the reason."
    }
    var whichDates: String { "Which dates" }
    var everyDate: String { "All of them" }
    var cancelledMeanwhile: String { "Someone has removed this activity meanwhile. Saving makes a new one." }

    func unreadablePicture(_ cause: String) -> String { "it cannot be used (\(cause))" }
    func only(_ dates: String) -> String { "Only \(dates)" }
    func chanceOfRain(_ percent: Int) -> String { "rain \(percent)%" }

    func source(of weather: Weather) -> String {
        let average = ", averaged over \(weather.days) days"
        return "Forecast for " + weather.town + (weather.days > 1 ? average : "") + "."
    }

    func headline(_ event: NotificationContent.Event, title: String) -> String {
        switch event {
        case .activityCreated: "New: " + title
        case .activityChanged: "Changed: " + title
        case .activityCancelled: "Cancelled: " + title
        case .matchCreated: "New match: \(title)"
        case .matchChanged: "Changed: \(title)"
        case .goal: "Goal! \(title)"
        case .result: "Full time: \(title)"
        case .matchCancelled, .notice, .accountWaiting, .test: title
        }
    }
}
