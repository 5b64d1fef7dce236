import Kiosk
import Layout
import Sport

/// Where each shot was taken from. A team's shots are at the end of the pitch where its name is.
struct ShotsScreen: ScreenView {
    let context: Context

    private static let lengthToWidth = 105.0 / 68
    private static let legendHeight: Double = 48

    private var axis: Axis { shape == .portrait ? .vertical : .horizontal }

    func pages(in area: Size) -> Pages {
        underScore(in: area) { match, below in
            let shots = match.confirmedShots
            guard !shots.isEmpty else {
                return Pages(single: message(match.status == .scheduled ? words.hasNotStarted(match) : words.noShots))
            }
            let kits = kits(of: match)
            return Pages(
                single: column {
                    stack(axis, gap: Metrics.gap) {
                        counts(of: .home, among: shots)
                        pitch(with: shots, kits: kits, size: pitchSize(in: below))
                        counts(of: .away, among: shots)
                    }
                    .centred().grow()
                    row(gap: 28) {
                        for outcome in Shot.Outcome.allCases {
                            row(gap: 10) {
                                marker(outcome, kit: theme.muted, size: 26, ring: theme.text)
                                text(words.name(ofShot: outcome), style: medium(28))
                            }
                        }
                    }
                    .centred().height(.fixed(Self.legendHeight))
                })
        }
    }

    /// It leaves space for the counts at both ends.
    private func pitchSize(in area: Size) -> Size {
        let height = area.height - Self.legendHeight
        guard axis == .horizontal else {
            let length = min(height - 2 * 90, area.width * Self.lengthToWidth)
            return Size(width: length / Self.lengthToWidth, height: length)
        }
        let length = min(area.width - 2 * 200, height * Self.lengthToWidth)
        return Size(width: length, height: length / Self.lengthToWidth)
    }

    private func pitch(with shots: [Shot], kits: Sides<Colour>, size: Size) -> Node {
        let unit = (min(size.width, size.height) / 18).rounded()
        // The goals are drawn last, on top.
        let inOrder = Shot.Outcome.allCases.reversed().flatMap { outcome in shots.filter { $0.outcome == outcome } }
        return layers {
            pitchMarkings(along: axis, size: size)
            for shot in inOrder {
                let diameter = shot.outcome == .goal ? unit * 1.7 : unit
                let spot = spot(of: shot)
                marker(shot.outcome, kit: kits[shot.side], size: diameter, ring: theme.white)
                    .placed(x: spot.x * size.width - diameter / 2, y: spot.y * size.height - diameter / 2)
            }
        }
        .width(.fixed(size.width)).height(.fixed(size.height)).fill(theme.grass)
    }

    /// From 0 to 1 each way. The home side's are turned half round, so that left stays the attacker's left.
    private func spot(of shot: Shot) -> Point {
        let along = shot.side == .home ? 1 - shot.along : shot.along
        let across = shot.side == .home ? 1 - shot.across : shot.across
        return axis == .horizontal ? Point(x: along, y: across) : Point(x: 1 - across, y: along)
    }

    private func marker(_ outcome: Shot.Outcome, kit: Colour, size: Double, ring: Colour) -> Node {
        layers {
            switch outcome {
            case .goal:
                box().fill(theme.white, radius: size).border(kit, thickness: size / 7)
                figure(Icon.ballPatch, Colour(0), size: size)
            case .saved: box().fill(kit, radius: size).border(ring, thickness: 3)
            case .missed:
                figure(Icon.cross, kit.moved(towards: ring) { $0.contrast(with: theme.grass) >= 5 }, size: size)
            }
        }
        .square(size)
    }

    private func counts(of side: Side, among shots: [Shot]) -> Node {
        let own = shots.filter { $0.side == side }
        let onTarget = Statistic(name: "", kind: .shotsOnTarget, values: Sides { _ in "" })
        let counts = [
            (own.count, words.shotMap),
            (own.count { $0.outcome != .missed }, words.name(onTarget, in: Sports.football)),
        ]
        let size: Double = axis == .vertical ? 56 : context.isSpacious ? 120 : 80
        return stack(axis.across, gap: 32) {
            for (count, title) in counts {
                stack(axis.across, gap: axis == .vertical ? 12 : 0) {
                    text("\(count)", style: bold(size)).centred()
                    heading(title).centred()
                }
            }
        }
        .centred().grow()
    }
}
