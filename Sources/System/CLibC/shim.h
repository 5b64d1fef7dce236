// The parts of the C library that Swift's Glibc module leaves out.
#include <malloc.h>
#include <spawn.h>
#include <stdint.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

void *memmem(const void *haystack, size_t haystack_length, const void *needle, size_t needle_length);
int posix_spawn_file_actions_addclosefrom_np(posix_spawn_file_actions_t *actions, int first_descriptor);

// sched_setattr for the calling thread. The C library has no wrapper, and the kernel's header clashes with its own.
static inline void isport_schedule_thread(int32_t nice, uint64_t slice_nanoseconds) {
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t runtime, deadline, period;
    } attributes = {.size = sizeof attributes, .nice = nice, .runtime = slice_nanoseconds};
    syscall(SYS_sched_setattr, 0, &attributes, 0);
}
