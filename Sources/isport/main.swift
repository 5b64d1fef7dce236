import CMalloc
import Glibc

// Left to itself glibc learns to keep large blocks, such as a decoded picture, in a heap for each thread, for good.
mallopt(M_MMAP_THRESHOLD, 256 << 10)
mallopt(M_ARENA_MAX, 2)

// A limit on file sizes is then an error like a full disk, and not the end.
signal(SIGXFSZ, SIG_IGN)

let status = Program.run(Array(CommandLine.arguments.dropFirst()))
Ownership.handBack()
// Requests may still be under way, and the C libraries' exit handlers would pull their state from under them.
_exit(fflush(nil) == 0 ? status : max(status, 1))
