/// Every setting there is: those in `Sections/`, and the providers' own, which are passed in.
package struct SettingDefinitions: Sendable {
    /// In the order in which they are listed.
    package let rows: [any SettingRow]
    package let providers: [ProviderSettings]
    /// The names of the screens that can take part in the rotation, in their usual order.
    let rotatingScreens: [String]
    /// In both lists the first is the default.
    let scoresProviders: [ProviderSettings]
    let newsProviders: [ProviderSettings]

    package init(providers: [ProviderSettings], rotatingScreens: [String]) {
        self.providers = providers
        self.rotatingScreens = rotatingScreens
        scoresProviders = providers.filter { $0.scores != nil }
        newsProviders = providers.filter { $0.newsRefresh != nil }
        let sections: [[any SettingRow]] = [
            Self.venue,
            Self.scores(providers: scoresProviders.map(\.id)),
            scoresProviders.flatMap(\.rows),
            Self.news(providers: newsProviders.map(\.id)),
            providers.filter { $0.scores == nil }.flatMap(\.rows),
            Self.odds(providers: providers.filter(\.hasPrices).map(\.id)),
            Self.betting,
            Self.display(screens: rotatingScreens),
            Self.machine,
            Self.console,
            Self.club,
            Self.fleet,
        ]
        rows = Array(sections.joined())
    }

    package func row(named name: String) throws(SettingsError) -> any SettingRow {
        let name = name.lowercased()
        guard let row = rows.first(where: { $0.name == name }) else {
            let hint = name.suggestion(among: rows.map(\.name))
            throw SettingsError(
                "there is no setting '\(name)'" + (hint.isEmpty ? "; 'isport config list' names them all" : hint))
        }
        return row
    }

    /// The named setting, provided that `text` is a valid value for it.
    func row(named name: String, accepting text: String) throws(SettingsError) -> any SettingRow {
        let row = try row(named: name)
        guard let problem = row.problem(with: text) else { return row }
        let mayHoldAKey = [.secret, .address].contains(row.shape)
        throw SettingsError("\(row.name) \(problem)" + (mayHoldAKey ? "" : ", not \(text.debugDescription)"))
    }
}
