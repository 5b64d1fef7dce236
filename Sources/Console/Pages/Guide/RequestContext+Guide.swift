import Club
import Core
import FoundationEssentials
import Guide
import Ingest
import Sport
import Wording

/// What the guide's pages share.
extension RequestContext {
    /// With each match as the wall has it now, which is newer than its season.
    func listings(within span: Range<Date>? = nil) throws -> [Listing] {
        let stored = try store.read { try $0.listings(within: span ?? Guide.span(at: now), at: provider) }.filter {
            settings.shows($0.match)
        }
        guard stored.contains(where: { $0.match != nil }), let data = console.kiosk.data() else { return stored }
        let time = data.time(at: console.time.now())
        return stored.map { $0.updated { data.match(inGuide: $0, at: time) } }
    }

    /// Those that anybody may read, which leaves out the club's teams until an administrator says otherwise.
    func publicListings(within span: Range<Date>? = nil) throws -> [Listing] {
        let hidden = try privateTeams()
        return try listings(within: span).filter { !$0.hasTeam(among: hidden) }
    }

    /// The ids of the club's teams whose matches are kept off the public page.
    func privateTeams() throws -> Set<String> {
        Set(try store.read { try $0.clubTeams() }.filter { $0.isOwn && !$0.isPublic }.compactMap(\.team.id))
    }

    /// A heading and a list for each date. Tonight's small hours count as today.
    func days(of listings: [Listing], row: (Listing) -> HTML) -> HTML {
        let today = calendar.day(at: now)
        let byDay = Dictionary(grouping: listings) { listing in
            let start = listing.span(in: calendar).lowerBound
            return calendar.day(at: start) <= today ? today : calendar.date(at: start)
        }
        let sections = byDay.sorted { $0.key < $1.key }.map { day, listings -> HTML in
            let heading = (day == today ? "\(wording.today) · " : "") + wording.date(day)
            return #"<h2>\#(heading)</h2><ul class="list guide">\#(listings.map(row))</ul>"#
        }
        return "\(sections)"
    }

    /// Its time, what it is and where, with `more` under it. It has no score.
    func summary(of listing: Listing, more: HTML? = nil) -> HTML {
        let isOn = listing.isOn(at: now, in: calendar)
        let places = listing.showing.places.joined(separator: ", ")
        return """
            <time\(if: isOn, #" class="on""#)>\(isOn ? wording.onNow : wording.time(of: listing, in: calendar))</time>\
            <span><b>\(wording.title(of: listing))</b><small>\(wording.details(of: listing))</small>\
            \(if: !places.isEmpty, #"<small class="places">\#(places)</small>"#)\(more)</span>
            """
    }

    /// The places that the guide already names, and the screens' names.
    func knownPlaces() throws -> [String] {
        let screens = try screensOfHub().map(\.record.name).filter { $0.count <= Showing.longestName }.prefix(20)
        return try (store.read { try $0.guidePlaces() } + screens).uniqued { $0.lowercased() }.sorted()
    }
}

extension WebForm {
    mutating func show(_ showing: Showing) {
        values["places"] = showing.places
        self["sound"] = showing.hasSound ? "yes" : ""
        self["channel"] = showing.channel ?? ""
    }

    func showingControls(places: [String]) -> HTML {
        let limit: HTML = #"maxlength="\#(Showing.longestName)""#
        let offered = (places + (values["places"] ?? [])).uniqued().map { ($0, $0) }
        return """
            \(if: !offered.isEmpty, pills("places", words.television, offered, several: true))
            \(input("place", offered.isEmpty ? words.television : words.anotherTelevision, hint: words.televisionHint, limit))
            \(input("channel", words.channel, limit))\(checkbox("sound", words.showWithSound))
            """
    }

    /// A new place that differs from a known one only in letter case is that one, so that their clashes are seen.
    mutating func showing(places known: [String]) -> Showing {
        let typed = (values["places"] ?? []).map(\.asOneLine) + [line("place", limit: Showing.longestName) ?? ""]
        let places = typed.filter { !$0.isEmpty }.map { place in
            known.first { $0.lowercased() == place.lowercased() } ?? place
        }
        .uniqued()
        if places.count > Showing.mostPlaces { refuse("places", words.atMost(places: Showing.mostPlaces)) }
        if places.contains(where: { $0.unicodeScalars.count > Showing.longestName }) {
            refuse("place", words.atMost(characters: Showing.longestName))
        }
        return Showing(
            places: places, hasSound: isChecked("sound"), channel: line("channel", limit: Showing.longestName))
    }
}
