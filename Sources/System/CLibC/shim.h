// The parts of the C library that Swift's Glibc module leaves out.
#include <malloc.h>
#include <spawn.h>
#include <sys/inotify.h>

void *memmem(const void *haystack, size_t haystack_length, const void *needle, size_t needle_length);
int posix_spawn_file_actions_addclosefrom_np(posix_spawn_file_actions_t *actions, int first_descriptor);
