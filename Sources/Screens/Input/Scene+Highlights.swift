import Layout

extension Scene {
    /// The scene with a shade on the target under a finger, and a ring around the one that has the focus.
    func highlighting(pressed: TargetID?, focused: TargetID?, theme: Theme) -> Scene {
        var scene = self
        if let pressed = target(pressed), pressed.actions?.chosen != nil {
            scene.elements.append(Element(.box(theme.muted.opacity(0.35), radius: pressed.radius), in: pressed.frame))
        }
        if let focused = target(focused) {
            let margin = (7 * scale).rounded()
            let ring = Mark.outline(theme.blue, radius: focused.radius + margin, thickness: 5 * scale)
            scene.elements.append(Element(ring, in: focused.frame.grown(by: Int(margin))))
        }
        return scene
    }
}
