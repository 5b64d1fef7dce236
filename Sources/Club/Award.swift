/// One tap on the ranking's touchline: a goal or a point for a player.
package struct Award: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case goal, point
    }

    /// The phone chooses it, so that a tap which is sent twice counts once.
    package let id: String
    package let kind: Kind
    package let player: RankedPlayer.ID

    package init(id: String, kind: Kind, player: RankedPlayer.ID) {
        self.id = id
        self.kind = kind
        self.player = player
    }
}
