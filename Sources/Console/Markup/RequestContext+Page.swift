import Club
import FoundationEssentials
import Wording

/// The parts of the console, as the tab bar shows them. A raw value is both the path and the icon.
enum Tab: String, CaseIterable {
    case activities, ranking, football, wall, people, settings, account

    var accessLevel: AccessLevel {
        switch self {
        case .activities, .ranking: .inClub
        case .football: .approved
        case .wall: .staff
        case .people, .settings: .administrator
        case .account: .applicant
        }
    }
}

extension RequestContext {
    /// Hidden until a page that refreshes itself gets no answer.
    var outOfReachBanner: HTML {
        #"<p class="banner bad" id="out-of-reach" role="alert" hidden>\#(words.kioskIsOutOfReach)</p>"#
    }

    /// A whole page. It has the status of its form, and says at the top if that was refused.
    func page(_ title: String, in tab: Tab? = nil, form: WebForm? = nil, action: HTML? = nil, _ content: HTML)
        -> Response
    {
        let alert = form?.alert.map { alert -> HTML in #"<p class="banner bad" role="alert">\#(alert)</p>"# }
        let outcome = request.query["done"].flatMap(Outcome.init(rawValue:)).map { outcome -> HTML in
            #"<p class="banner" role="status">\#(words.describe(outcome))</p>"#
        }
        let document: HTML = """
            <!doctype html>
            <html lang="\(wording.language.rawValue)" class="\(account?.appearance?.rawValue ?? "")"><head><meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
            <meta name="color-scheme" content="light dark"><meta name="robots" content="noindex">
            <title>\(title) · \(settings[.venueName])</title>
            <link rel="icon" href="/assets/logo.svg"><link rel="stylesheet" href="/assets/console.css">
            <script src="/assets/console.js" defer></script></head>
            <body><header><a class="venue" href="/"><img src="/assets/logo.svg" alt="">\(settings[.venueName])</a>
            \(tabBar(on: tab))</header>
            <main><div class="heading"><h1>\(title)</h1>\(action)</div>\(alert ?? outcome)
            \(content)
            </main></body></html>
            """
        let response = Response(
            status: form?.status ?? 200, type: "text/html; charset=utf-8", body: Data(document.source.utf8))
        // Another site's form arrives with no cookie, and must not be able to replace the real one.
        return request.sessionToken == nil && request.method == .get
            ? settingCookie(sessionToken, on: response) : response
    }

    func errorPage(status: Int, _ explanation: String) -> Response {
        var form = form([:])
        form.refuse(explanation, status: status)
        return page(words.cannotDoThat, form: form, .link(words.backToStart, to: "/"))
    }

    /// A form that posts, with its CSRF token.
    func postForm(to path: String, style: String = "card", hasFile: Bool = false, _ content: HTML...) -> HTML {
        """
        <form class="\(style)" method="post" action="\(path)"\(if: hasFile, #" enctype="multipart/form-data""#)>\
        \(HTML.hidden("csrf", csrfToken))\(content)</form>
        """
    }

    /// A secret or a link, with a button that copies it.
    func copyable(_ text: String, id: String) -> HTML {
        """
        <div class="copyable"><code id="\(id)">\(text)</code>
        <button type="button" data-copy="\(id)" data-copied="\(words.copied)" hidden>\(words.copy)</button></div>
        """
    }

    private func tabBar(on current: Tab?) -> HTML? {
        guard account != nil else { return nil }
        let isAdministrator = accessLevel == .administrator
        let tabs = Tab.allCases.filter {
            accessLevel.includes($0.accessLevel) && (settings[.isClubEnabled] || $0.accessLevel != .inClub)
        }
        let waiting = isAdministrator ? (try? store.read { try $0.waitingCount() }) ?? 0 : 0
        let links = tabs.map { tab -> HTML in
            """
            <a href="/\(tab.rawValue)"\(if: tab == current, #" aria-current="page""#)>\(HTML.icon(tab.rawValue))\(name(of: tab))\
            \(if: tab == .people && waiting > 0, #"<b class="count" title="\#(words.waitingForApproval)">\#(waiting)</b>"#)</a>
            """
        }
        return "<nav>\(links)</nav>"
    }

    private func name(of tab: Tab) -> String {
        switch tab {
        case .activities: words.activities
        case .ranking: words.ranking
        case .football: sportsTitle
        case .wall: words.wall
        case .people: words.people
        case .settings: words.settings
        case .account: words.account
        }
    }
}

extension Response {
    /// Redirects to a page that says at its top what was just done.
    static func done(_ outcome: Outcome, at path: String) -> Response {
        .redirect(to: path, query: ["done": outcome.rawValue])
    }
}
