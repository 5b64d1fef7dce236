import FoundationEssentials
import Guide
import Wording

/// The guide for customers, who need no account: a page, a calendar and a sheet to print.
enum PublicGuidePages {
    static let path: String = "/guide"
    static let routes: [Route] = [
        .get(path, .visitor, workQueue: .customers) { try page($0.inPhonesLanguage) },
        .get(sheetPath, .visitor, workQueue: .customers) { try sheet($0.inVenueLanguage) },
        .get(calendarPath, .visitor, workQueue: .customers) { try calendar($0.inVenueLanguage) },
    ]

    private static let sheetPath = "\(path)/sheet"
    private static let calendarPath = "\(path)/calendar.ics"

    private static func page(_ context: RequestContext) throws -> Response {
        let words = context.words
        let listings = try context.publicListings().upcoming(at: context.now, in: context.calendar)
        let days = context.days(of: listings) { "<li>\(context.summary(of: $0))</li>" }
        let subscription = "webcal" + context.origin.drop { $0 != ":" } + calendarPath
        return context.page(
            context.wording.showingHere,
            """
            \(context.outOfReachBanner)
            <div id="guide" data-refresh="60">\(days)\(if: listings.isEmpty, .empty(context.wording.emptyGuide, icon: "wall"))</div>
            <div class="pair">\(HTML.link(words.calendar, to: subscription))\(HTML.link(words.sheetToPrint, to: sheetPath))</div>
            \(context.copyable(context.origin + calendarPath, id: "calendar"))
            """)
    }

    /// Paper outlasts the day, so it has dates and times, and never "Today" or "Now".
    private static func sheet(_ context: RequestContext) throws -> Response {
        let wording = context.wording
        let calendar = context.calendar
        let listings = try context.publicListings().upcoming(at: context.now, in: calendar)
        let rows = listings.map { listing -> HTML in
            """
            <tr><td>\(wording.date(of: listing, in: calendar))<b>\(wording.time(of: listing, in: calendar))</b></td>\
            <td><b>\(wording.title(of: listing))</b>\(wording.details(of: listing))</td><td>\(listing.showing.places.joined(separator: ", "))</td></tr>
            """
        }
        return context.page(
            wording.showingHere,
            action: #"<button type="button" class="primary" data-print hidden>\#(context.words.print)</button>"#,
            """
            <table class="sheet">\(rows)</table>\(if: listings.isEmpty, .note(wording.emptyGuide))
            <div class="scan">\(HTML.qrCode(context.origin + path, label: wording.guideOnYourPhone))<p>\(wording.guideOnYourPhone)</p></div>
            """)
    }

    private static func calendar(_ context: RequestContext) throws -> Response {
        let name = context.settings[.venueName]
        var file = CalendarFile(
            name: "\(name) · \(context.wording.showingHere)", source: "guide \(name)", now: context.now)
        // The past is read apart, so that it takes none of the places of what is to come.
        let past = try context.publicListings(
            within: context.now - GuideEditor.timeKept..<Guide.span(at: context.now).lowerBound)
        file.add(past + (try context.publicListings()), in: context.calendar, words: context.wording)
        return file.response
    }
}
