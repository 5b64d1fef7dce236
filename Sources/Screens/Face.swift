import Layout

/// One of the two ways in which the kiosk's state is drawn: `Chrome`, with controls, or `WallFace`.
protocol Face: View {
    /// How far from the right edge and the bottom a card in that corner must keep.
    var cornerInset: Size { get }
    /// `margins` are what the display has around the canvas.
    func compose(margins: Size) -> FacePicture
}

struct FacePicture {
    /// It fills the canvas.
    let body: Node
    /// It fills the whole display, behind the body.
    var backdrop: Node?
    var pageCount = 1
    /// Nil unless time alone will change the picture.
    var secondsUntilOutdated: Double?
}
