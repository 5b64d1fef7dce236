import Club

extension ConsoleWording {
    /// These two are declared here because methods of the same names hide them from dynamic member lookup.
    package var title: String { phrases.title }
    package var details: String { phrases.details }

    package func unreadablePicture(_ cause: String) -> String { templates.unreadablePicture(cause) }
    package func only(_ dates: String) -> String { templates.only(dates) }

    package func describe(_ weather: Weather) -> String {
        wording.outlook(weather) + (weather.chanceOfRain.map { " · " + templates.chanceOfRain($0) } ?? "")
    }

    package func source(of weather: Weather) -> String { templates.source(of: weather) }

    package func headline(_ event: NotificationContent.Event, title: String) -> String {
        templates.headline(event, title: title)
    }
}
