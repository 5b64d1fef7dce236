import Kiosk
import Layout
import Sport

/// The parts that the wall's screens share.
extension View {
    /// The face with controls has margins of its own.
    var wallMargin: Double { kiosk.showsWallFace ? (context.isSpacious ? 56 : 24) : 0 }
    var wallGap: Double { context.isSpacious ? 8 : 6 }
    var headingHeight: Double { context.isSpacious ? 44 : 36 }

    /// What is left of an area inside the margins.
    func inside(_ area: Size) -> Size { area.inset(by: Size(width: wallMargin, height: wallMargin / 2)) }

    func inset(_ area: Size, content: (Size) -> Pages) -> Pages {
        content(inside(area)).map { page in layers { page }.padding(x: wallMargin, y: wallMargin / 2) }
    }

    /// What is left of an area under a title.
    func belowTitle(in area: Size) -> Size {
        Size(width: inside(area).width, height: area.height - titleHeight - wallMargin / 2)
    }

    func titled(_ title: String, _ subtitle: String? = nil, in area: Size, content: (Size) -> Pages) -> Pages {
        let below = belowTitle(in: area)
        return content(below).map { page in
            column {
                stack(shape == .portrait ? .vertical : .horizontal, gap: shape == .portrait ? 0 : 24) {
                    text(title.uppercased(), style: bold(context.isSpacious ? 64 : 48))
                    if let subtitle {
                        text(subtitle.uppercased(), style: bold(context.isSpacious ? 36 : 28, theme.muted))
                    }
                }
                .height(.fixed(titleHeight))
                layers { page }.height(.fixed(below.height))
            }
            .padding(x: wallMargin).align(y: .start)
        }
    }

    func heading(_ title: String) -> Node {
        text(title.uppercased(), style: bold(context.isSpacious ? 36 : 28, theme.muted)).height(.fixed(headingHeight))
    }

    /// `Navigli 2–1 Trastevere`, down to initials if need be.
    func fixture(_ match: Match, style: TextStyle) -> Node {
        func line(_ name: (Team) -> String) -> String {
            words.fixture(of: match, around: words.tightScore(of: match)) { name($0).isolated }
        }
        let rivals = kiosk.lists.matchesByLeague[match.league.id, default: []].flatMap {
            [words.localized($0.teams.home), words.localized($0.teams.away)]
        }
        return text(line(\.shortName), or: line(\.compactName), line { $0.initials(among: rivals) }, style: style)
    }

    /// A team's name, in the longest form that fits.
    func wallName(of team: Team, size: Double, colour: Colour? = nil) -> Node {
        guard team.isPlaceholder != true else { return text(words.toBeDecided, style: bold(size, colour)) }
        let shown = words.localized(team)
        return text(shown.name, or: shown.shortName, shown.compactName, style: bold(size, colour))
    }

    private var titleHeight: Double {
        shape == .portrait ? (context.isSpacious ? 148 : 108) : context.isSpacious ? 100 : 68
    }
}

/// A screen from among the controls, inside the wall's margins.
struct Inset: ScreenView {
    private let screen: any ScreenView

    init(_ screen: any ScreenView) { self.screen = screen }

    var context: Context { screen.context }

    func pages(in area: Size) -> Pages { inset(area, content: screen.pages(in:)) }
}
