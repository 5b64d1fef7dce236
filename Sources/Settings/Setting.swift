import Sport
import Wording

/// The definition of one setting: its name, format, default and help.
package struct Setting<Value: Sendable>: SettingRow {
    package let name: String
    package let help: SettingHelp
    let format: SettingFormat<Value>
    /// The default, which may depend on other settings.
    let fallback: @Sendable (Settings) -> Value

    init(
        _ name: String, _ format: SettingFormat<Value>, help: SettingHelp,
        default fallback: @escaping @Sendable (Settings) -> Value
    ) {
        self.name = name
        self.format = format
        self.help = help
        self.fallback = fallback
    }

    package init(_ name: String, _ format: SettingFormat<Value>, default value: Value, help: SettingHelp) {
        self.init(name, format, help: help) { _ in value }
    }

    /// The same setting with fewer valid values, for one whose choices are passed in.
    func restricted(to format: SettingFormat<Value>) -> Setting { Setting(name, format, help: help, default: fallback) }

    package var shape: ValueShape { format.shape }
    package var choices: [String] { format.choices }
    package var rule: ValueRule { format.rule }

    package func problem(with text: String) -> String? {
        text.isEmpty || format.read(text) != nil ? nil : "must be \(format.expectation)"
    }

    package func text(in settings: Settings) -> String { format.write(settings[self]) }

    package func defaultText(in settings: Settings) -> String { format.write(settings.defaultValue(of: self)) }

    package func givenText(in settings: Settings) -> String { settings.givenText(ofSettingNamed: name) }
}

/// A setting of any type, as the file and the `config` command see it.
package protocol SettingRow: Sendable {
    var name: String { get }
    var help: SettingHelp { get }
    var shape: ValueShape { get }
    /// Every value that it can take, where they are few; otherwise empty.
    var choices: [String] { get }
    var rule: ValueRule { get }
    /// Why `text` is invalid; nil when it is valid.
    func problem(with text: String) -> String?
    /// The value in force, written in the standard way.
    func text(in settings: Settings) -> String
    /// The value that it would have if it were not set.
    func defaultText(in settings: Settings) -> String
    /// The value as it was typed; empty when the default is in force.
    func givenText(in settings: Settings) -> String
}

/// A setting's one line of help, in English.
package enum SettingHelp: Equatable, ExpressibleByStringLiteral, CustomStringConvertible, Sendable {
    case text(String)
    /// These two are translated once for all providers.
    case providerAddress(provider: String)
    case providerKey(site: String)

    package init(stringLiteral text: String) { self = .text(text) }

    package var description: String {
        switch self {
        case .text(let text): text
        case .providerAddress(let provider): "Where \(provider) answers"
        case .providerKey(let site): "The key of your \(site) account"
        }
    }
}

/// What the text of a value may hold, which decides where a comment starts and whether it may be repeated.
package enum ValueShape: Sendable {
    case word, prose, list, address, secret
}

package struct SettingsError: Error, Equatable, CustomStringConvertible {
    package let description: String
    /// The choice of leagues, if that is what is wrong, so that the console can say why in its own language.
    package let refusedLeagues: LeagueCatalogue?

    package init(_ description: String, refusedLeagues: LeagueCatalogue? = nil) {
        self.description = description
        self.refusedLeagues = refusedLeagues
    }
}
