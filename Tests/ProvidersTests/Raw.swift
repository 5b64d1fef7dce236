/// A JSON file read by a separate parser, to take expected values from.
@dynamicMemberLookup struct Raw {
    let value: Any?

    subscript(dynamicMember key: String) -> Raw { Raw(value: (value as? [String: Any])?[key]) }

    /// For a key that has the name of one of these properties.
    func field(_ key: String) -> Raw { self[dynamicMember: key] }

    var items: [Raw] { (value as? [Any] ?? []).map(Raw.init) }
    var text: String { value.map { "\($0)" } ?? "" }
    var isTrue: Bool { value as? Bool == true }
}
