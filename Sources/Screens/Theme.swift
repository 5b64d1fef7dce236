import Layout

/// Colours by role.
struct Theme: Sendable {
    static let dark = Theme()

    let ground = Colour(0x0A101C)
    let card = Colour(0x141D30)
    let raised = Colour(0x202C46)
    let text = Colour(0xF4F7FB)
    let muted = Colour(0x9AA8BF)
    let live = Colour(0x2EE083)
    let pick = Colour(0xFFC53D)
    let red = Colour(0xFF5A6E)
    let blue = Colour(0x5AA9FF)

    let grass = Colour(0x11452E)
    let mownGrass = Colour(0x144E34)
    let chalk = Colour(0x45775F)
    /// For text on grass, shirts and badges.
    let white = Colour(0xFFFFFF)
    let homeShirt = Colour(0x1F6FEB)
    let awayShirt = Colour(0xC62839)
    /// For clubs whose own colour is not known. White reads on all of them.
    let clubColours = [0x1F6FEB, 0xC62839, 0x5B6577, 0x0B7A99, 0x7B3FE4, 0xB4451F, 0x12805C, 0xB83280].map {
        Colour($0)
    }
}

/// Lengths in design units that every screen shares.
enum Metrics {
    static let gap: Double = 12
    static let cardRadius: Double = 18
    static let buttonRadius: Double = 14
    /// The least height and width of anything that can be touched.
    static let target: Double = 72
    static let captionHeight: Double = 40
}
