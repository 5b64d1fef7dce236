import Core
import Glibc
import RemoteControl
import Settings
import Wording

/// The remote for one screen, a group or all.
enum ControlPages {
    enum Target: Equatable {
        case all
        case group(String)
        case screen(ScreenAddress)
    }

    static let routes: [Route] = [
        .get(path, .staff, workQueue: .wall) { try page($0, $0.form(["to": $0.request.query["to"] ?? "all"])) },
        .post(path, .staff, workQueue: .commands, send),
    ]

    private static let path = "\(ScreensPages.path)/control"
    /// Most screens have answered by then, and the page goes on watching for the rest.
    private static let longestWait: Duration = .milliseconds(400)

    static func path(for target: Target) -> String { Response.address(of: path, query: ["to": target.text]) }

    private static func screens(_ target: Target?, _ context: RequestContext) throws -> [ListedScreen] {
        let screens = try context.screens().filter { target?.includes($0.record) == true }
        guard !screens.isEmpty else { throw Rejection.notFound }
        return screens
    }

    private static func page(_ context: RequestContext, _ typed: WebForm) throws -> Response {
        let words = context.words
        context.console.kiosk.fleet.watch()
        let target = Target(text: typed["to"])
        let screens = try screens(target, context)
        let title =
            switch target {
            case .group(let name): name
            case .screen: screens[0].record.name
            case .all, nil: words.allScreens
            }
        let sent = context.request.query["sent"].flatMap(ScreenCommand.Kind.init)
        let done = screens.count { $0.delivery == .done && ($0.isOnline || sent?.isMomentary != true) }
        let confirmation: HTML =
            #"<p class="banner\#(done == screens.count ? "" : " warning")" role="status">\#(words.confirmed(by: done, of: screens.count))</p>"#
        let status: HTML =
            "\(if: sent != nil && (done > 0 || screens.count > 1), confirmation)\(ScreensPages.list(screens, context))"
        let query = context.request.query.merging(["to": typed["to"]]) { $1 }
        let mayEdit = context.accessLevel == .administrator && target == .screen(screens[0].record.address)
        return context.page(
            title, in: .wall, form: typed,
            action: mayEdit ? .link(words.edit, to: ScreenEditor.path(for: screens[0].record.address)) : nil,
            """
            \(ScreensPages.live(context, from: Response.address(of: path, query: query), status))
            \(if: screens.contains(where: \.takesCommands), controls(context, filling(typed, from: screens)))
            """)
    }

    /// A control shows what is in force where the screens agree on it.
    private static func filling(_ typed: WebForm, from screens: [ListedScreen]) -> WebForm {
        var form = typed
        for kind in ScreenCommand.Kind.allCases where form.values[kind.rawValue] == nil {
            let values = Set(screens.compactMap { $0.report?[kind] })
            guard values.count == 1, let value = values.first else { continue }
            form.values[kind.rawValue] = kind == .screens ? value.split(separator: ", ").map(String.init) : [value]
        }
        return form
    }

    private static func controls(_ context: RequestContext, _ form: WebForm) -> HTML {
        let words = context.words
        let apply = HTML.button(words.apply, style: "")
        func command(_ kind: ScreenCommand.Kind, style: String = "", _ content: HTML...) -> HTML {
            context.postForm(
                to: path, style: style, form.hiddenField("to"), .hidden("command", kind.rawValue), "\(content)")
        }
        func button(_ kind: ScreenCommand.Kind, _ label: String, value: String = "") -> HTML {
            command(kind, .hidden(kind.rawValue, value), .button(label, style: "wide"))
        }
        func menu(_ kind: ScreenCommand.Kind, _ row: any SettingRow) -> HTML {
            let field = SettingField(row: row, context: context)
            let unknown: [WebForm.Choice] = form[kind.rawValue].isEmpty ? [("", "–")] : []
            let choices = unknown + row.choices.map { ($0, field.label(of: $0)) }
            return command(kind, style: "inline", form.menu(kind.rawValue, field.text.label, choices), apply)
        }

        let rotation = SettingField(row: Setting.screens, context: context)
        // The order that a screen has is kept.
        let usual = Setting.screens.defaultText(in: context.settings).split(separator: ", ").map(String.init)
        let offered = ((form.values["screens"] ?? []).filter(usual.contains) + usual).uniqued()
        let pills = form.pills(
            "screens", rotation.text.label, offered.map { ($0, rotation.label(of: $0)) }, several: true)
        return """
            <div class="card">\(command(.pin, style: "inline", form.menu("pin", words.pinAMatch, context.pinChoices(keeping: form["pin"])), apply))
            \(command(.delay, style: "inline", form.input("delay", words.tvDelay, #"required inputmode="numeric""#), apply))
            <div class="pair">\(button(.next, words.nextScreen))\(button(.flash, words.flashName))
            \(button(.blank, words.blank, value: "yes"))\(button(.blank, words.unblank, value: "no"))</div></div>
            <div class="card">\(menu(.face, Setting.displayMode))\(menu(.turn, Setting.displayAngle))</div>
            \(command(.screens, style: "card", pills, apply))
            """
    }

    private static func send(_ context: RequestContext) throws -> Response {
        var form = context.form
        guard let kind = ScreenCommand.Kind(rawValue: form["command"]), kind != .name else { throw Rejection.staleForm }
        let target = Target(text: form["to"])
        let value = value(of: kind, in: &form, context)
        guard form.isAccepted else { return try page(context, form) }
        try context.send(ScreenCommand(kind, value), to: screens(target, context).filter(\.takesCommands))

        let deadline = ContinuousClock.now + longestWait
        repeat {
            usleep(80_000)
        } while try .now < deadline && screens(target, context).contains { $0.delivery == .sending }
        return .redirect(to: path, query: ["to": form["to"], "sent": kind.rawValue])
    }

    private static func value(of kind: ScreenCommand.Kind, in form: inout WebForm, _ context: RequestContext) -> String
    {
        let name = kind.rawValue
        switch kind {
        case .flash, .next, .name:
            return ""
        case .pin:
            let matches = context.todaysMatches().map(\.id.rawValue)
            return form.optional(name, context.words.notInTheList) { matches.contains($0) ? $0 : nil } ?? ""
        case .delay:
            return form.number(name, in: 0...Settings.longestDelay).map(String.init) ?? ""
        case .screens, .face, .turn, .blank:
            let text = (form.values[name] ?? []).joined(separator: ", ").asOneLine
            let row = context.settings.definitions.rows.first { $0.name == kind.setting?.name }
            if text.isEmpty { form.refuse(name, context.words.isRequired) }
            if row?.problem(with: text) != nil || text.count > 500 { form.refuse(name, context.words.notInTheList) }
            // Left at its default, the rotation takes in the screens that a later version adds.
            return kind == .screens && text == row?.defaultText(in: context.settings) ? "" : text
        }
    }
}

extension ControlPages.Target {
    fileprivate init?(text: String) {
        let value = String(text.drop { $0 != ":" }.dropFirst())
        switch (text.prefix { $0 != ":" }, ScreenAddress(value)) {
        case ("all", _): self = .all
        case ("group", _): self = .group(value)
        case ("screen", let address?): self = .screen(address)
        default: return nil
        }
    }

    fileprivate var text: String {
        switch self {
        case .all: "all"
        case .group(let name): "group:\(name)"
        case .screen(let address): "screen:\(address)"
        }
    }

    fileprivate func includes(_ screen: ScreenRecord) -> Bool {
        switch self {
        case .all: true
        case .group(let name): screen.group == name
        case .screen(let address): screen.address == address
        }
    }
}
