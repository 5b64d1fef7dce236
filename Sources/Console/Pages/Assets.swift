import Core

/// The files that pages load. Only those listed are served, so no path leads out of the folder.
enum Assets {
    static let routes: [Route] = [.get("/assets/*", .visitor, serve)]

    private static let files: [String: (path: String, type: String)] = [
        "console.css": ("Web/console.css", "text/css; charset=utf-8"),
        "console.js": ("Web/console.js", "text/javascript; charset=utf-8"),
        "taps.js": ("Web/taps.js", "text/javascript; charset=utf-8"),
        "icons.svg": ("Web/icons.svg", "image/svg+xml"),
        "logo.svg": ("Web/logo.svg", "image/svg+xml"),
        "headings.ttf": ("Fonts/RobotoCondensed-Bold.ttf", "font/ttf"),
    ]

    private static func serve(_ context: RequestContext) throws -> Response {
        guard let file = files[context.parameter] else { throw Rejection.notFound }
        return Response(type: file.type, file: try OpenFile(path: "\(context.console.assetsFolder)/\(file.path)"))
            .with("Cache-Control", "max-age=\(file.type == "font/ttf" ? 2_592_000 : 3600)")
    }
}
