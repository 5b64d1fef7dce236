import Layout

/// What can be seen and touched, as `snapshot --json` and `--trace` give it to scripts.
package struct SceneReport: Equatable, Encodable {
    private struct Text: Equatable, Encodable {
        let text: String
        let frame: [Int]
        let size: Int
    }

    private struct Target: Equatable, Encodable {
        let id: String
        let frame: [Int]
    }

    private let screen: String
    private let size: [Int]
    private let texts: [Text]
    private let targets: [Target]
    /// The id of the target with the focus ring; left out when there is none.
    private let focus: String?

    package init(_ presenter: KioskPresenter, showing moving: Scene? = nil) {
        let scene = moving ?? presenter.scene
        func numbers(_ frame: Frame) -> [Int] { [frame.x, frame.y, frame.width, frame.height] }
        screen = presenter.kiosk.isAsleep ? "closed" : presenter.kiosk.place.screen.rawValue
        size = [scene.size.width, scene.size.height]
        texts = scene.texts.map { Text(text: $0.text, frame: numbers($0.frame), size: $0.size) }
        targets = scene.targets.map { Target(id: $0.id, frame: numbers($0.frame)) }
        focus = presenter.focusedTarget?.description
    }
}
