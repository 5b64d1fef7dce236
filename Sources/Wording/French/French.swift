final class French: Translation {
    var isoCode: String { "fr" }
    var ownName: String { "Français" }
    var newsFeeds: [String] {
        ["https://rmcsport.bfmtv.com/rss/football/", "https://www.franceinfo.fr/sports/foot.rss"]
    }
    var csvSeparator: Character { ";" }
    let console: any ConsoleTranslation = FrenchConsole()
}

final class FrenchConsole: ConsoleTranslation {}
