import Club
import Core
import FoundationEssentials
import Pictures
import Promotions
import Settings
import Storage

/// Making and previewing promotions, and starting or stopping one now.
enum PromotionPages {
    /// A button names the state that it wants, so pressing it twice does no harm.
    private enum Button: String {
        case start, stop, schedule
    }

    static let path: String = "/wall/promotions"

    static let routes: [Route] = [
        .get(path, .staff, list),
        .get("\(path)/new", .staff) { page($0, $0.form([:]), for: nil) },
        .post("\(path)/new", .staff, workQueue: .heavy, uploadLimit: Photograph.largestFile) {
            try save($0, over: nil)
        },
        .get("\(path)/*", .staff) { context in
            let promotion = try promotion(context)
            return page(context, context.form(showing: promotion), for: promotion)
        },
        .post("\(path)/*", .staff, workQueue: .heavy, uploadLimit: Photograph.largestFile, edit),
        .get("\(path)/*/preview", .staff, workQueue: .previews, preview),
        .post("\(path)/*/state", .staff, press),
        .get("\(path)/*/remove", .staff, removalPage),
        .post("\(path)/*/remove", .staff) { context in
            if let promotion = try stored(context) { try context.store.write { try $0.remove(promotion) } }
            return .done(.removed, at: path)
        },
    ]

    private static let mostScreensOffered = 100

    private static func promotion(_ context: RequestContext) throws -> Promotion {
        try context.find { try $0.promotion($1) }
    }

    /// Nil when somebody has removed it meanwhile.
    private static func stored(_ context: RequestContext) throws -> Promotion? {
        guard let id = Promotion.ID(context.parameter) else { throw Rejection.notFound }
        return try context.store.read { try $0.promotion(id) }
    }

    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let cards = try context.store.read { try $0.promotions() }.reversed().map { card(for: $0, context) }
        let isLeftOut = context.console.kiosk.hasWall && !context.settings[.screens].contains("promo")
        return context.page(
            words.promotions, in: .wall, action: .link(words.add, to: "\(path)/new", style: "primary"),
            """
            \(if: isLeftOut, .warning(words.promotionsAreLeftOut))\(cards)\(if: cards.isEmpty, .empty(words.noPromotionsYet, icon: "wall"))
            \(if: context.console.kiosk.hasWall, .note(words.promotionsTake(percent: context.settings[.promotionShare])))
            """)
    }

    private static func card(for promotion: Promotion, _ context: RequestContext, isOnItsPage: Bool = false) -> HTML {
        let words = context.words
        let own = "\(path)/\(promotion.id)"
        let state = promotion.state(at: context.now, in: context.calendar)
        func button(_ button: Button, _ label: String, style: String = "") -> HTML {
            context.postForm(
                to: "\(own)/state", style: "", .hidden("state", button.rawValue), .button(label, style: "wide \(style)")
            )
        }
        let followsSchedule =
            state != .stopped && (state == .running) == promotion.schedule.covers(context.now, in: context.calendar)
        let details = [words.describe(promotion.schedule)] + promotion.screens
        return """
            <div class="card"><a href="\(own)"><img class="screen" src="\(own)/preview?revision=\(promotion.revision)" alt="\(words.asOnTheWall)" loading="lazy"></a>
            <div class="heading"><span><h2>\(promotion.title)</h2><small>\(details.joined(separator: " · "))</small></span>
            <span class="tag \(state.rawValue)">\(words.name(state))</span></div>
            <div class="pair">\(state == .running ? button(.stop, words.stopNow) : button(.start, words.startNow, style: "primary"))
            \(if: !isOnItsPage, .link(words.edit, to: own))\(if: !followsSchedule, button(.schedule, words.backToSchedule))</div></div>
            """
    }

    private static func preview(_ context: RequestContext) throws -> Response {
        let promotion = try promotion(context)
        let picture = try context.store.read { try promotion.picture.flatMap($0.pictureFile) }
        guard let jpeg = try context.console.preview(promotion, picture) else { throw Rejection.notFound }
        return Response(type: "image/jpeg", body: jpeg)
    }

    private static func press(_ context: RequestContext) throws -> Response {
        let promotion = try promotion(context)
        guard let button = Button(rawValue: context.form["state"]) else { throw Rejection.staleForm }
        let override: Promotion.Override? =
            switch button {
            case .start: promotion.overrideToStart(at: context.now, in: context.calendar)
            case .stop: .stopped
            case .schedule: nil
            }
        try context.store.write { try $0.setOverride(override, of: promotion.id) }
        return .done(.saved, at: path)
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for old: Promotion?) -> Response {
        let words = context.words
        let known = ((try? context.screensOfHub()) ?? []).map(\.record.name).sorted().prefix(mostScreensOffered)
        let screens = (known + (form.values["screens"] ?? [])).uniqued().map { ($0, $0) }
        let own = "\(path)/\(old?.id.description ?? "new")"
        let fields = context.postForm(
            to: own, hasFile: true, form.hiddenField("revision"),
            form.input("title", words.title, #"required maxlength="\#(Promotion.longestTitle)""#),
            form.textArea("text", words.promotionText), context.pictureInput(in: form, hint: words.pictureHint),
            "\(if: old?.picture != nil, form.checkbox("remove_picture", words.removePicture))",
            form.input("link", words.link, hint: words.linkHint, #"inputmode="url" autocapitalize="none""#),
            form.scheduleControls(),
            "\(if: !screens.isEmpty, form.pills("screens", words.screens, screens, several: true, hint: words.noneMeansEveryScreen))",
            .button(words.save))
        return context.page(
            old == nil ? words.newPromotion : words.promotions, in: .wall, form: form,
            """
            \(old.map { card(for: $0, context, isOnItsPage: true) })\(fields)
            \(if: old != nil, .link(words.remove, to: "\(own)/remove", style: "danger wide"))
            """)
    }

    /// One that was removed meanwhile comes back only if the form, now for a new one, is sent again.
    private static func edit(_ context: RequestContext) throws -> Response {
        if let old = try stored(context) { return try save(context, over: old) }
        var form = context.form
        form.refuse(context.words.describe(ClubError.changedMeanwhile), status: 409)
        return page(context, form, for: nil)
    }

    private static func save(_ context: RequestContext, over old: Promotion?) throws -> Response {
        var form = context.form
        var promotion = form.promotion(over: old)
        let jpeg = context.picture(for: &form)
        // Otherwise a mistyped year would save a promotion that never shows.
        if promotion.schedule != old?.schedule, promotion.schedule.isOver(at: context.now, in: context.calendar) {
            form.refuse("last_day", context.words.isPast)
        }
        if let old, form.revision != old.revision {
            let summary = [old.title, old.text, old.link, context.words.describe(old.schedule)]
            form.refuseAsStale(currentRevision: old.revision, now: summary.compactMap { $0 }.joined(separator: "\n"))
        }
        guard form.isAccepted else { return page(context, form, for: old) }
        if jpeg != nil { promotion.picture = PictureID.random() }
        do {
            let id = try context.store.write { records in
                try (old == nil ? duplicate(of: promotion, jpeg: jpeg, in: records) : nil)
                    ?? records.save(promotion, jpeg: jpeg)
            }
            return .done(.saved, at: "\(path)/\(id)")
        } catch let error as ClubError {
            form.refuse(context.words.describe(error), status: 409)
            return page(context, form, for: old)
        }
    }

    /// The promotion that the same form made when it was sent before.
    private static func duplicate(of new: Promotion, jpeg: Data?, in records: ClubRecords) throws -> Promotion.ID? {
        try records.promotions().first {
            try ($0.title, $0.text, $0.link, $0.schedule, $0.screens) == (
                new.title, new.text, new.link, new.schedule, new.screens
            )
                && $0.picture.flatMap(records.pictureFile) == jpeg
        }?.id
    }

    private static func removalPage(_ context: RequestContext) throws -> Response {
        let words = context.words
        return context.page(
            words.promotions, in: .wall,
            context.postForm(
                to: context.request.path, "<h2>\(try promotion(context).title)</h2><p>\(words.cannotBeUndone)</p>",
                .button(words.remove, style: "danger")))
    }
}
