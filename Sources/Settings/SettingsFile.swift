/// An INI file, kept line by line so that changing a value leaves everything else as its owner wrote it.
package struct SettingsFile: Sendable {
    struct Entry {
        let index: Int
        let name: String
        let value: String
        /// The line up to the value, and from the end of the value.
        let before: Substring
        let after: Substring
    }

    package struct Mistake: CustomStringConvertible, Sendable {
        package let description: String
        /// The line's section and name, as they were typed, in lower case.
        fileprivate let typedName: String

        /// Whether the line may have been meant for that setting, going by either half of its name.
        package func mayConcern(_ name: String) -> Bool {
            name.split(separator: ".").contains(where: typedName.contains)
        }
    }

    private enum Line {
        case blank
        case section(String)
        /// The lines below it belong to no section, rather than to the one above.
        case malformedSection
        case entry(Entry)
        case malformed(problem: String)
    }

    private static let sectionRule = "a section line is a name in brackets, such as [scores]"

    package let path: String
    private var lines: [Substring]
    private let lineEnding: String

    package init(path: String, text: String = "") {
        self.path = path
        lineEnding = text.contains("\r\n") ? "\r\n" : "\n"
        lines = text.split(omittingEmptySubsequences: false) { ["\n", "\r\n", "\r"].contains($0) }
        if lines.last == "" { lines.removeLast() }
    }

    package var text: String { lines.map { $0 + lineEnding }.joined() }

    func entries(among definitions: SettingDefinitions) throws(SettingsError) -> [Entry] {
        var entries: [Entry] = []
        for (index, line) in parsed(among: definitions).enumerated() {
            switch line {
            case .entry(let entry): entries.append(entry)
            // The line is not quoted: it might be a key pasted on its own.
            case .malformed(let problem): throw SettingsError("\(path), line \(index + 1): \(problem)")
            case .malformedSection: throw SettingsError("\(path), line \(index + 1): \(Self.sectionRule)")
            case .blank, .section: break
            }
        }
        return entries
    }

    /// Turns each line that has a mistake into a comment, and returns the mistakes.
    @discardableResult
    package mutating func commentOutMistakes(among definitions: SettingDefinitions) -> [Mistake] {
        var mistakes: [Mistake] = []
        var section = ""
        for (index, line) in parsed(among: definitions).enumerated() {
            if case .section(let header) = line { section = header }
            guard let problem = Self.problem(with: line, among: definitions) else { continue }
            let name = lines[index].prefix { !"=:".contains($0) }.lowercased()
            mistakes.append(
                Mistake(description: "\(path), line \(index + 1): \(problem)", typedName: "\(section) \(name)"))
            lines[index] = "# " + lines[index]
        }
        return mistakes
    }

    /// Gives a setting a value. Mistakes on other lines are ignored, so that this can fix a broken file.
    package mutating func set(_ name: String, to text: String, among definitions: SettingDefinitions)
        throws(SettingsError)
    {
        let value = text.trimmed
        let name = try definitions.row(named: name, accepting: value).name
        let needsQuotes = value.closingQuote != nil || value.contains { "#;".contains($0) }
        let written = needsQuotes ? "\"\(value.replacing("\"", with: "\"\""))\"" : value
        let section = name.prefix { $0 != "." }
        let key = name.dropFirst(section.count + 1)

        var isReplaced = false
        var endOfSection: Int?
        var isInSection = false
        for (index, line) in parsed(among: definitions).enumerated() {
            if case .section(let header) = line { isInSection = header == section }
            if case .malformedSection = line { isInSection = false }
            if case .blank = line { continue }
            if isInSection { endOfSection = index + 1 }
            if case .entry(let entry) = line, entry.name == name {
                let gap = entry.after.first?.isWhitespace == false ? " " : ""
                lines[index] = entry.before + written + gap + entry.after
                isReplaced = true
            }
        }
        guard !isReplaced else { return }
        if let endOfSection {
            lines.insert("\(key) = \(written)", at: endOfSection)
        } else {
            lines += (lines.isEmpty ? [] : [""]) + ["[\(section)]", "\(key) = \(written)"]
        }
    }

    private func parsed(among definitions: SettingDefinitions) -> [Line] {
        var section: String?
        return lines.enumerated().map { index, line in
            let content = line.drop(while: \.isWhitespace)
            if content.isEmpty || content.hasPrefix("#") || content.hasPrefix(";") { return .blank }
            if content.hasPrefix("[") {
                guard let close = content.firstIndex(of: "]"), Self.isComment(content[close...].dropFirst()) else {
                    section = nil
                    return .malformedSection
                }
                let name = content[..<close].dropFirst().trimmed.lowercased()
                section = name
                return .section(name)
            }
            guard let equals = line.firstIndex(where: { "=:".contains($0) }) else {
                let word = content.trimmed.lowercased()
                guard word.hasSuffix("]") || definitions.rows.contains(where: { $0.name.hasPrefix("\(word).") }) else {
                    return .malformed(problem: "expected 'name = value', a [section] or a # comment")
                }
                section = nil
                return .malformedSection
            }
            let key = line[..<equals].trimmed.lowercased()
            let name = key.contains(".") ? key : [section, key].compactMap { $0 }.joined(separator: ".")
            let rest = line[equals...].dropFirst().drop(while: \.isWhitespace)
            let (value, after) =
                Self.quotedValue(in: rest) ?? Self.bareValue(in: rest, shape: try? definitions.row(named: name).shape)
            return .entry(Entry(index: index, name: name, value: value, before: line[..<rest.startIndex], after: after))
        }
    }

    private static func problem(with line: Line, among definitions: SettingDefinitions) -> String? {
        switch line {
        case .blank, .section: return nil
        case .malformedSection: return sectionRule
        case .malformed(let problem): return problem
        case .entry(let entry):
            do { _ = try definitions.row(named: entry.name, accepting: entry.value.trimmed) } catch {
                return error.description
            }
            return nil
        }
    }

    private static func isComment(_ text: Substring) -> Bool { "#;".contains(text.trimmed.first ?? "#") }

    /// A value wholly in quotes, inside which a doubled quote stands for one.
    private static func quotedValue(in text: Substring) -> (String, Substring)? {
        guard let quote = text.closingQuote else { return nil }
        var value = ""
        var rest = text.dropFirst()
        while let character = rest.popFirst() {
            if character == quote {
                guard rest.first == quote else { return isComment(rest) ? (value, rest) : nil }
                rest.removeFirst()
            }
            value.append(character)
        }
        return nil
    }

    /// A value up to its comment, which is a `#` or `;` after a space.
    private static func bareValue(in text: Substring, shape: ValueShape?) -> (String, Substring) {
        let comment = text.indices.first { index in
            let before = text[..<index]
            let after = text[index...].dropFirst()
            guard "#;".contains(text[index]), before.last?.isWhitespace ?? true else { return false }
            switch shape {
            // "Bar #1" is a name.
            case .prose: return after.first?.isWhitespace ?? true
            // "63 ; 128" is a list, and "63, 128 ; England" is not.
            case .list where text[index] == ";":
                let next = after.prefix { !"#;".contains($0) }.trimmed
                return before.isEmpty || before.contains(",") || next.contains(where: \.isWhitespace)
                    || before.contains("://") && !next.contains("://")
            default: return true
            }
        }
        let value = text[..<(comment ?? text.endIndex)].trimmed
        return (value, text.dropFirst(value.count))
    }
}
