#define _GNU_SOURCE
#include "include/shim.h"

#include <link.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

struct choice {
    size_t files_to_skip;
    bool only_tables;
};

// The loader has written into such a library's code, and its file would not bring that back.
static bool has_text_relocations(const struct dl_phdr_info *library) {
    for (int index = 0; index < library->dlpi_phnum; index++) {
        if (library->dlpi_phdr[index].p_type != PT_DYNAMIC) continue;
        const ElfW(Dyn) *entry = (const void *)(library->dlpi_addr + library->dlpi_phdr[index].p_vaddr);
        for (; entry->d_tag != DT_NULL; entry++) {
            if (entry->d_tag == DT_TEXTREL || (entry->d_tag == DT_FLAGS && entry->d_un.d_val & DF_TEXTREL)) return true;
        }
    }
    return false;
}

static int count_file(struct dl_phdr_info *library, size_t size, void *count) {
    ++*(size_t *)count;
    return 0;
}

static int unmap_pages(struct dl_phdr_info *library, size_t size, void *context) {
    struct choice *choice = context;
    if (choice->files_to_skip > 0) {
        choice->files_to_skip--;
        return 0;
    }
    if (has_text_relocations(library)) return 0;
    size_t page = (size_t)getpagesize();
    for (int index = 0; index < library->dlpi_phnum; index++) {
        const ElfW(Phdr) *segment = &library->dlpi_phdr[index];
        if (segment->p_type != PT_LOAD || segment->p_flags & PF_W) continue;
        if (choice->only_tables && (segment->p_offset > 0 || segment->p_flags & PF_X)) continue;
        // Whole pages only: one at either end may be shared with a segment that is written to.
        size_t start = (library->dlpi_addr + segment->p_vaddr + page - 1) / page * page;
        size_t end = (library->dlpi_addr + segment->p_vaddr + segment->p_filesz) / page * page;
        if (start < end) madvise((void *)start, end - start, MADV_DONTNEED);
    }
    return 0;
}

size_t isport_loaded_file_count(void) {
    size_t count = 0;
    dl_iterate_phdr(count_file, &count);
    return count;
}

// No library can be unloaded while the loader is listing them.
void isport_unmap_read_only_pages(size_t files_to_skip) {
    dl_iterate_phdr(unmap_pages, &(struct choice){.files_to_skip = files_to_skip});
}

void isport_unmap_loader_tables(void) { dl_iterate_phdr(unmap_pages, &(struct choice){.only_tables = true}); }
