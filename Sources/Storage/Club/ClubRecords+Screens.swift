import Promotions
import RemoteControl

extension ClubRecords {
    package func screens() throws -> [ScreenRecord] {
        try select("SELECT address, name, group_name, password_hash, commands_json FROM screen ORDER BY rowid") { row in
            var screen = try ScreenRecord(address: row.next(), name: row.next())
            screen.group = row.optional()
            screen.passwordHash = row.optional()
            screen.commands = try row.next()
            return screen
        }
    }

    package func save(_ screen: ScreenRecord) throws {
        try run(
            """
            INSERT INTO screen VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET (name, group_name, password_hash, commands_json) = (?2, ?3, ?4, ?5)
            """, screen.address, screen.name, screen.group, screen.passwordHash, screen.commands)
    }

    package func removeScreen(at address: ScreenAddress) throws {
        try run("DELETE FROM screen WHERE address = ?", address)
    }

    /// Promotions know their screens by name.
    package func renameScreenInPromotions(from old: String, to new: String) throws {
        for var promotion in try promotions() where !promotion.screens.isEmpty && promotion.isShown(onScreen: old) {
            promotion.screens = promotion.screens.map { $0.lowercased() == old.lowercased() ? new : $0 }
            try save(promotion)
        }
    }
}
