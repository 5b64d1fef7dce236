import FoundationEssentials

package enum ThemeName: String, CaseIterable, Sendable {
    case dark, light

    /// The colour of what is chosen, while `venue.accent` is not set.
    package var accent: UInt32 { self == .dark ? 0xFFC53D : 0x6424C9 }
    /// The same, as that setting is written.
    package var accentText: String { SettingFormat.colour.write(accent) }
}

/// Which of its two faces the kiosk shows.
package enum DisplayMode: String, CaseIterable, Sendable {
    /// The wall's face until somebody touches the screen or a key.
    case auto
    /// Always the wall's face.
    case tv
    /// Always the controls.
    case touch
}

package enum DisplayOutput: String, CaseIterable, Sendable {
    /// `drm` where there is no desktop and `SDL_VIDEODRIVER` is not set.
    case auto
    case drm, sdl
}

extension SettingDefinitions {
    /// `[display]`
    static func display(screens: [String]) -> [any SettingRow] {
        [
            Setting.screens.restricted(to: .list(of: .choice(screens))), Setting.secondsPerPage, Setting.promotionShare,
            Setting.displayMode, Setting.locked, Setting.pin, Setting.isBlank,
            Setting.theme, Setting.displayAngle, Setting.touchAngle, Setting.margin, Setting.fillsEveryDisplay,
            Setting.fades, Setting.moves, Setting.displayOutput, Setting.resolution, Setting.touchOutputs,
        ]
    }
}

extension Setting where Value == [String] {
    package static let screens: Self = Self(
        "display.screens", .list(of: .lowercasedWord), help: "The rotation; screens with nothing to show are skipped"
    ) { $0.definitions.rotatingScreens }
    package static let touchOutputs: Self = Self(
        "display.touch_outputs", .list(of: .prose), default: [],
        help: "The output under each touch panel, such as HDMI-A-2; empty to work it out")
}

extension Setting where Value == String? {
    package static let pin: Self = Self(
        "display.pin", SettingFormat.prose.optional, default: nil,
        help: "The id of one of today's matches to stay on; it is cleared after full time")
}

extension Setting where Value == DisplayMode {
    package static let displayMode: Self = Self(
        "display.mode", .cases, default: .auto,
        help: "auto: television graphics until it is touched; tv: never any controls; touch: always")
}

extension Setting where Value == DisplayOutput {
    package static let displayOutput: Self = Self(
        "display.output", .cases, default: .auto, help: "drm: straight to the display; sdl: through a desktop; or auto")
}

extension Setting where Value == (width: Int, height: Int)? {
    package static let resolution: Self = Self(
        "display.resolution", .resolution, default: nil,
        help: "Such as 3840x2160; empty for the display's own, up to 1920x1080")
}

extension SettingFormat where Value == (width: Int, height: Int)? {
    fileprivate static let resolution: Self = Self(
        expectation: "a size such as 1280x720", rule: .like("1280x720"),
        read: { text in
            let sides = text.split(omittingEmptySubsequences: false, whereSeparator: "xX×".contains).map {
                Int($0.trimmed) ?? 0
            }
            guard sides.count == 2, sides.allSatisfy((320...7680).contains) else { return nil }
            return .some((sides[0], sides[1]))
        },
        write: { $0.map { "\($0.width)x\($0.height)" } ?? "" })
}

extension Setting where Value == TimeInterval {
    package static let secondsPerPage: Self = Self(
        "display.seconds", .seconds(1...3600), default: 12, help: "Seconds that each page stays up")
}

extension Setting where Value == Bool {
    package static let locked: Self = Self(
        "display.locked", .yesOrNo, default: false,
        help: "The public can browse and build slips, but not quit, pause or set the delay"
    )
    package static let isBlank: Self = Self(
        "display.blank", .yesOrNo, default: false, help: "Keep the screen dark, as it is outside the venue's hours")
    package static let fillsEveryDisplay: Self = Self(
        "display.all_outputs", .yesOrNo, default: true, help: "Fill every connected display, not only the first")
    package static let fades: Self = Self(
        "display.fade", .yesOrNo, default: true, help: "Fade from one screen with controls to the next")
    package static let moves: Self = Self(
        "display.movement", .yesOrNo, help: "Wipe screens in, roll scores and slide rows; no stops fades too"
    ) { $0[.fades] }
}

extension Setting where Value == ThemeName {
    package static let theme: Self = Self("display.theme", .cases, default: .dark, help: "dark or light")
}

extension Setting where Value == Int {
    package static let promotionShare: Self = Self(
        "display.promo_share", .number(5...50, unit: "%"), default: 20,
        help: "Percent of the rotation's turns that promotions take while one is due")
    package static let displayAngle: Self = Self(
        "display.rotate", .angle, default: 0, help: "Degrees to turn the picture clockwise")
    package static let touchAngle: Self = Self(
        "display.touch_rotate", .angle, help: "The same for touch, where its driver turns it already"
    ) { $0[.displayAngle] }
    package static let margin: Self = Self(
        "display.margin", .number(0...10, unit: "%"), default: 0,
        help: "Percent to keep clear at each edge, for a television that cuts them off")
}
