import Club
import Console
import Core
import Glibc

enum AdminCommand: Subcommand {
    private static let fullName = Option(name: "--name", value: "NAME", help: "The person's full name")
    private static let promote = Option(name: "--promote", help: "Also make an existing account an administrator")

    static let name = "admin"
    static let summary = "Add an administrator of the console, or reset a password, asked for or piped in"
    static let operands = ["USERNAME"]
    static let options = [fullName, promote]

    static func run(_ arguments: Arguments) throws {
        let (app, mistakes) = try arguments.dependenciesDespiteMistakes(fileIsOptional: true)
        for mistake in mistakes { Log.write("\(mistake); going on without that line") }
        guard let username = Username(arguments.operands[0]) else {
            throw UsageError("a username is 2 to 64 plain letters, digits or . _ - @, with no spaces")
        }
        let name = try arguments.value(fullName, expected: "one line of at most \(RankedPlayer.longestName) characters")
        {
            $0.count <= RankedPlayer.longestName && !$0.contains(where: \.isNewline) ? $0 : nil
        }
        if let problem = Doctor(app).clubDatabaseProblem() {
            throw Failure("\(problem.state). \(problem.remedy ?? "")")
        }
        let (account, isNew) = try app.club.setPassword(
            password(), of: username, name: name, promoting: arguments.has(promote))
        let standing = account.isAdministrator ? "an administrator" : "not an administrator (--promote makes them one)"
        Log.write(
            isNew
                ? "added the administrator \(username) to \(app.configuration.clubDatabasePath)"
                : "reset the password of \(username), who is \(standing)")
    }

    /// Never an argument, which others on the machine can see.
    private static func password() throws(UsageError) -> Password {
        func ask(_ prompt: String) -> String? { getpass(prompt).map { String(cString: $0) } }
        let isTerminal = isatty(STDIN_FILENO) == 1
        let text = isTerminal ? ask("New password: ") : readLine()
        guard let password = text.flatMap(Password.init) else {
            throw UsageError(
                "the password, typed or on standard input, needs \(Password.lengths.lowerBound) to \(Password.lengths.upperBound) characters"
            )
        }
        guard !isTerminal || ask("Again: ") == text else { throw UsageError("the two passwords differ") }
        return password
    }
}
