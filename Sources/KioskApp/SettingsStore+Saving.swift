import Core
import RemoteControl
import Settings
import Sport

/// Saving what is changed at the screen or by the remote. Each logs why a change will not last.
extension SettingsStore {
    enum CommandOutcome {
        case saved, overridden, failed
    }

    /// Returns whether the change will last.
    func save(_ entries: [String], to setting: Setting<[String]>) -> Bool {
        do {
            let text = entries.joined(separator: ", ")
            let saved = try save([setting.name: text])
            guard setting.text(in: saved) != text else { return true }
            Log.write("\(setting.name) is saved, but \(saved.origin(of: setting)?.description ?? "") overrides it")
        } catch {
            Log.write("\(setting.name): \(error)")
        }
        return false
    }

    /// Does nothing unless the settings have a pin.
    func replacePin(with match: MatchID?) {
        guard current[.pin] != nil else { return }
        do { try save([Setting.pin.name: match?.rawValue ?? ""]) } catch { Log.write("\(Setting.pin.name): \(error)") }
    }

    func save(_ command: ScreenCommand) -> CommandOutcome {
        guard let setting = command.kind.setting else { return .saved }
        do {
            guard let overrider = try save([setting.name: command.value]).overrider(of: setting) else { return .saved }
            Log.write("\(setting.name) is saved, but \(overrider) overrides it")
            return .overridden
        } catch {
            Log.write("\(setting.name): \(error)")
            return .failed
        }
    }
}
