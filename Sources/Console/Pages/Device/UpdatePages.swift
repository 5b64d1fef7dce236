import Device

/// Installing a newer package on the card image. The image's own service checks the signature, as root.
enum UpdatePages {
    private static let path = "/update"
    private static let largestPackage = 24 << 20

    static let routes: [Route] = [
        .get(path, .administrator) { try page($0, $0.form([:])) },
        .post(path, .administrator, workQueue: .backups, uploadLimit: largestPackage, install),
    ]

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        guard let device = context.console.device else { throw Rejection.notFound }
        let words = context.words
        let update = device.update
        let status = update.map { HTML.warning(words.describe($0.state, version: $0.version)) }
        guard update?.state != .installing else {
            return context.page(words.updateISport, in: .settings, "\(status)").with("Refresh", "20")
        }
        let upload = context.postForm(
            to: path, hasFile: true,
            form.input("package", words.signedPackage, type: "file", hint: words.updateHint, "required"),
            .button(words.install))
        return context.page(
            words.updateISport, in: .settings, form: form,
            "\(status)\(device.takesSignedUpdates ? upload : .note(words.updatesOnlyByCard))")
    }

    private static func install(_ context: RequestContext) throws -> Response {
        guard let device = context.console.device, device.takesSignedUpdates else { throw Rejection.notFound }
        var form = context.form
        switch context.request.upload {
        case nil: form.refuse("package", context.words.isRequired)
        case .tooLarge: form.refuse("package", context.words.fileTooLarge(megabytes: largestPackage >> 20))
        case .file(let file):
            if device.update?.state != .installing { try device.install(signedPackage: file) }
            return .redirect(to: path)
        }
        return try page(context, form)
    }
}
