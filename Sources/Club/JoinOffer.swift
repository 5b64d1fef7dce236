/// The code that lets a hub's administrator take this screen on.
package struct JoinOffer: Equatable, Sendable {
    /// Such as `K7QM-2XHD`.
    package let code: String
    /// The hub's page that confirms the code. Nil when there are several hubs, of which the wrong one must not get it.
    package let link: String?

    package init(code: String, link: String?) {
        self.code = code
        self.link = link
    }
}
