// Preloaded into the kiosk. It moves the system's clock by the seconds in the file CLOCK_OFFSET, a 64-bit number that a
// test can change at any time. libfaketime will not do: with it the kiosk starts with no arguments.
#define _GNU_SOURCE
#include <fcntl.h>
#include <semaphore.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static volatile int64_t *offset = &(int64_t){0};
// A deadline is made from the thread's last reading, and so has that reading's offset.
static __thread int64_t last_offset;

int clock_gettime(clockid_t clock, struct timespec *time) {
    int status = syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME) time->tv_sec += last_offset = *offset;
    return status;
}

int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
    return sem_clockwait(semaphore, CLOCK_REALTIME, &(struct timespec){deadline->tv_sec - last_offset, deadline->tv_nsec});
}

__attribute__((constructor)) static void start(void) {
    offset = mmap(NULL, sizeof *offset, PROT_READ, MAP_SHARED, open(getenv("CLOCK_OFFSET"), O_RDONLY), 0);
}
