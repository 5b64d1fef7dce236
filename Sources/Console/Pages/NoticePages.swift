import Club
import Core
import Settings

/// The venue's notices. Their text is a setting; a last day, and the families that get one, are in the database.
enum NoticePages {
    static let routes: [Route] = [.post(path, .staff, change)]

    private static let path = "/wall/notices"

    /// The list and the form, for the wall's page.
    static func content(_ context: RequestContext, _ form: WebForm) throws -> HTML {
        let words = context.words
        let (stored, ageGroups) = try context.store.read { try ($0.notices(), $0.ageGroups()) }
        let rows = context.settings[.notices].map { text -> HTML in
            let notice = stored.first { $0.text == text }
            let details =
                [notice?.lastDay.map { words.ending(on: context.wording.date($0)) }].compactMap { $0 }
                + (mayAddressFamilies(context) ? ageGroups.names(of: notice?.ageGroups ?? []) : [])
            let removal = context.postForm(
                to: path, style: "", .hidden("remove", text), .button(words.remove, style: ""))
            return "<li><span>\(text)<small>\(details.joined(separator: " · "))</small></span>\(removal)</li>"
        }
        let families = HTML.details(
            words.sendToFamiliesToo, isOpen: form.isChecked("levels"),
            form.ageGroupPills(ageGroups, hint: try context.countsTold(of: .notice, in: ageGroups)))
        let fields = context.postForm(
            to: path, form.input("notice", words.newNotice, "required"),
            form.input("last_day", words.lastDate, type: "date", hint: words.mayBeEmpty),
            "\(if: mayAddressFamilies(context), families)", .button(words.post))
        return "<h2>\(words.notices)</h2>\(HTML.list(rows))\(fields)"
    }

    /// Those that were sent to this person's age groups, and are still up.
    static func banners(_ context: RequestContext) throws -> [HTML] {
        let me = try context.me()
        return try context.store.read { try $0.notices() }.filter {
            me.belongs(to: $0.ageGroups) && context.settings[.notices].contains($0.text)
                && $0.lastDay ?? context.today >= context.today
        }
        .map { .warning($0.text) }
    }

    /// Staff have no part in the club.
    private static func mayAddressFamilies(_ context: RequestContext) -> Bool {
        context.settings[.isClubEnabled] && context.accessLevel == .administrator
    }

    private static func change(_ context: RequestContext) throws -> Response {
        var form = context.form
        let notice = form.values["remove"] == nil ? try newNotice(in: &form, context) : nil
        let texts = context.settings[.notices].filter { $0 != form["remove"] } + [notice?.text].compactMap { $0 }
        guard let outcome = context.save([Setting.notices.name: texts.uniqued().joined(separator: " | ")], from: &form)
        else {
            return try WallPages.page(context, form)
        }
        try context.store.write { records in
            guard let notice else { return try records.removeNotice(form["remove"]) }
            // A form that is sent twice tells nobody twice.
            let told =
                try records.notices().first { $0.text == notice.text && context.settings[.notices].contains($0.text) }?
                .ageGroups ?? []
            try records.save(notice)
            let notifier = context.notifier(records)
            let content = NotificationContent(
                .notice, title: context.settings[.venueName], text: notice.text, path: "/activities",
                expires: notice.lastDay.map { context.calendar.span(of: $0).upperBound })
            try notifier.post(
                content, to: notifier.people(toldOf: .notice, in: notice.ageGroups).filter { !$0.belongs(to: told) })
        }
        return .done(outcome, at: "/wall")
    }

    private static func newNotice(in form: inout WebForm, _ context: RequestContext) throws -> Notice {
        let words = context.words
        let text = form.requiredLine("notice", limit: 200)
        if text.utf8.contains(UInt8(ascii: "|")) { form.refuse("notice", words.noBar) }
        let lastDay = form.optional("last_day", words.notADate) { Day(text: $0) }
        if let lastDay, lastDay < context.calendar.day(at: context.now) { form.refuse("last_day", words.isPast) }
        let offered = mayAddressFamilies(context) ? try context.store.read { try $0.ageGroups() } : []
        return Notice(text, lastDay: lastDay, ageGroups: form.ageGroups(among: offered))
    }
}
