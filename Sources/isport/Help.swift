enum Help {
    static func overview(of commands: [any Subcommand.Type]) -> String {
        """
        iSport, a full-screen sports kiosk. With no command, it runs.

        Commands:
        \(TextTable(commands.map { ["  " + synopsis(of: $0), $0.summary] }))

        Options for every command:
        \(list(Option.common))

        To look around:    isport --demo
        To choose leagues: isport config set scores.leagues "serie a, premier league"

        'isport COMMAND --help' says more, and 'isport config list' shows every setting.
        """
    }

    static func usage(of command: any Subcommand.Type) -> String {
        "isport \(synopsis(of: command)) [options]\n\(command.summary).\n\n\(list(command.options + Option.common))"
    }

    private static func synopsis(of command: any Subcommand.Type) -> String {
        ([command.name] + command.operands).joined(separator: " ")
    }

    private static func list(_ options: [Option]) -> TextTable {
        TextTable(options.map { ["  \($0.name) \($0.value ?? "")", $0.help] })
    }
}
