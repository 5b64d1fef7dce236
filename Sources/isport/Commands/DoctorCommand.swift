import FoundationEssentials
import Settings

enum DoctorCommand: Subcommand {
    static let name = "doctor"
    static let summary = "Check the settings, display, fonts, clock, storage and providers, and say how to fix each"
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let (app, settings) = try readSettings(arguments)
        let doctor = Doctor(app)
        let display = doctor.display()
        let machine = [doctor.clock(), doctor.storage()]
        // With settings that cannot be read, there is no telling which console and providers were meant.
        let services =
            settings.remedy == nil
            ? [doctor.console(), doctor.notifications()].compactMap { $0 } : []
        let providers = settings.remedy == nil ? try doctor.providers() : (findings: [], stories: [])
        // The providers' replies have told what the plans are.
        let allowances = settings.remedy == nil ? doctor.allowances() : []
        let findings =
            [settings, display, doctor.fonts(for: providers.stories)] + machine + services + allowances
            + providers.findings
        let rows = findings.flatMap { finding in
            [[finding.remedy == nil ? "ok" : "FIX", finding.check, finding.state]]
                + (finding.remedy.map { [["", "", $0]] } ?? [])
        }
        try arguments.output(
            json: findings.map {
                ["check": $0.check, "ok": $0.remedy == nil, "state": $0.state, "remedy": $0.remedy] as JSON
            },
            orText: TextTable(rows))
        let faulty = findings.filter { $0.remedy != nil }.map(\.check).joined(separator: ", ")
        if settings.remedy != nil { throw SettingsError("to fix: \(faulty)") }
        if !faulty.isEmpty { throw Failure("to fix: \(faulty)") }
    }

    private static func readSettings(_ arguments: Arguments) throws -> (Dependencies, Finding) {
        do {
            let app = try arguments.dependencies()
            try app.configuration.checkLeagues()
            let isShutOut =
                FileManager.default.fileExists(atPath: "/etc/isport")
                && !FileManager.default.isReadableFile(atPath: "/etc/isport")
            let noFile =
                isShutOut
                ? "the defaults; use sudo to check the service's"
                : "the defaults, as there is no \(arguments.settingsPath)"
            return (app, Finding("settings", app.settingsStore.hasFile ? arguments.settingsPath : noFile))
        } catch let mistake as SettingsError {
            let remedy = "Correct that, by hand or with 'isport config set KEY VALUE'."
            return (try arguments.dependencies(with: nil), Finding("settings", mistake.description, remedy: remedy))
        }
    }
}
