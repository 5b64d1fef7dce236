extension StringProtocol {
    /// With each run of spaces, line breaks and control characters as one space, and none at the ends.
    package var asOneLine: String {
        String(self).unicodeScalars.split { $0.properties.isWhitespace || $0.properties.generalCategory == .control }
            .map { String($0) }.joined(separator: " ")
    }
}
