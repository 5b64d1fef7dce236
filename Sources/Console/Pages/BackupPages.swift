import Core
import Wording

/// Downloading a backup, and going back to one that the kiosk has kept.
enum BackupPages {
    static let routes: [Route] = [
        .get("/backup", .administrator, workQueue: .backups, download),
        .get("/backups", .administrator, list),
        .get("/backups/*", .administrator, confirmationPage),
        .post("/backups/*", .administrator, workQueue: .backups, restore),
    ]

    private static func download(_ context: RequestContext) throws -> Response {
        Response(type: "application/octet-stream", file: try context.console.backups.make())
            .asDownload(named: "isport-\(context.today).backup")
    }

    private static func list(_ context: RequestContext) -> Response {
        let words = context.words
        let rows = context.console.backups.kept().map {
            HTML.row(title(of: $0, context), detail: words.goBackToThis, to: "/backups/\($0.name)")
        }
        return context.page(
            words.restoreABackup, in: .settings,
            rows.isEmpty
                ? .empty(words.noBackupsYet, icon: "clock") : "\(HTML.list(rows))\(HTML.note(words.keptBackupsNote))")
    }

    private static func confirmationPage(_ context: RequestContext) throws -> Response {
        let words = context.words
        let backup = try chosen(context)
        return context.page(
            words.restoreABackup, in: .settings,
            context.postForm(
                to: context.request.path, "<h2>\(title(of: backup, context))</h2><p>\(words.restoreWarning)</p>",
                .button(words.restore, style: "danger")))
    }

    /// It answers with a page and not a redirect, as the backup may be from before this phone signed in.
    private static func restore(_ context: RequestContext) throws -> Response {
        let words = context.words
        let restored = try context.console.backups.restore(chosen(context))
        let keys = restored.missingKeys
        return context.page(
            words.restoreABackup, in: .settings,
            """
            <p class="banner" role="status">\(words.restored)</p>
            \(if: restored.keptClub, .note(words.clubWasKept))
            \(if: !keys.isEmpty, .warning(words.typeAgain(keys: keys)))\(HTML.link(words.backToStart, to: "/"))
            """)
    }

    private static func chosen(_ context: RequestContext) throws -> Console.KeptBackup {
        guard let backup = context.console.backups.kept().first(where: { $0.name == context.parameter }) else {
            throw Rejection.notFound
        }
        return backup
    }

    private static func title(of backup: Console.KeptBackup, _ context: RequestContext) -> String {
        switch backup.occasion {
        case .nightly(let day): context.wording.date(day)
        case .beforeLastRestore: context.words.beforeLastRestore
        }
    }
}

extension Console.KeptBackup {
    fileprivate var name: String { path.split(separator: "/").suffix(1).joined() }
}
