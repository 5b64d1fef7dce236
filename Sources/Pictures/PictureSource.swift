import FoundationEssentials

/// Where the files of pictures come from: the web, a hub or the club's database.
package struct PictureSource: Sendable {
    /// Nil for what cannot be had. `mayBeLocal` lets the link lead to this machine or its own network.
    package let file: @Sendable (_ link: String, _ mayBeLocal: Bool) async -> Data?
    /// Whether a link is to an uploaded picture. Those may be of children, so they are cached nowhere.
    package let isPrivate: @Sendable (_ link: String) -> Bool

    package init(
        file: @escaping @Sendable (String, Bool) async -> Data?, isPrivate: @escaping @Sendable (String) -> Bool
    ) {
        self.file = file
        self.isPrivate = isPrivate
    }
}
