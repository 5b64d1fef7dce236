import Club
import Pictures
import Settings

/// Uploading the venue's logo. It is kept in the database, so that backups carry it, and `venue.logo` names it.
enum LogoPages {
    static let path: String = "/settings/venue/logo"

    static let routes: [Route] = [
        .get(path, .administrator) { page($0, $0.form([:])) },
        .post(path, .administrator, workQueue: .heavy, uploadLimit: Photograph.largestFile, save),
        .get("\(path)/picture", .administrator) { context in
            guard let png = try context.store.read({ try uploaded(context).flatMap($0.pictureFile) }) else {
                throw Rejection.notFound
            }
            return Response(type: "image/png", body: png)
        },
    ]

    private static func uploaded(_ context: RequestContext) -> PictureID? {
        context.settings[.logo].flatMap(PictureID.init(link:))
    }

    private static func page(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        let current = context.settings[.logo].map { link -> HTML in
            let picture: HTML =
                #"<img class="logo \#(context.settings[.theme].rawValue)" src="\#(path)/picture" alt="\#(words.logo)">"#
            return context.postForm(
                to: path, uploaded(context) == nil ? .note(link) : picture, .hidden("remove", "yes"),
                .button(words.remove, style: "danger"))
        }
        let upload = context.postForm(
            to: path, hasFile: true, context.pictureInput(in: form, hint: words.logoHint, isPhotograph: false),
            .button(words.save))
        return context.page(words.logo, in: .settings, form: form, "\(current)\(upload)")
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        let png = context.picture(for: &form, encode: Photograph.reencodedAsLogo)
        if png == nil, !form.isChecked("remove") { form.refuse("picture", context.words.isRequired) }
        guard form.isAccepted else { return page(context, form) }

        // The setting must never name a picture that is not there, so the new one goes in first and the old out last.
        let new = png.map { _ in PictureID.random() }
        if let new, let png { try context.store.write { try $0.addPicture(new, file: png) } }
        let outcome = context.save([Setting.logo.name: new?.link ?? ""], from: &form)
        if let unused = outcome == nil ? new : uploaded(context) {
            try context.store.write { try $0.removePicture(unused) }
        }
        return outcome.map { .done($0, at: path) } ?? page(context, form)
    }
}
