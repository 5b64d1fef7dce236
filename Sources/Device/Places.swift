import Core
import FoundationEssentials

/// The countries and time zones of the system's tz database.
package enum Places {
    /// By name, in English.
    package static var countries: [(code: String, name: String)] {
        rows(of: "iso3166.tab", columns: 2).map { ($0[0], $0[1]) }.sorted { $0.name < $1.name }
    }

    /// By name, each with its country's code.
    package static var zones: [(name: String, country: String)] {
        rows(of: "zone.tab", columns: 3).map { ($0[2], $0[0]) }.sorted { $0.name < $1.name }
    }

    /// The zone that is named after a city, such as `America/New_York` for `new york`.
    package static func zone(ofCity city: String) -> String? {
        let key = city.searchKey
        return zones.map(\.name).first { $0.split(separator: "/").last.map(String.init)?.searchKey == key }
    }

    static func countryCode(_ text: String) -> String? {
        let key = ["uk": "gb", "united kingdom": "gb", "usa": "us"][text.searchKey] ?? text.searchKey
        return countries.first { $0.code.lowercased() == key || $0.name.searchKey == key }?.code
    }

    private static func rows(of file: String, columns: Int) -> [[String]] {
        let text = (try? String(contentsOfFile: "/usr/share/zoneinfo/\(file)", encoding: .utf8)) ?? ""
        return text.split(separator: "\n").filter { !$0.hasPrefix("#") }.map {
            $0.split(separator: "\t").map(String.init)
        }
        .filter { $0.count >= columns }
    }
}
