import Glibc

let status = Program.run(Array(CommandLine.arguments.dropFirst()))
// Requests may still be under way, and the C libraries' exit handlers would pull their state from under them.
_exit(fflush(nil) == 0 ? status : max(status, 1))
