import CSDL
import Core

package struct PictureError: Error, Equatable, CustomStringConvertible {
    /// What somebody who chose the picture can do something about.
    package enum Cause: Sendable {
        case unknownFormat, tooManyPixels, damage, other
    }

    package let description: String
    package let cause: Cause

    init(_ description: String, cause: Cause = .damage) {
        self.description = description
        self.cause = cause
    }

    /// What was being done, and SDL's reason for the failure.
    init(sdl action: String) { self.init("cannot \(action): \(String(cString: SDL_GetError()))") }
}

extension SharedLibrary {
    /// Like `load()`, for callers that throw `PictureError`.
    static func loadForPictures() throws(PictureError) -> Self {
        do { return try load() } catch { throw PictureError(error.description, cause: .other) }
    }
}
