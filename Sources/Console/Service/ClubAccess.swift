import Club
import Core
import FoundationEssentials
import Guide
import Promotions
import Settings
import Sport
import Storage
import Wording

/// The club's database from outside the console, whether or not a kiosk is running. Reading creates nothing.
package struct ClubAccess: Sendable {
    private let path: String
    private let settings: Settings
    private let clock: AppClock

    package init(path: String, settings: Settings, clock: AppClock) {
        self.path = path
        self.settings = settings
        self.clock = clock
    }

    /// What the wall may show; nil while `club.enabled` is off.
    package func publicData() throws -> PublicClubData? {
        // A bar's accounts are in the same database, and their loss is shown too.
        try ClubFile(path: path).checkPresence()
        guard settings[.isClubEnabled] else { return nil }
        return try existingStore().flatMap(publicData(in:)) ?? PublicClubData()
    }

    /// The club's own matches; nil where they are not shown. Without a `span` of kick-offs, it is for today.
    package func scores(within span: Range<Date>? = nil) throws -> ClubScores? {
        try existingStore().flatMap { try scores(in: $0, within: span) }
    }

    package func promotions() throws -> [Promotion] { try existingStore()?.read { try $0.promotions() } ?? [] }

    package func guide(at provider: String) throws -> Guide {
        try existingStore().map { try guide(in: $0, at: provider) } ?? Guide()
    }

    /// The file of a picture that the wall may show.
    package func picture(_ id: PictureID) throws -> Data? {
        guard let store = try existingStore() else { return nil }
        let isPublic =
            try settings[.logo] == id.link || store.read { try $0.promotions() }.contains { $0.picture == id }
            || store.read { try $0.clubTeams() }.contains { $0.crest == id }
            || publicData(in: store)?.posters.contains { $0.picture == id } == true
        return isPublic ? try store.read { try $0.pictureFile(id) } : nil
    }

    /// Nil where there has never been a club.
    package func read<Value: Sendable>(_ body: (ClubRecords) throws -> Value) throws -> Value? {
        try existingStore()?.read(body)
    }

    /// Makes a change, and tells a running console of it.
    package func write<Value: Sendable>(_ body: (ClubRecords) throws -> Value) throws -> Value {
        let value = try ClubStore(path: path).write(body)
        ClubFile(path: path).markChanged()
        return value
    }

    /// As the console last gave it out; nil if it has never listened, or there is an administrator.
    package func invitation() throws -> Invitation? { try existingStore()?.read { try $0.invitation() } }

    /// Nil while ntfy is not in use, or its limits leave room enough.
    package func ntfyLoad() throws -> NtfyLoad? {
        guard settings[.isClubEnabled], settings[.ntfyURL] != nil else { return nil }
        return try existingStore()?.read { try $0.ntfyLoad(isPaced: settings[.isNtfyPaced], at: clock.now().date) }
    }

    /// Adds an administrator, or gives an account a new password.
    package func setPassword(_ password: Password, of username: Username, name: String?, promoting: Bool) throws -> (
        account: Account, isNew: Bool
    ) {
        let hash = try password.hash()
        return try write { records in
            guard var account = try records.account(named: username) else {
                let account = Account.administrator(
                    username: username, name: name ?? username.description, at: clock.now().date)
                try records.add(account, passwordHash: hash)
                return (account, true)
            }
            account.name = name ?? account.name
            if promoting {
                account.isApproved = true
                account.isAdministrator = true
            }
            try records.update(account)
            try records.setPasswordHash(hash, of: account.id)
            return (account, false)
        }
    }

    func publicData(in store: ClubStore) throws -> PublicClubData? {
        guard settings[.isClubEnabled] else { return nil }
        let wording = Wording(language: settings[.language])
        return try store.read { records in
            let ageGroups = try records.ageGroups()
            let players = try records.rankedPlayers()
            let season = try records.clubSeason()
            return PublicClubData(
                upcomingActivities: try records.upcomingActivities(at: clock.now().date, in: settings.calendar),
                ageGroups: ageGroups, players: players, season: season,
                names: season.publicNames(with: players, in: settings[.wallNames])
            ) { wording.shareText(for: $0.activity, on: $0.dates, ageGroups: ageGroups, venue: settings[.venueName]) }
        }
    }

    func scores(in store: ClubStore, within span: Range<Date>? = nil) throws -> ClubScores? {
        guard settings.showsClubMatches else { return nil }
        let now = clock.now().date
        let season = try store.read { try $0.clubSeason() }
        guard !season.competitions.isEmpty else { return nil }
        return ClubScores(
            season,
            names: season.publicNames(with: try store.read { try $0.rankedPlayers() }, in: settings[.wallNames]),
            span: span ?? settings.calendar.spanOfInterest(at: now), in: settings.calendar, at: now)
    }

    func guide(in store: ClubStore, at provider: String) throws -> Guide {
        let listings = try store.read { try $0.listings(within: Guide.span(at: clock.now().date), at: provider) }
        return Guide(listings: listings.filter { settings.shows($0.match) })
    }

    func existingStore() throws -> ClubStore? {
        ClubFile(path: path).isExpected ? try ClubStore(path: path) : nil
    }
}
