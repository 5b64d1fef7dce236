import Betting
import Core
import FoundationEssentials
import Sport
import Wording

/// How one type of value is read from text and written back.
package struct SettingFormat<Value: Sendable>: Sendable {
    /// Completes "must be …".
    let expectation: String
    /// The same for the console's other languages.
    let rule: ValueRule
    var shape: ValueShape = .word
    /// Every value that can be written, where they are few.
    var choices: [String] = []
    let read: @Sendable (String) -> Value?
    var write: @Sendable (Value) -> String = { "\($0)" }

    /// The same format for a setting that may be left empty.
    package var optional: SettingFormat<Value?> {
        SettingFormat<Value?>(
            expectation: expectation, rule: rule, shape: shape, choices: choices, read: { read($0).map { $0 } },
            write: { $0.map(write) ?? "" })
    }
}

extension SettingFormat where Value == String {
    static let prose: Self = Self(
        expectation: "one line of text", rule: .oneLine, shape: .prose,
        read: { text in text.unicodeScalars.contains { $0.properties.generalCategory == .control } ? nil : text })

    static let lowercasedWord: Self = Self(expectation: "a word", rule: .noSpaces, read: { $0.lowercased() })

    static let pairOfNames: Self = Self(
        expectation: "two names with = between them", rule: .like("Spurs = Tottenham"), shape: .prose,
        read: { prose.read($0).flatMap(TeamAliases.Pair.init(text:))?.description })

    static let secret: Self = Self(
        expectation: "the key alone, with no spaces", rule: .noSpaces, shape: .secret,
        read: { text in text.unicodeScalars.allSatisfy { ("!"..."~").contains($0) } ? text : nil })

    static let feedAddress: Self = Self(
        expectation: "an address that starts with https:// or http://", rule: .like("https://example.org"),
        shape: .address,
        read: { text in
            let url = URLComponents(string: text)
            return url?.host?.isEmpty == false && ["http", "https"].contains(url?.scheme?.lowercased())
                && !text.contains(where: \.isWhitespace) ? text : nil
        })

    /// A provider's base, to which its paths and queries are added.
    package static let address: Self = Self(
        expectation: feedAddress.expectation + " and has no ? or #", rule: feedAddress.rule, shape: .address,
        read: { $0.contains(where: "?#".contains) ? nil : feedAddress.read($0) })

    /// Finds the name in the tz database whatever its letter case, since the C library silently takes a wrong one as UTC.
    static let zoneName: Self = Self(
        expectation: "a time zone name such as Europe/Rome", rule: .like("Europe/Rome"),
        read: { text in
            let root = ProcessInfo.processInfo.environment["TZDIR"] ?? "/usr/share/zoneinfo"
            var name: [String] = []
            for part in text.lowercased().replacing(" ", with: "_").split(separator: "/") {
                let entries = try? FileManager.default.contentsOfDirectory(
                    atPath: ([root] + name).joined(separator: "/"))
                guard let entry = entries?.first(where: { $0.lowercased() == part }) else { return nil }
                name.append(entry)
            }
            let file = FileManager.default.contents(atPath: ([root] + name).joined(separator: "/"))
            return file?.starts(with: "TZif".utf8) == true ? name.joined(separator: "/") : nil
        })

    package static func choice(_ choices: [String]) -> Self {
        Self(
            expectation: "one of \(choices.joined(separator: ", "))", rule: .oneOf(choices), choices: choices,
            read: { text in choices.first { $0 == text.lowercased() } })
    }

    /// A code of so many letters, given the letter case of the example.
    package static func code(letters: Int, like example: String) -> Self {
        Self(
            expectation: "a code of \(letters) letters such as \(example)", rule: .like(example),
            read: { text in
                guard text.count == letters, text.allSatisfy({ $0.isASCII && $0.isLetter }) else { return nil }
                return example == example.uppercased() ? text.uppercased() : text.lowercased()
            })
    }
}

extension SettingFormat where Value == [String] {
    /// A notice has commas of its own.
    static let sentences: Self = Self(
        expectation: "one line of text", rule: .oneLine, shape: .prose,
        read: {
            SettingFormat<String>.prose.read($0)?.split(separator: "|").map {
                $0.split(separator: " ").joined(separator: " ")
            }
            .filter { !$0.isEmpty }
        },
        write: { $0.joined(separator: " | ") })

    static func list(of item: SettingFormat<String>) -> Self {
        Self(
            expectation: "a list separated by commas, each \(item.expectation)", rule: item.rule, shape: .list,
            read: { text in
                let parts =
                    item.shape == .address ? addresses(in: text) : text.split { ",;".contains($0) }.map(\.trimmed)
                let items = parts.map(\.unquoted).filter { !$0.isEmpty }.map(item.read)
                return items.contains(nil) ? nil : items.compactMap { $0 }
            },
            write: { $0.joined(separator: ", ") })
    }

    /// Some words in order of preference, each once. Spaces separate them too. With no `choices`, any word will do.
    static func ordered(among choices: [String] = []) -> Self {
        Self(
            expectation: "one or more of \(choices.joined(separator: ", ")), separated by commas",
            rule: .oneOf(choices),
            shape: .list, choices: choices,
            read: { text in
                let words = text.lowercased().split { $0.isWhitespace || ",;\"'".contains($0) }.map(String.init)
                    .uniqued()
                return !words.isEmpty && (choices.isEmpty || words.allSatisfy(choices.contains)) ? words : nil
            },
            write: { $0.joined(separator: ", ") })
    }

    /// An address can hold commas and semicolons of its own, so only those before another address separate.
    private static func addresses(in text: String) -> [String] {
        let spaced = [",", ";"].reduce(text) { $0.replacing("\($1)http", with: " http") }
        return spaced.split(whereSeparator: \.isWhitespace).map {
            String($0.dropLast(",;".contains($0.last ?? " ") ? 1 : 0))
        }
    }
}

extension SettingFormat where Value == Int {
    static let angle: Self = Self(
        expectation: "0, 90, 180 or 270", rule: .oneOf(["0", "90", "180", "270"]), choices: ["0", "90", "180", "270"],
        read: { text in [0, 90, 180, 270].first { ["\($0)", "\($0)°"].contains(text) } })

    static func number(_ range: ClosedRange<Int>, unit: String = "") -> Self {
        Self(
            expectation: "a whole number from \(range.lowerBound) to \(range.upperBound)",
            rule: .wholeNumber(in: range),
            read: {
                Int($0.dropLast($0.hasSuffix(unit) ? unit.count : 0).trimmed).flatMap { range.contains($0) ? $0 : nil }
            })
    }
}

extension SettingFormat where Value == TimeInterval {
    /// Reads `30`, `30s`, `2m` and `1h`.
    static func seconds(_ range: ClosedRange<Int>) -> Self {
        Self(
            expectation: "a whole number of seconds from \(range.lowerBound) to \(range.upperBound)",
            rule: .wholeNumber(in: range),
            read: { text in
                let digits = text.prefix(while: \.isNumber)
                let units = ["": 1, "s": 1, "sec": 1, "m": 60, "min": 60, "h": 3600]
                guard let count = Int32(digits), let unit = units[text.dropFirst(digits.count).trimmed.lowercased()],
                    range.contains(Int(count) * unit)
                else { return nil }
                return TimeInterval(Int(count) * unit)
            },
            write: { String(Int($0)) })
    }
}

extension SettingFormat where Value == Bool {
    static let yesOrNo: Self = Self(
        expectation: "yes or no", rule: .oneOf(["yes", "no"]), choices: ["yes", "no"],
        read: { text in
            if ["yes", "true", "on", "1"].contains(text.lowercased()) { return true }
            return ["no", "false", "off", "0"].contains(text.lowercased()) ? false : nil
        },
        write: { $0 ? "yes" : "no" })
}

extension SettingFormat where Value == TimeOfDay {
    static let time: Self = Self(
        expectation: "a time such as 04:00", rule: .like("04:00"), read: { TimeOfDay(text: $0)?.toTheMinute })
}

extension SettingFormat where Value == OpeningHours {
    static let openingHours: Self = Self(
        expectation:
            "'always' or times such as 17:00-02:00, with days before them if they differ: mon-fri 17-24, sat 11-02",
        rule: .like("mon-fri 17:00-24:00, sat 11:00-02:00"), read: { OpeningHours(text: $0) })
}

extension SettingFormat where Value == UInt32 {
    static let colour: Self = Self(
        expectation: "a colour of six hexadecimal digits, such as e63946", rule: .like("e63946"), shape: .prose,
        read: { UInt32(hexColour: $0) }, write: { $0.asHexColour })
}

extension SettingFormat where Value == GoalSound {
    static let sound: Self = Self(
        expectation: "yes, no or the path of a .wav file", rule: .oneOf(["yes", "no", "/path/goal.wav"]), shape: .prose,
        read: {
            SettingFormat<Bool>.yesOrNo.read($0).map { $0 ? .chime : .silence }
                ?? ($0.lowercased().hasSuffix(".wav") ? .wavFile($0) : nil)
        },
        write: { $0.path ?? SettingFormat<Bool>.yesOrNo.write($0 == .chime) })
}

extension SettingFormat where Value == Price {
    static let price: Self = Self(
        expectation: "a price above 1, such as 1.30", rule: .like("1.30"), read: { try? Price(text: $0) })
}

extension SettingFormat where Value == Money {
    static let amount: Self = Self(
        expectation: "an amount from 0.01 to 1000000000000, written like 50000 or 50000.00", rule: .like("50000.00"),
        read: { text in (try? Money(text: text)).flatMap { (1...100_000_000_000_000).contains($0.cents) ? $0 : nil } },
        write: { $0.cents % 100 == 0 ? String($0.cents / 100) : $0.description })
}

extension SettingFormat where Value: RawRepresentable<String> & CaseIterable & SendableMetatype {
    static var cases: Self {
        let names = SettingFormat<String>.choice(Value.allCases.map(\.rawValue))
        return Self(
            expectation: names.expectation, rule: names.rule, choices: names.choices,
            read: { names.read($0).flatMap { Value(rawValue: $0) } },
            write: { $0.rawValue })
    }
}
