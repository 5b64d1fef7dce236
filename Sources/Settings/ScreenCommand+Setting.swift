import RemoteControl

extension ScreenCommand.Kind {
    /// The setting that it changes. A hub can change no other on one screen.
    package var setting: (any SettingRow)? {
        switch self {
        case .pin: Setting.pin
        case .screens: Setting.screens
        case .face: Setting.displayMode
        case .delay: Setting.delay
        case .turn: Setting.displayAngle
        case .blank: Setting.isBlank
        case .name: Setting.screenName
        case .flash, .next: nil
        }
    }
}
