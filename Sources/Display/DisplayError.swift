import CSDL

package struct DisplayError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description }

    /// What was being done, and SDL's account of why it failed.
    init(sdl doing: String) { description = "cannot \(doing): \(String(cString: SDL_GetError()))" }
}
