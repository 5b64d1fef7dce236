import FoundationEssentials

extension Files {
    /// A message of each kind that a hub publishes, as version 1 promises them.
    package static func fleetMessages() throws -> [(topic: String, payload: Data)] {
        try fixture("fleet/version-1.txt").split(separator: UInt8(ascii: "\n")).map { line in
            let topic = line.prefix { $0 != UInt8(ascii: " ") }
            return (String(decoding: topic, as: UTF8.self), Data(line.dropFirst(topic.count + 1)))
        }
    }
}
