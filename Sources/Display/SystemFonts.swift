import CFontconfig
import Layout

/// Finds, through fontconfig, an installed font for letters that the kiosk's own lacks. Nothing is loaded until one is needed.
struct SystemFonts {
    struct File: Hashable {
        let path: String
        let face: Int
    }

    private struct Need: Hashable {
        let scalar: Unicode.Scalar
        let isBold: Bool
    }

    private var found: [Need: File?] = [:]

    mutating func file(for scalar: Unicode.Scalar, weight: Font.Weight) -> File? {
        let need = Need(scalar: scalar, isBold: weight == .bold)
        if let known = found[need] { return known }
        let file = Self.lookUp(need)
        found[need] = .some(file)
        return file
    }

    private static func lookUp(_ need: Need) -> File? {
        let query =
            "sans-serif:weight=\(need.isBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR):charset=\(String(need.scalar.value, radix: 16))"
        guard let pattern = FcNameParse(query) else { return nil }
        defer { FcPatternDestroy(pattern) }
        FcConfigSubstitute(nil, pattern, FcMatchPattern)
        FcDefaultSubstitute(pattern)
        var result = FcResultNoMatch
        guard let match = FcFontMatch(nil, pattern, &result) else { return nil }
        defer { FcPatternDestroy(match) }

        var (path, letters): (UnsafeMutablePointer<FcChar8>?, OpaquePointer?)
        var (face, isColour): (Int32, FcBool) = (0, 0)
        FcPatternGetString(match, FC_FILE, 0, &path)
        FcPatternGetCharSet(match, FC_CHARSET, 0, &letters)
        FcPatternGetInteger(match, FC_INDEX, 0, &face)
        FcPatternGetBool(match, FC_COLOR, 0, &isColour)
        // Fontconfig always offers something, and a colour font cannot be drawn as a mask.
        guard let path, let letters, FcCharSetHasChar(letters, need.scalar.value) != 0, isColour == 0 else {
            return nil
        }
        return File(path: String(cString: path), face: Int(face))
    }
}
