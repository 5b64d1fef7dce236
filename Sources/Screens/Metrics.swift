/// Lengths in design units that every screen shares.
enum Metrics {
    static let gap: Double = 12
    static let cardRadius: Double = 18
    static let buttonRadius: Double = 14
    /// The least height and width of anything that can be touched.
    static let target: Double = 72
    static let captionHeight: Double = 40
}
