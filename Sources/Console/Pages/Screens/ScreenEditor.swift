import Core
import RemoteControl
import Wording

/// A screen's name and group, and removing it.
enum ScreenEditor {
    static let routes: [Route] = [
        .get(path, .administrator, workQueue: .wall) { context in
            let screen = try screen(context.request.query["screen"], context)
            let record = screen.record
            let form = context.form(["screen": record.address.description, "name": record.name, "group": record.group])
            return try page(context, form, for: screen)
        },
        .post(path, .administrator, workQueue: .wall, save),
        .post("\(path)/remove", .administrator, remove),
    ]

    private static let path = "\(ScreensPages.path)/edit"

    static func path(for screen: ScreenAddress) -> String {
        Response.address(of: path, query: ["screen": screen.description])
    }

    private static func screen(_ address: String?, _ context: RequestContext) throws -> ListedScreen {
        guard let screen = try context.screens().first(where: { $0.record.address.description == address }) else {
            throw Rejection.notFound
        }
        return screen
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for screen: ListedScreen) throws -> Response {
        let words = context.words
        let fields = context.postForm(
            to: path, form.hiddenField("screen"), form.screenControls(among: try context.screensOfHub()),
            .button(words.save))
        let note = screen.record.passwordHash == nil ? words.removalLeavesAccess : words.removalEndsAccess
        let removal = context.postForm(
            to: "\(path)/remove", form.hiddenField("screen"), "<p>\(note)</p>", .button(words.remove, style: "danger"))
        return context.page(
            screen.record.name, in: .wall, form: form,
            "\(fields)\(if: screen.record.address != .here, .details(words.removeThisScreen, isOpen: false, removal))")
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        let screen = try screen(form["screen"], context)
        let others = try context.screensOfHub().filter { $0.record.address != screen.record.address }
        let (name, group) = form.screenNameAndGroup(among: others, keeping: screen.record.name)
        if name != screen.record.name, !screen.takesCommands { form.refuse("name", context.words.describe(.tooOld)) }
        guard form.isAccepted else { return try page(context, form, for: screen) }
        try context.store.change([screen.record]) {
            $0.name = name
            $0.group = group
        }
        if name != screen.record.name {
            // Every new kiosk has the same name, and a promotion for that is still for the others.
            if !others.contains(where: { $0.record.name == screen.record.name }) {
                try context.store.write { try $0.renameScreenInPromotions(from: screen.record.name, to: name) }
            }
            var renamed = screen
            renamed.record.name = name
            try context.send(ScreenCommand(.name, name), to: [renamed])
        }
        return .done(.saved, at: ScreensPages.path)
    }

    private static func remove(_ context: RequestContext) throws -> Response {
        let listed = try context.screensOfHub().map(\.record.address)
        if let address = ScreenAddress(context.form["screen"]), address != .here, listed.contains(address) {
            try context.store.write { try $0.removeScreen(at: address) }
            context.console.kiosk.fleet.forget(address)
        }
        return .done(.removed, at: ScreensPages.path)
    }
}

extension WebForm {
    /// With no `screens` there is nothing to group it with.
    func screenControls(among screens: [ListedScreen]) -> HTML {
        let limit: HTML = #"maxlength="\#(ScreenRecord.longestName)""#
        let groups = screens.compactMap(\.record.group).uniqued().map { group -> HTML in #"<option value="\#(group)">"#
        }
        let group = input("group", words.group, hint: words.groupHint, #"list="groups" \#(limit)"#)
        return """
            \(input("name", words.name, hint: words.screenNameHint, "required \(limit)"))\
            \(if: !screens.isEmpty, #"\#(group)<datalist id="groups">\#(groups)</datalist>"#)
            """
    }

    /// A group that differs from one of the `others` only in letter case is that one.
    mutating func screenNameAndGroup(among others: [ListedScreen], keeping old: String? = nil) -> (String, String?) {
        let name = self["name"] == old ? self["name"] : requiredLine("name", limit: ScreenRecord.longestName)
        if name != old, others.contains(where: { $0.record.name.lowercased() == name.lowercased() }) {
            refuse("name", words.screenNameTaken)
        }
        let group = line("group", limit: ScreenRecord.longestName)
        return (name, others.compactMap(\.record.group).first { $0.lowercased() == group?.lowercased() } ?? group)
    }
}
