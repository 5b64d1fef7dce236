import HubApp

enum HubCommand: Subcommand {
    static let name = "hub"
    static let summary = "Ask the providers once for many screens, and publish to the MQTT broker in fleet.broker"
    static let options: [Option] = []

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies(isHubCommand: true)
        app.logOverspending()
        Maintenance.start(app)
        try HubLoop(app.hub()).run()
    }
}
