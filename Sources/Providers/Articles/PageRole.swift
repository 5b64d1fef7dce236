import Core

/// What an element is for, going by its tag and by the words that authors everywhere use in classes and ids.
enum PageRole {
    /// Never shown as text.
    case hidden
    /// Readers' comments, which can outweigh the article.
    case discussion
    /// Menus, captions, adverts, notices and links to other stories.
    case boilerplate
    /// Named as the article's body.
    case body
    case plain

    private static let hiddenTags: Set<String> = [
        "head", "title", "script", "style", "noscript", "template", "svg", "iframe", "button", "select", "textarea",
        "label", "video", "audio", "object",
    ]
    private static let hiddenNames = ["sr-only", "visually-hidden", "screen-reader"].map { Array($0.utf8) }
    private static let statePrefixes = ["has-", "no-", "with-", "is-", "tag-", "category-"].map { Array($0.utf8) }
    private static let boilerplateTags: Set<String> = [
        "nav", "aside", "footer", "header", "figcaption", "form", "dialog", "menu",
    ]
    private static let boilerplateRoles: Set<String> = [
        "navigation", "complementary", "banner", "contentinfo", "dialog", "alertdialog", "search",
    ]
    private static let discussionWords: Set<String> = [
        "comment", "comments", "commentlist", "commenti", "disqus", "respond", "replies",
    ]
    private static let boilerplateWords: Set<String> = [
        "ad", "ads", "adv", "nav", "menu", "meta", "tags", "bio", "cta", "more", "date", "login", "modal", "popup",
        "gdpr", "credit", "credits", "print",
        "author", "byline", "dateline", "timestamp", "footer", "masthead", "toolbar", "pagination", "teaser",
        "trending", "popular", "rail", "banner",
    ]
    private static let boilerplateStems = [
        "advert", "breadcrumb", "caption", "consent", "cookie", "copyright", "correlat", "disclaimer", "gallery",
        "navbar", "navigation", "newsletter",
        "outbrain", "paywall", "promo", "recirc", "recommend", "related", "share", "sharing", "sidebar", "signup",
        "slideshow", "sponsor", "subscri",
        "taboola",
    ]
    private static let stemsByInitial = Dictionary(grouping: boilerplateStems, by: \.utf8.first)

    init(of element: MarkupElement) {
        let attributes = element.attributes
        let style = attributes["style"].map { $0.lowercased().utf8.filter { $0 != UInt8(ascii: " ") } } ?? []
        let names = Array([attributes["class"], attributes["id"]].compactMap { $0 }.joined(separator: " ").utf8)
        let isHidden =
            attributes["hidden"] != nil || style.offset(of: Array("display:none".utf8)) != nil
            || Self.hiddenNames.contains { names.offset(of: $0) != nil }
        if Self.hiddenTags.contains(element.name) || isHidden && !["html", "body"].contains(element.name) {
            self = .hidden
            return
        }
        let words = Self.words(in: names)
        let isNamedBody = zip(words, words.dropFirst()).contains { first, second in
            ["article", "entry", "post", "story"].contains(first) && ["body", "content", "text"].contains(second)
        }
        let isBoilerplate =
            Self.boilerplateTags.contains(element.name) || Self.boilerplateRoles.contains(attributes["role"] ?? "")
            || words.contains { word in
                Self.boilerplateWords.contains(word)
                    || Self.stemsByInitial[word.utf8.first]?.contains(where: word.hasPrefix) == true
            }

        if attributes["itemprop"]?.contains("articleBody") == true {
            self = .body
        } else if ["html", "body", "main"].contains(element.name) {
            self = .plain
        } else if words.contains(where: Self.discussionWords.contains) {
            self = .discussion
        } else {
            self = isBoilerplate ? .boilerplate : isNamedBody ? .body : .plain
        }
    }

    /// Cuts `relatedLinks share_bar` into its four words, leaving out classes that give a state or a topic, such as `has-sidebar`.
    private static func words(in names: [UInt8]) -> [String] {
        var words: [String] = []
        for name in names.split(whereSeparator: { $0 <= UInt8(ascii: " ") })
        where !statePrefixes.contains(where: name.starts(with:)) {
            var word: [UInt8] = []
            var isAfterLowercase = false
            for byte in name + [0] {
                let isUppercase = (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(byte)
                let isLowercase = (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte) || byte >= 0x80
                if isUppercase ? isAfterLowercase : !isLowercase, !word.isEmpty {
                    words.append(String(decoding: word, as: UTF8.self))
                    word.removeAll(keepingCapacity: true)
                }
                if isUppercase || isLowercase { word.append(isUppercase ? byte + 0x20 : byte) }
                isAfterLowercase = isLowercase
            }
        }
        return words
    }
}
