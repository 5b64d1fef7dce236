import Core
import RemoteControl
import Settings
import Sport

/// Saving what is changed at the screen or by the remote. Each logs why a change will not last.
extension SettingsStore {
    enum SaveOutcome {
        case saved, overridden, failed
    }

    /// Returns whether the change will last.
    func save(_ entries: [String], to setting: Setting<[String]>) -> Bool {
        save(entries.joined(separator: ", "), as: setting) == .saved
    }

    /// Does nothing unless the settings have a pin.
    func replacePin(with match: MatchID?) {
        if current[.pin] != nil { _ = save(match?.rawValue ?? "", as: Setting.pin) }
    }

    func save(_ command: ScreenCommand) -> SaveOutcome {
        command.kind.setting.map { save(command.value, as: $0) } ?? .saved
    }

    private func save(_ text: String, as setting: any SettingRow) -> SaveOutcome {
        do {
            guard let overrider = try save([setting.name: text]).overrider(of: setting) else { return .saved }
            Log.write("\(setting.name) is saved, but \(overrider) overrides it")
            return .overridden
        } catch {
            Log.write("\(setting.name): \(error)")
            return .failed
        }
    }
}
