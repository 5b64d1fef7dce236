final class Spanish: Translation {
    var isoCode: String { "es" }
    var ownName: String { "Español" }
    var newsFeeds: [String] {
        [
            "https://feeds.as.com/mrss-s/pages/as/site/as.com/section/futbol/portada/",
            "https://www.mundodeportivo.com/feed/rss/futbol",
        ]
    }
    var csvSeparator: Character { ";" }
    let console: any ConsoleTranslation = SpanishConsole()
}

final class SpanishConsole: ConsoleTranslation {}
