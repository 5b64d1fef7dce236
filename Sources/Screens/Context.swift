import Kiosk
import Layout
import Wording

/// Everything that a screen is drawn from.
///
/// It is a class because every view holds it. As a struct it gave each view some 50 kB of code for copying the kiosk.
final class Context {
    enum Shape {
        case wide
        /// A small landscape panel, where a design unit is larger than its share of the screen.
        case compact
        case portrait
    }

    let kiosk: Kiosk
    let style: ScreenStyle
    let swipe: Swipe?
    /// The whole display, in design units.
    let canvas: Size
    let environment: LayoutEnvironment
    let scale: Double

    init(kiosk: Kiosk, style: ScreenStyle, swipe: Swipe?, canvas: Size, environment: LayoutEnvironment, scale: Double) {
        self.kiosk = kiosk
        self.style = style
        self.swipe = swipe
        self.canvas = canvas
        self.environment = environment
        self.scale = scale
    }

    func with(style: ScreenStyle? = nil, canvas: Size? = nil) -> Context {
        Context(
            kiosk: kiosk, style: style ?? self.style, swipe: swipe, canvas: canvas ?? self.canvas,
            environment: environment, scale: scale)
    }

    /// Whether both sides are as long as an ordinary television's.
    var isSpacious: Bool { min(canvas.width, canvas.height) >= 860 }

    /// Whether it is also as wide as one, with space for a side panel and the largest type.
    var isBroad: Bool { shape == .wide && canvas.width >= 1700 }

    func width(of text: String, style: TextStyle) -> Double { environment.width(of: text, style: style, scale: scale) }

    func lines(of paragraph: String, style: TextStyle, width: Double) -> [String] {
        environment.lines(of: paragraph, style: style, width: width, scale: scale)
    }

    /// The first of some styles in which all of a paragraph fits an area.
    func largest(of styles: [TextStyle], fitting paragraph: String, in area: Size) -> TextStyle? {
        styles.first { style in
            let lines = lines(of: paragraph, style: style, width: area.width)
            return lines.joined(separator: " ") == paragraph && Double(lines.count) * style.lineHeight <= area.height
        }
    }

    var shape: Shape {
        if canvas.width < canvas.height || canvas.width < 1100 { return .portrait }
        return canvas.height < 860 || canvas.width < 1400 ? .compact : .wide
    }
}

/// A part of the picture. Conforming gives it the context's members and the shared parts under short names.
protocol View {
    var context: Context { get }
}

extension View {
    // A `get` would copy the whole of each to read one field of it.
    var kiosk: Kiosk { _read { yield context.kiosk } }
    var words: Wording { _read { yield context.style.words } }
    var theme: Theme { _read { yield context.style.theme } }
    var shape: Context.Shape { context.shape }

    func bold(_ size: Double, _ colour: Colour? = nil) -> TextStyle {
        TextStyle(size: size, weight: .bold, colour: colour ?? theme.text)
    }
    func medium(_ size: Double, _ colour: Colour? = nil) -> TextStyle {
        TextStyle(size: size, weight: .medium, colour: colour ?? theme.muted)
    }
    func regular(_ size: Double, _ colour: Colour? = nil) -> TextStyle {
        TextStyle(size: size, weight: .regular, colour: colour ?? theme.muted)
    }
}

/// What fills the area between the header and the footer.
protocol ScreenView: View {
    func pages(in area: Size) -> Pages
}
