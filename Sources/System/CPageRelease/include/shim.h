#include <stddef.h>

// Of the program and its libraries.
size_t isport_loaded_file_count(void);

// Unmaps the pages of every read-only segment, in all but the first `files_to_skip` files that were loaded. A page that
// is read again is mapped again from its file.
void isport_unmap_read_only_pages(size_t files_to_skip);

// The same for only the first segment of each file, where that has the loader's tables and no code.
void isport_unmap_loader_tables(void);
