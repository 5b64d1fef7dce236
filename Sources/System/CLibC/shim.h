// The parts of the C library that Swift's Glibc module leaves out.
#include <malloc.h>

void *memmem(const void *haystack, size_t haystack_length, const void *needle, size_t needle_length);
