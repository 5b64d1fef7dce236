import Club
import Core
import Sport

/// Finds the teams that a sheet names among the club's, and makes up those that are new.
///
/// A new team has a negative id until it is saved.
package struct TeamResolver: Sendable {
    /// Whether a name in the sheet is a team that is already known.
    package struct Question: Sendable {
        /// The same each time that the sheet is read.
        package let id: String
        package let name: String
        /// Set where one of the club's teams has this very name in another competition, and may be another age group's.
        package let competition: String?
        /// The names of the teams that it may be.
        package let candidates: [String]
        /// One of those, or `newTeam`; nil while it is not answered.
        package let answer: String?
    }

    package static let newTeam: String = "+"

    package private(set) var teams: [ClubTeam.ID: ClubTeam]
    package private(set) var questions: [Question] = []
    private let answers: [String: String]
    private var byKey: [String: [ClubTeam.ID]] = [:]
    private var members: [Competition.ID: Set<ClubTeam.ID>] = [:]

    /// `answers` are by the questions' ids. With none, a name that is only alike is a new team, and one that is the same
    /// is not.
    package init(_ season: ClubSeason, answers: [String: String]) {
        teams = season.teams
        self.answers = answers
        for team in season.sortedTeams {
            for key in ([team.name] + team.otherNames).map(\.nameKey).uniqued() {
                byKey[key, default: []].append(team.id)
            }
        }
        for competition in season.competitions {
            members[competition.id] = Set(season.teams(in: competition).map(\.id))
        }
    }

    package func hasOwnTeam(in competition: Competition.ID) -> Bool {
        members[competition, default: []].contains { teams[$0]?.isOwn == true }
    }

    /// A team that has an age group keeps it.
    mutating func markOwn(_ id: ClubTeam.ID, ageGroup: AgeGroup.ID?) {
        let old = teams[id]?.ageGroup
        teams[id]?.isOwn = true
        teams[id]?.ageGroup = old ?? ageGroup
    }

    /// `others` are the keys of names that are known to be other teams, such as its opponents.
    package mutating func team(named name: String, in competition: Competition, apartFrom others: Set<String>)
        throws(ClubError) -> ClubTeam.ID
    {
        let known = byKey[name.nameKey] ?? []
        if let playing = known.first(where: members[competition.id, default: []].contains) { return playing }
        let id = try known.isEmpty ? similarOrNew(name, apartFrom: others) : namesake(known[0], in: competition)
        members[competition.id, default: []].insert(id)
        return id
    }

    private mutating func namesake(_ id: ClubTeam.ID, in competition: Competition) throws(ClubError) -> ClubTeam.ID {
        guard let team = teams[id], team.isOwn, members.values.contains(where: { $0.contains(id) }) else { return id }
        let question = "\(team.name.nameKey)\n\(competition.name.nameKey)".fingerprint
        let answer = answers[question] == Self.newTeam ? Self.newTeam : team.name
        questions.append(
            Question(
                id: question, name: team.name, competition: competition.name, candidates: [team.name], answer: answer))
        return answer == Self.newTeam ? try add(ClubTeam(name: team.name, isOwn: true)) : id
    }

    private mutating func similarOrNew(_ name: String, apartFrom others: Set<String>) throws(ClubError) -> ClubTeam.ID {
        let alike = teams.values.filter { Team.areAlike($0.name, name) && !others.contains($0.name.nameKey) }
            .sorted { ($0.name, $0.id.number) < ($1.name, $1.id.number) }.uniqued(by: \.name).prefix(5)
        guard !alike.isEmpty else { return try add(ClubTeam(name: name)) }
        let question = name.nameKey.fingerprint
        let chosen = alike.first { $0.name == answers[question] }
        let answer = chosen?.name ?? (answers[question] == Self.newTeam ? Self.newTeam : nil)
        questions.append(
            Question(id: question, name: name, competition: nil, candidates: alike.map(\.name), answer: answer))
        guard let chosen else { return try add(ClubTeam(name: name)) }
        teams[chosen.id]?.otherNames.append(name)
        byKey[name.nameKey] = byKey[chosen.name.nameKey]
        return chosen.id
    }

    private mutating func add(_ new: ClubTeam) throws(ClubError) -> ClubTeam.ID {
        guard teams.count < ClubTeam.most else { throw .tooMany(most: ClubTeam.most) }
        var team = new
        team.id = RowID(-teams.count - 1)
        teams[team.id] = team
        byKey[team.name.nameKey, default: []].append(team.id)
        return team.id
    }
}
