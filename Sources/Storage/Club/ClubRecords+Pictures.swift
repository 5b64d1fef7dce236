import Club
import FoundationEssentials

extension ClubRecords {
    package func pictureFile(_ id: PictureID) throws -> Data? {
        try database.blob("SELECT jpeg FROM picture WHERE id = ?", [id.stored])
    }

    /// An activity's picture is deleted along with it. Any other stays until `removePicture`.
    package func addPicture(_ id: PictureID, file: Data, of activity: Activity.ID? = nil) throws {
        try database.run(
            "INSERT INTO picture (id, activity, jpeg) VALUES (?, ?, ?)", [id.stored, activity?.stored], blob: file)
    }

    /// Leaves alone one that an activity, a promotion or a team has.
    package func removePicture(_ id: PictureID) throws {
        try run(
            """
            DELETE FROM picture WHERE id = ?1 AND activity IS NULL
            AND NOT EXISTS (SELECT 1 FROM promotion WHERE picture = ?1 UNION SELECT 1 FROM club_team WHERE crest = ?1)
            """,
            id)
    }
}
