import Betting
import Core
import Settings
import Wording

/// One thing that `isport` can be asked to do.
protocol Subcommand {
    /// One word or two: `matches`, `slip show`.
    static var name: String { get }
    static var summary: String { get }
    /// What must follow the name, such as `ID`; one in brackets stands for any number of words.
    static var operands: [String] { get }
    static var options: [Option] { get }

    static func run(_ arguments: Arguments) throws
}

extension Subcommand {
    static var operands: [String] { [] }
}

/// The call was wrong: exit status 2.
struct UsageError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

/// The call was right, but could not be carried out: exit status 1.
struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

enum Program {
    static let version: String = "0.1.0"

    static var commands: [any Subcommand.Type] {
        [
            RunCommand.self, SnapshotCommand.self, MatchesCommand.self, MatchCommand.self, OddsCommand.self,
            NewsCommand.self, ArticleCommand.self, TableCommand.self, BracketCommand.self, ChancesCommand.self,
            LeaguesCommand.self, TeamsCommand.self,
            UpNextCommand.self, FollowAddCommand.self, FollowRemoveCommand.self, FollowListCommand.self,
            PromoAddCommand.self, PromoListCommand.self, PromoRemoveCommand.self, ClubImportCommand.self,
            ClubScoreCommand.self, DoctorCommand.self,
            BackupCommand.self, RestoreCommand.self,
            SlipShowCommand.self, SlipPriceCommand.self, CoverCommand.self, ConfigListCommand.self,
            ConfigGetCommand.self, ConfigSetCommand.self, AdminCommand.self, CardCommand.self, HubCommand.self,
        ]
    }

    /// Returns the exit status.
    static func run(_ words: [String]) -> Int32 {
        do {
            try dispatch(words)
            return 0
        } catch let error as BettingError {
            Log.write(Wording().describe(error))
            return 2
        } catch {
            Log.write("\(error)")
            return error is UsageError || error is SettingsError ? 2 : 1
        }
    }

    private static func dispatch(_ words: [String]) throws {
        if words == ["--version"] { return print("isport \(version)") }
        if ["--help", "-h", "help"].contains(words.first) { return print(Help.overview(of: commands)) }
        let words = words.first?.hasPrefix("-") == false ? words : [RunCommand.name] + words

        guard
            let command = commands.first(where: { words.starts(with: $0.name.split(separator: " ").map(String.init)) })
        else {
            let family = commands.filter { $0.name.hasPrefix(words[0] + " ") }
            guard !family.isEmpty else {
                let hint = words[0].suggestion(among: commands.map { String($0.name.prefix { $0 != " " }) })
                throw UsageError("there is no command '\(words[0])'" + (hint.isEmpty ? "; see 'isport --help'" : hint))
            }
            if words.contains("--help") { return print(family.map(Help.usage(of:)).joined(separator: "\n\n")) }
            throw UsageError("say which: " + family.map { "'isport \($0.name)'" }.joined(separator: ", "))
        }
        let rest = Array(words.dropFirst(command.name.split(separator: " ").count))
        if rest.contains("--help") || rest.contains("-h") { return print(Help.usage(of: command)) }
        try command.run(Arguments(rest, for: command))
    }
}
