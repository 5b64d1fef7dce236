final class German: Translation {
    var isoCode: String { "de" }
    var ownName: String { "Deutsch" }
    var newsFeeds: [String] {
        ["https://www.sportschau.de/fussball/index~rss2.xml", "https://newsfeed.kicker.de/news/fussball"]
    }
    var csvSeparator: Character { ";" }
    let console: any ConsoleTranslation = GermanConsole()
}

final class GermanConsole: ConsoleTranslation {}
