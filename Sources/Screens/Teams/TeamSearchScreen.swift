import Layout
import Sport

/// A keyboard, beside the teams that fit what has been typed. Its keys are in the alphabet's order, as on a television.
struct TeamSearchScreen: ScreenView {
    let context: Context

    private static let keys: [[Character?]] =
        ["abcdefg", "hijklmn", "opqrstu"].map(Array.init) + [Array("vwxyz ") + [nil]]
    private static let keyGap: Double = 8
    private static let rowHeight: Double = 92

    func pages(in area: Size) -> Pages {
        let isPortrait = shape == .portrait
        let keyboardHeight = isPortrait ? (area.height > 1200 ? 520 : 400) : min(area.height, 620)
        let listHeight = isPortrait ? area.height - keyboardHeight - Metrics.gap : area.height
        let found = kiosk.teamsFound(shownAs: words.name)
        return Pages(found, perPage: listHeight.rows(of: Self.rowHeight, gap: Metrics.gap)) { teams in
            stack(isPortrait ? .vertical : .horizontal, gap: Metrics.gap, reversed: isPortrait) {
                keyboard.width(isPortrait ? .grow : .fixed(max(552, area.width * 0.42))).height(.fixed(keyboardHeight))
                (teams.isEmpty
                    ? nothingFound
                    : column(gap: Metrics.gap) { for team in teams { line(for: team) } }.align(y: .start)).grow()
            }
            .align(y: .start)
        }
    }

    private var keyboard: Node {
        column(gap: Self.keyGap) {
            row(gap: Self.keyGap) {
                button(Icon.chevron(.left)).does(.back)
                row(gap: 4) {
                    if !kiosk.teamSearch.text.isEmpty { text(kiosk.teamSearch.text.uppercased(), style: bold(44)) }
                    box().width(3).height(40).fill(theme.pick)
                    if kiosk.teamSearch.text.isEmpty { text(words.findATeam, style: medium(36)) }
                }
                .padding(x: 20).width(.grow).height(.fixed(Metrics.target)).rounded(Metrics.buttonRadius)
                .border(theme.pick, thickness: 3)
            }
            for keys in Self.keys {
                row(gap: Self.keyGap) { for key in keys { face(of: key).grow().does(.spell(key)) } }.grow()
            }
        }
    }

    private func face(of key: Character?) -> Node {
        guard let key else { return button(Icon.backspace) }
        return key == " " ? button(Icon.space) : button(key.uppercased(), size: 44)
    }

    private func line(for team: Team) -> Node {
        row(gap: Self.keyGap) {
            card(
                row(gap: 16) {
                    badge(team, size: 68)
                    column {
                        name(of: team, size: 44)
                        if let league = kiosk.data.teamIndex.distinguishingLeague(of: team) {
                            text(league, style: regular(26))
                        }
                    }
                    .width(.grow)
                }
                .padding(x: 14).grow()
            )
            .does(.openTeam(name: kiosk.uniqueName(of: team)))
            for button in followButton(for: team) { button.height(.grow) }
        }
        .height(.fixed(Self.rowHeight))
    }

    private var nothingFound: Node {
        if kiosk.data.teamIndex.isEmpty { return emptyMessage(for: .all(.teams), title: words.noTeamFits, detail: nil) }
        return message(
            kiosk.teamSearch.text.isEmpty ? words.typeATeam : words.noTeamFits, detail: words.onlyTheVenuesLeagues)
    }
}

extension View {
    /// None on a locked screen, where the public can change nothing.
    func followButton(for team: Team) -> [Node] {
        let isFollowed = kiosk.data.favourites.follows(team)
        let button = toggle(isFollowed ? words.following : words.follow, isOn: isFollowed).width(196)
        return kiosk.options.isLocked ? [] : [button.does(.toggleFollowing(teamName: kiosk.uniqueName(of: team)))]
    }
}
