import Synchronization

/// The settings in force in this program. It makes one change at a time, and tells its listeners of each.
///
///     store.addListener { console.refresh() }
///     try store.save(["venue.name": "The Anchor"])
package final class SettingsStore: Sendable {
    /// Refuses settings that are each valid but do not work. It is given the names of those being saved, if any are.
    package typealias Check = @Sendable (Settings, _ saving: Set<String>) throws(SettingsError) -> Void

    private struct State {
        var settings: Settings
        var hasFile: Bool
        var isFileValid: Bool
        var fromHub: [String: String] = [:]
        var listeners: [@Sendable () -> Void] = []
    }

    package let source: SettingsSource
    private let lastGoodPath: String?
    private let check: Check
    private let state: Mutex<State>
    /// Held across the disk's work, which readers of `current` need not wait for.
    private let fileLock = Mutex(())

    /// `isFileValid` is false when `settings` came from the copy at `lastGoodPath`. With no such path no copy is kept.
    package init(
        _ settings: Settings, from source: SettingsSource, hasFile: Bool, isFileValid: Bool = true,
        lastGoodPath: String? = nil, check: @escaping Check = { _, _ in }
    ) {
        self.source = source
        self.lastGoodPath = lastGoodPath
        self.check = check
        state = Mutex(State(settings: settings, hasFile: hasFile, isFileValid: isFileValid))
    }

    package var current: Settings { state.withLock { $0.settings } }
    package var hasFile: Bool { state.withLock { $0.hasFile } }
    /// False while the file has a mistake, and earlier settings are in force.
    package var isFileValid: Bool { state.withLock { $0.isFileValid } }

    /// The listener is called after each change, on the thread that made it.
    package func addListener(_ listener: @escaping @Sendable () -> Void) {
        state.withLock { $0.listeners.append(listener) }
    }

    /// Takes a hub's values as the defaults, from now on.
    @discardableResult
    package func inherit(_ values: [String: String]) -> Settings {
        let settings = fileLock.withLock { _ in
            let settings = current.inheriting(values)
            state.withLock { state in
                state.fromHub = values
                state.settings = settings
            }
            return settings
        }
        tellListeners()
        return settings
    }

    /// Reads the file again. If it has a mistake, the settings stay as they were.
    package func reload() throws(SettingsError) -> Settings {
        defer { saveLastGoodCopy() }
        return try change { () throws(SettingsError) in
            do throws(SettingsError) {
                let file = try source.file(isRequired: hasFile)
                return (try checked(file, saving: []), file != nil)
            } catch {
                state.withLock { $0.isFileValid = false }
                throw error
            }
        }
    }

    /// Saves values by their settings' names, all or none. It writes nothing that would stop the next start.
    ///
    /// A list keeps what another program has added to it or taken from it since the file was last read.
    @discardableResult
    package func save(_ changes: [String: String]) throws(SettingsError) -> Settings {
        try change { () throws(SettingsError) in
            let settings = try SettingsFile.change(at: source.path, isRequired: hasFile) { file throws(SettingsError) in
                let onDisk = (try? self.settings(with: file)) ?? current
                for row in source.definitions.rows {
                    guard let text = changes[row.name] else { continue }
                    let merged = (row as? Setting<[String]>)?.merging(text, editedFrom: current, into: onDisk)
                    try file.set(row.name, to: merged ?? text, among: source.definitions)
                }
                return try checked(file, saving: Set(changes.keys))
            }
            return (settings, true)
        }
    }

    /// Copies the file to `lastGoodPath`, if it is valid and differs from the copy.
    package func saveLastGoodCopy() {
        guard let lastGoodPath, isFileValid, let file = try? source.file(isRequired: true),
            (try? source.settings(with: file)) != nil, (try? SettingsFile.read(path: lastGoodPath))?.text != file.text
        else { return }
        try? SettingsFile(path: lastGoodPath, text: file.text).write()
    }

    private func settings(with file: SettingsFile?) throws(SettingsError) -> Settings {
        try source.settings(with: file).inheriting(state.withLock { $0.fromHub })
    }

    private func checked(_ file: SettingsFile?, saving names: Set<String>) throws(SettingsError) -> Settings {
        let settings = try settings(with: file)
        try check(settings, names)
        return settings
    }

    private func change(_ body: () throws(SettingsError) -> (settings: Settings, hasFile: Bool)) throws(SettingsError)
        -> Settings
    {
        let settings = try fileLock.withLock { _ throws(SettingsError) in
            let new = try body()
            state.withLock { state in
                state.settings = new.settings
                state.hasFile = new.hasFile
                state.isFileValid = true
            }
            return new.settings
        }
        tellListeners()
        return settings
    }

    private func tellListeners() {
        for listener in state.withLock({ $0.listeners }) { listener() }
    }
}

extension Setting<[String]> {
    /// The list in `latest`, with the changes that `text` makes to the one in `old`. Nil if those two are the same.
    fileprivate func merging(_ text: String, editedFrom old: Settings, into latest: Settings) -> String? {
        let before = old[self]
        guard before != latest[self], let edited = format.read(text) else { return nil }
        let kept = latest[self].filter { edited.contains($0) || !before.contains($0) }
        return format.write(kept + edited.filter { !before.contains($0) && !kept.contains($0) })
    }
}
