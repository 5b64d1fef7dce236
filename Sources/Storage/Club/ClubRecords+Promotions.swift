import Club
import Core
import FoundationEssentials
import Promotions

extension ClubRecords {
    /// The oldest first.
    package func promotions() throws -> [Promotion] {
        try select(
            """
            SELECT title, id, revision, text, (SELECT picture.id FROM picture WHERE picture.id = promotion.picture), link,
                first_day, last_day, days, hours, screens_json, is_stopped, started_until
            FROM promotion ORDER BY id
            """
        ) { row in
            var promotion = try Promotion(title: row.next())
            promotion.id = try row.next()
            promotion.revision = try row.next()
            promotion.text = row.optional()
            promotion.picture = row.optional()
            promotion.link = row.optional()
            promotion.schedule = try Schedule(
                firstDay: row.optional(), lastDay: row.optional(), days: row.next(), hours: row.next())
            promotion.screens = try row.next()
            let isStopped: Bool = try row.next()
            let startedUntil: Date? = row.optional()
            promotion.override = isStopped ? .stopped : startedUntil.map(Promotion.Override.started)
            return promotion
        }
    }

    package func promotion(_ id: Promotion.ID) throws -> Promotion? { try promotions().first { $0.id == id } }

    /// Adds a promotion or edits it, leaving its override as it is. `jpeg` is its picture, when that is a new one.
    @discardableResult
    package func save(_ promotion: Promotion, jpeg: Data? = nil) throws -> Promotion.ID {
        let all = try promotions()
        let schedule = promotion.schedule
        let columns = "title, text, picture, link, first_day, last_day, days, hours, screens_json"
        let marks = "?, ?, ?, ?, ?, ?, ?, ?, ?"
        let values: [(any Column)?] = [
            promotion.title, promotion.text, promotion.picture, promotion.link, schedule.firstDay, schedule.lastDay,
            schedule.days, schedule.hours, promotion.screens,
        ]
        if let jpeg, let picture = promotion.picture { try addPicture(picture, file: jpeg) }
        guard promotion.id != .unsaved else {
            guard all.count < Promotion.most else { throw ClubError.tooManyPromotions(most: Promotion.most) }
            return try runReturningID("INSERT INTO promotion (\(columns)) VALUES (\(marks)) RETURNING id", values)
        }
        let id: Promotion.ID = try runReturningID(
            "UPDATE promotion SET (\(columns)) = (\(marks)), revision = revision + 1 WHERE id = ? AND revision = ? RETURNING id",
            values + [promotion.id, promotion.revision])
        if let old = all.first(where: { $0.id == id })?.picture { try removePicture(old) }
        return id
    }

    package func setOverride(_ override: Promotion.Override?, of id: Promotion.ID) throws {
        let startedUntil: Date? = if case .started(let end) = override { end } else { nil }
        try run(
            "UPDATE promotion SET is_stopped = ?, started_until = ? WHERE id = ?", override == .stopped, startedUntil,
            id)
    }

    package func remove(_ promotion: Promotion) throws {
        try run("DELETE FROM promotion WHERE id = ?", promotion.id)
        if let picture = promotion.picture { try removePicture(picture) }
    }
}
