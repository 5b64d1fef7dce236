import CLibC
import FoundationEssentials
import Glibc

/// Another program, with its standard error as lines. Use it from one thread.
package final class ChildProcess {
    package struct CannotStart: Error, CustomStringConvertible {
        package let description: String
    }

    private var id: pid_t = 0
    private let errors: Int32
    private var status: Int32?

    /// Looks for the first word on the PATH. The child has no input, and none of this program's other files.
    package init(_ words: [String]) throws(CannotStart) {
        var ends: [Int32] = [-1, -1]
        // Neither side waits, so a child that says too much loses lines and keeps working.
        socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue), 0, &ends)
        errors = ends[0]
        defer { close(ends[1]) }

        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0)
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO)
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1)

        // Dispatch's threads block every signal, which a child would inherit.
        var attributes = posix_spawnattr_t()
        var noSignals = sigset_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

        // The environment holds keys, and the socket through which a child could speak to systemd for this program.
        let arguments = words.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        let failure = posix_spawnp(&id, words[0], &actions, &attributes, arguments + [nil], [nil])
        guard failure == 0 else {
            status = failure
            throw CannotStart(description: "cannot run \(words[0]): \(String(cString: strerror(failure)))")
        }
    }

    deinit {
        send(SIGKILL)
        _ = waitForExit()
        close(errors)
    }

    package var isRunning: Bool {
        var found: Int32 = 0
        if status == nil, waitpid(id, &found, WNOHANG) != 0 { status = found }
        return status == nil
    }

    package func send(_ signal: Int32) { if isRunning { kill(id, signal) } }

    /// Returns whether it succeeded.
    package func waitForExit() -> Bool {
        var found: Int32 = -1
        while status == nil {
            if waitpid(id, &found, 0) == id || errno != EINTR { status = found }
        }
        return status == 0
    }

    /// What it has written since the last call, waiting so long for there to be anything.
    package func takeErrorLines(waitingAtMost milliseconds: Int32 = 0) -> [String] {
        var watched = pollfd(fd: errors, events: Int16(POLLIN), revents: 0)
        poll(&watched, 1, milliseconds)
        var bytes = [UInt8](repeating: 0, count: 4096)
        let count = read(errors, &bytes, bytes.count)
        return String(decoding: bytes.prefix(max(0, count)), as: UTF8.self).split(separator: "\n").map(String.init)
    }
}
