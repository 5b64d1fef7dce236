import FoundationEssentials
import Pictures

/// The one picture that a form can upload.
extension RequestContext {
    /// A photograph is shrunk on the phone first. That would fill in a logo's transparent background.
    func pictureInput(in form: WebForm, hint: String, isPhotograph: Bool = true) -> HTML {
        form.input(
            "picture", words.picture, type: "file", hint: request.upload == nil ? hint : words.chooseThePictureAgain,
            #"accept="image/jpeg,image/png,image/webp,image/gif"\#(if: isPhotograph, " data-shrink")"#)
    }

    /// The upload as `encode` makes it safe to show. Nil if there is none, or it is refused, which the form then says.
    func picture(
        for form: inout WebForm,
        encode: (Data) throws(PictureError) -> Data = { file throws(PictureError) in try Photograph.reencoded(file) }
    ) -> Data? {
        switch request.upload {
        case nil: break
        case .tooLarge: form.refuse("picture", words.fileTooLarge(megabytes: Photograph.largestFile >> 20))
        case .file(let file):
            do { return try encode(file) } catch {
                let cause =
                    switch error.cause {
                    case .unknownFormat: words.notAPicture
                    case .tooManyPixels: words.tooManyPixels
                    case .damage: words.damagedPicture
                    case .other: error.description
                    }
                form.refuse("picture", words.unreadablePicture(cause))
            }
        }
        return nil
    }
}
