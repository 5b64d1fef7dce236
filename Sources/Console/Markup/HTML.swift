import Club

/// Markup that is safe by construction: only a literal in the source can hold a tag, and any text put into it is escaped.
///
///     let row: HTML = "<li title=\"\(hint)\">\(name)</li>"
///
/// Attributes are always written in double quotes.
struct HTML: ExpressibleByStringInterpolation, Sendable {
    struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var source = ""

        init(literalCapacity: Int, interpolationCount: Int) {}

        mutating func appendLiteral(_ literal: StaticString) { source += literal.description }

        /// Goes by scalars, because a combining mark would hide a `<` or a quote inside a `Character`.
        mutating func appendInterpolation(_ text: String) {
            for scalar in text.unicodeScalars {
                switch scalar {
                case "&": source += "&amp;"
                case "<": source += "&lt;"
                case ">": source += "&gt;"
                case "\"": source += "&quot;"
                case "'": source += "&#39;"
                default: source.unicodeScalars.append(scalar)
                }
            }
        }

        mutating func appendInterpolation(_ number: Int) { source += String(number) }
        mutating func appendInterpolation<Owner>(_ id: RowID<Owner>) { source += id.description }
        mutating func appendInterpolation(_ markup: HTML?) { source += markup?.source ?? "" }
        mutating func appendInterpolation(_ parts: [HTML]) { source += parts.map(\.source).joined() }

        mutating func appendInterpolation(if condition: Bool, _ markup: @autoclosure () -> HTML) {
            if condition { source += markup().source }
        }
    }

    let source: String

    init(stringLiteral literal: StaticString) { source = literal.description }
    init(stringInterpolation: StringInterpolation) { source = stringInterpolation.source }
}

extension HTML {
    /// A drawing from `icons.svg`.
    static func icon(_ name: String) -> HTML {
        #"<svg class="icon" aria-hidden="true"><use href="/assets/icons.svg#\#(name)"/></svg>"#
    }

    static func hidden(_ name: String, _ value: String) -> HTML {
        #"<input type="hidden" name="\#(name)" value="\#(value)">"#
    }

    static func button(_ label: String, style: String = "primary") -> HTML {
        #"<button class="\#(style)">\#(label)</button>"#
    }

    static func link(_ label: String, to path: String, style: String = "") -> HTML {
        #"<a class="button \#(style)" href="\#(path)">\#(label)</a>"#
    }

    /// A line of a list that leads to another page.
    static func row(_ title: String, detail: String, to path: String) -> HTML {
        #"<li><a href="\#(path)"><span><b>\#(title)</b><small>\#(detail)</small></span>\#(icon("chevron"))</a></li>"#
    }

    static func list(_ rows: [HTML]) -> HTML { "\(if: !rows.isEmpty, #"<ul class="list">\#(rows)</ul>"#)" }

    /// A list under a heading, or nothing if it has no rows.
    static func section(_ title: String, _ rows: [HTML]) -> HTML {
        "\(if: !rows.isEmpty, "<h2>\(title)</h2>\(list(rows))")"
    }

    /// A line of a list that leads nowhere, though it may have a control at its end.
    static func item(_ title: String, detail: String = "", _ control: HTML? = nil) -> HTML {
        "<li><span><b>\(title)</b><small>\(detail)</small></span>\(control)</li>"
    }

    /// Side by side.
    static func pair(_ parts: HTML?...) -> HTML { #"<div class="pair">\#(parts.compactMap { $0 })</div>"# }

    /// Links to the parts of one tab.
    static func sections(_ links: [(path: String, name: String)], current: String?) -> HTML {
        let parts = links.map { link -> HTML in
            #"<a href="\#(link.path)"\#(if: link.path == current, #" aria-current="page""#)>\#(link.name)</a>"#
        }
        return #"<div class="sections">\#(parts)</div>"#
    }

    /// Folded away under a title until it is tapped.
    static func details(_ title: String, isOpen: Bool, _ content: HTML) -> HTML {
        "<details\(if: isOpen, " open")><summary>\(title)</summary><div>\(content)</div></details>"
    }

    static func note(_ text: String) -> HTML { #"<p class="note">\#(text)</p>"# }

    static func warning(_ text: String) -> HTML { #"<p class="banner warning">\#(text)</p>"# }

    /// Says why there is nothing to show.
    static func empty(_ reason: String, icon name: String) -> HTML { #"<p class="empty">\#(icon(name))\#(reason)</p>"# }
}
