/// A touch device. Nothing tells which display it lies on, so that is worked out, unless the settings say.
struct TouchPanel {
    private static let builtInOutputs = ["DSI", "DPI", "eDP", "LVDS", "SPI"]

    /// Its path under `/sys/devices`, which stays the same while it stays in its port.
    let port: String

    /// The index of each panel's output. `chosen` names an output for each panel, in the order of their ports.
    ///
    /// Otherwise a panel that is not on USB lies on a built-in display, and the others on the rest, in order.
    static func outputs(of panels: [TouchPanel], among outputs: [String], chosen: [String]) -> [Int?] {
        var free = Array(outputs.indices)
        var result = [Int?](repeating: nil, count: panels.count)
        let inOrder = panels.indices.sorted { panels[$0].port < panels[$1].port }
        for (panel, name) in zip(inOrder, chosen) {
            // While its display is away, a panel acts on no other.
            result[panel] = outputs.firstIndex { $0.lowercased() == name.lowercased() }
            free.removeAll { $0 == result[panel] }
        }
        for panel in inOrder.dropFirst(chosen.count) {
            let isBuiltIn = !panels[panel].port.contains("/usb")
            let alike = free.first { builtInOutputs.contains(where: outputs[$0].hasPrefix) == isBuiltIn }
            result[panel] = alike ?? free.first ?? outputs.indices.first
            free.removeAll { $0 == result[panel] }
        }
        return result
    }
}
