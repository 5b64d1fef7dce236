import Settings

struct Option: Equatable {
    let name: String
    /// What the value is called in help; nil for a flag.
    var value: String?
    let help: String

    static let config = Option(name: "--config", value: "FILE", help: "Use this settings file")
    static let dataFolder = Option(name: "--data-dir", value: "DIR", help: "Keep the slip and the last good data here")
    static let set = Option(name: "--set", value: "KEY=VALUE", help: "Override a setting; repeats")
    static let demo = Option(name: "--demo", help: "Use the invented matchday")
    static let now = Option(name: "--now", value: "ISO8601", help: "Start the clock at this time")
    static let speed = Option(name: "--speed", value: "N", help: "Run the clock N times as fast, for trials")
    static let unattended = Option(
        name: "--unattended", help: "Wait for a display, and outlast a mistake in the settings file")
    static let json = Option(name: "--json", help: "Print JSON")

    /// The options that every command takes.
    static let common: [Option] = [.config, .dataFolder, .set, .demo, .now, .speed, .unattended]
}

/// The words after a command's name, checked against what the command takes.
struct Arguments {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: [String], for command: any Subcommand.Type) throws(UsageError) {
        let known = command.options + Option.common
        var rest = words[...]
        while let word = rest.popFirst() {
            guard word != "--" else {
                operands += rest
                break
            }
            guard word.hasPrefix("--") else {
                operands.append(word)
                continue
            }
            let name = String(word.prefix { $0 != "=" })
            guard let option = known.first(where: { $0.name == name }) else {
                throw UsageError("'\(command.name)' has no option \(name)" + name.suggestion(among: known.map(\.name)))
            }
            let attached = word == name ? nil : String(word.dropFirst(name.count + 1))
            guard let valueName = option.value else {
                guard attached == nil else { throw UsageError("\(name) takes no value") }
                values[name] = [""]
                continue
            }
            guard let value = attached ?? (rest.first?.hasPrefix("--") == false ? rest.popFirst() : nil), !value.isEmpty
            else {
                throw UsageError("\(name) needs a value: \(name) \(valueName)")
            }
            values[name, default: []].append(value)
        }
        // The stray words are not repeated back: one of them could be a key.
        guard operands.count == command.operands.count || command.operands.first?.hasPrefix("[") == true else {
            let expected = command.operands.isEmpty ? "only options" : command.operands.joined(separator: " ")
            throw UsageError("'\(command.name)' takes \(expected); see 'isport \(command.name) --help'")
        }
    }

    /// The last value given.
    subscript(option: Option) -> String? { values[option.name]?.last }

    func all(_ option: Option) -> [String] { values[option.name] ?? [] }

    /// The same arguments, with another value for one option.
    func setting(_ option: Option, to value: String) -> Arguments {
        var arguments = self
        arguments.values[option.name] = [value]
        return arguments
    }

    func has(_ option: Option) -> Bool { self[option] != nil }

    /// The option's value as `read` makes it, or an error that says what was `expected`.
    func value<Value>(_ option: Option, expected: String, read: (String) -> Value?) throws(UsageError) -> Value? {
        guard let text = self[option] else { return nil }
        guard let value = read(text) else {
            throw UsageError("\(option.name) must be \(expected), not \(text.debugDescription)")
        }
        return value
    }
}
