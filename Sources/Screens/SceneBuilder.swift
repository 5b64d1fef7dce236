import Kiosk
import Layout

/// The kiosk's state as a scene for one display.
struct SceneBuilder {
    let scene: Scene
    let pageCount: Int
    /// Nil unless time alone will change the scene.
    let secondsUntilOutdated: Double?

    /// The offsets that the picture drifts through, in design units, so that no edge burns into the panel.
    private static let drift: [(x: Double, y: Double)] = [
        (0, 0), (4, 0), (4, 4), (0, 4), (-4, 4), (-4, 0), (-4, -4), (0, -4), (4, -4),
    ]

    init(
        of kiosk: Kiosk, style: ScreenStyle, swipe: Swipe?, size: PixelSize,
        environment: LayoutEnvironment
    ) {
        let scale = Self.scale(for: size, margin: style.margin)
        let whole = Size(width: Double(size.width) / scale, height: Double(size.height) / scale)
        var margins = Size(
            width: (whole.width * style.margin).rounded(), height: (whole.height * style.margin).rounded())
        var environment = environment
        if kiosk.showsWallFace {
            environment.leastTextSize = WallFace.leastTextSize
            // Its colours run to the edges, wherever it has drifted.
            if style.margin == 0 { margins = Size(width: -Self.drift[1].x, height: -Self.drift[1].x) }
        }
        let canvas = whole.inset(by: margins)
        let context = Context(
            kiosk: kiosk, style: style, swipe: swipe, canvas: canvas, environment: environment, scale: scale)
        let face: any Face = kiosk.showsWallFace ? WallFace(context: context) : Chrome(context: context)
        let picture = face.compose(margins: margins)
        let offset = Self.drift[wrapping: picture.backdrop == nil ? kiosk.driftStep : 0]
        func laidOut(_ body: Node, over backdrop: Node? = nil, on ground: Colour? = nil) -> Scene {
            let root = layers {
                if let backdrop { backdrop }
                body.width(.fixed(canvas.width)).height(.fixed(canvas.height))
            }
            return Scene(
                root.centred().fill(ground).shiftingContent(x: offset.x, y: offset.y), size: size, scale: scale,
                environment: environment)
        }

        var scene =
            kiosk.isAsleep
            ? laidOut(box(), on: Colour(0)) : laidOut(picture.body, over: picture.backdrop, on: style.theme.ground)
        if kiosk.showsWallFace { scene.targets = [] }
        if kiosk.hasSetUpCode, !kiosk.isAsleep, !kiosk.isInUse {
            scene.overlay(laidOut(InvitationCorner(context: context, inset: face.cornerInset).body))
        }
        if kiosk.isFlashingName, !kiosk.isInUse {
            scene = laidOut(NameFlash(context: context).body, on: style.theme.pick)
        }
        self.scene = scene
        pageCount = picture.pageCount
        secondsUntilOutdated = kiosk.isAsleep ? nil : picture.secondsUntilOutdated
    }

    /// Follows the shorter side, but stays at two thirds on small panels, where a target is then 48 pixels.
    private static func scale(for size: PixelSize, margin: Double) -> Double {
        let shorter = Double(max(1, min(size.width, size.height)))
        return min(max(shorter / 1080, 2.0 / 3), shorter * (1 - 2 * margin) / 720)
    }
}
