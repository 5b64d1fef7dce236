import Console
import Core
import Fleet
import Ingest
import Kiosk
import OwnBroker
import Polling
import Providers
import Settings
import Storage
import Updates

/// The settings, and what follows from them in this run of the program.
struct Configuration: Sendable {
    /// For the hub's account at its own broker. It is new at each start, and stored nowhere.
    private static let ownBrokerPassword = Secret.token()

    var settings: Settings
    let paths: DataPaths
    var demo: Kiosk.Options.Demo?
    /// Whether this is `isport hub`, which publishes whatever `fleet.hub` says.
    var isHubCommand = false

    var isDemo: Bool { demo != nil }
    /// Whether everything comes from a hub, and no provider is asked.
    var listensToHub: Bool { settings.namesAHub && !isHubCommand && !isDemo }
    /// Whose ids the data carries.
    var provider: String { ingestOptions(for: .command).provider }

    var databasePath: String { paths.kioskDatabase(isDemo: isDemo) }
    /// The demo that stands in on a first run leaves the real console running.
    var clubDatabasePath: String { paths.clubDatabase(isDemo: demo == .asked) }
    var storeLocation: KioskStore.Location { KioskStore.Location(path: databasePath, origin: origin(of:)) }

    /// What a kiosk or a hub may ask for.
    var kinds: Set<DataKind> {
        Set(DataKind.allCases).subtracting(settings[.bettingMode] == .off ? [.weather, .odds] : [.weather])
    }

    var seasonQuota: SeasonQuota? {
        if isDemo { return SeasonQuota(monthsPerRequest: 3, requestsPerHour: 1000) }
        if listensToHub { return SeasonQuota(monthsPerRequest: nil, requestsPerHour: 120) }
        return ProviderChoice(settings).seasonQuota
    }

    var asksProviders: Bool { !isDemo && !listensToHub }

    var broker: Broker? {
        guard let address = settings[.broker] else { return nil }
        var broker = Broker(host: address.host, port: address.port, usesTLS: address.usesTLS)
        broker.username = settings[.brokerUsername]
        broker.password = settings[.brokerPassword]
        broker.authoritiesFile = settings[.brokerAuthorities]
        broker.checksHostName = !settings.hasJoinedHub
        broker.timeout = settings[.timeout]
        return broker
    }

    /// Nil unless this is a hub with no `fleet.broker`. Its broker is no more exposed than its console.
    var ownBroker: Mosquitto.Configuration? {
        guard settings[.isHub], settings[.broker] == nil else { return nil }
        return Mosquitto.Configuration(
            folder: BrokerFolder(path: paths.ownBroker), port: settings[.ownBrokerPort],
            isLoopbackOnly: settings[.consoleListen]?.isLoopback == true && settings[.consoleURL] == nil,
            topicRoot: settings[.fleetTopic], hubPassword: Self.ownBrokerPassword)
    }

    func ingestOptions(for reader: Ingest.Reader) -> Ingest.Options {
        Ingest.Options(settings, for: reader, isDemo: isDemo)
    }

    func kioskOptions(for reader: Ingest.Reader) -> Kiosk.Options { Kiosk.Options(settings, for: reader, demo: demo) }

    /// Names the settings that a kind of data depends on, so that data stored under other settings is not shown.
    func origin(of kind: DataKind) -> String {
        listensToHub ? "hub \(settings[.fleetTopic])" : ProviderChoice(settings).origin(of: kind)
    }

    /// Whether the two would make the same requests to the same providers, or listen to the same hub.
    func hasSameSources(as other: Configuration) -> Bool {
        let sections = settings.definitions.rows.filter {
            ["news.", "network.", "fleet."].contains(where: $0.name.hasPrefix) && $0.name != Setting.screenName.name
        }
        var rows: [any SettingRow] = [
            Setting.scoresProviders, Setting.oddsProviders, Setting.leagues, Setting.scoresRefresh, Setting.sameTeams,
        ]
        rows += sections + settings.definitions.providers.flatMap(\.rows)
        if listensToHub { rows.append(Setting.isClubEnabled) }
        return kinds == other.kinds && settings.calendar == other.settings.calendar && ownBroker == other.ownBroker
            && rows.allSatisfy { $0.text(in: settings) == $0.text(in: other.settings) }
    }

    /// The demo asks for no leagues, so there a wrong one does no harm.
    func checkLeagues() throws(SettingsError) {
        if !isDemo { try ProviderChoice(settings).checkLeagues() }
    }

    func hubBroker() throws(SettingsError) -> Broker {
        if let broker { return broker }
        guard let own = ownBroker else {
            throw SettingsError("a hub needs fleet.broker, such as mqtt://localhost, or fleet.hub = yes to run its own")
        }
        var broker = Broker(host: "127.0.0.1", port: UInt16(clamping: own.port), usesTLS: true)
        broker.username = BrokerFolder.hubUser
        broker.password = Self.ownBrokerPassword
        broker.authoritiesFile = own.folder.certificatePath
        broker.checksHostName = false
        return broker
    }

    /// Refuses settings that this program could not run under. Leagues being saved must also work outside the demo.
    func check(saving names: Set<String>) throws(SettingsError) {
        let savesLeagues = names.contains(Setting.leagues.name) || names.contains(Setting.scoresProviders.name)
        if !isDemo || savesLeagues { try ProviderChoice(settings).checkLeagues() }
        if isHubCommand { _ = try hubBroker() }
    }
}

extension SettingDefinitions {
    static let all: SettingDefinitions = SettingDefinitions(
        providers: ProviderDescriptor.all.map(\.settings), rotatingScreens: Screen.usualRotation.map(\.rawValue))
}
