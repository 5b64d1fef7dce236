import Layout
import Settings
import Sport

/// Colours by role. Every colour for text reads on `ground`, `card` and `raised`, and so `ground` reads on it as a fill.
package struct Theme: Sendable {
    let ground: Colour
    let card: Colour
    let raised: Colour
    /// The wall's strip.
    let strip: Colour
    let text: Colour
    let muted: Colour
    let live: Colour
    /// What is chosen, and the venue's accent.
    let pick: Colour
    let red: Colour
    let blue: Colour

    let yellowCard = Colour(0xFFC53D)
    let grass = Colour(0x11452E)
    let mownGrass = Colour(0x144E34)
    let chalk = Colour(0x45775F)
    /// For text on grass and shirts.
    let white = Colour(0xFFFFFF)
    /// What stands for the two sides: in bars, and on the pitch. The wall's face has the teams' own here.
    var sides: Sides<Colour>
    var shirts = Sides(home: Colour(0x1F6FEB), away: Colour(0xC62839))
    /// For clubs whose own colour is not known.
    let clubColours = [
        0x1F6FEB, 0xC62839, 0x5B6577, 0x0B7A99, 0x7B3FE4, 0xB4451F, 0x12805C, 0xB83280, 0x1E3A8A, 0x8A6A00, 0x7A1F3D,
        0x3F7D20, 0xE8590C,
    ].map {
        Colour($0)
    }

    /// An accent that would not read is moved towards the text colour until it does.
    package init(_ name: ThemeName = .dark, accent: UInt32? = nil) {
        func colour(dark: UInt32, light: UInt32) -> Colour { Colour(name == .dark ? dark : light) }
        let raised = colour(dark: 0x202C46, light: 0xDCE3EE)
        let text = colour(dark: 0xF4F7FB, light: 0x101828)
        self.raised = raised
        self.text = text
        ground = colour(dark: 0x0A101C, light: 0xEDF1F7)
        card = colour(dark: 0x141D30, light: 0xFFFFFF)
        strip = colour(dark: 0x05080F, light: 0xFFFFFF)
        muted = colour(dark: 0x9AA8BF, light: 0x4E5B73)
        live = colour(dark: 0x2EE083, light: 0x086B3C)
        red = colour(dark: 0xFF5A6E, light: 0xB8142C)
        blue = colour(dark: 0x5AA9FF, light: 0x1456C0)
        let wanted = Colour(accent ?? name.accent)
        pick = wanted.moved(towards: text) { $0.contrast(with: raised) >= 4.5 }
        sides = Sides(home: blue, away: red)
    }
}
