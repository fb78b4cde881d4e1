/* Which pages of the base have been written to: the hot ones. */
#ifndef HEAP_HOT_H
#define HEAP_HOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct hot_pages {
    const uint32_t *pages;
    size_t count;
};

/* Starts with no page hot, on a base that is writable. `fresh` says that it is a private mapping of
 * a file, and has not been written to. False on failure. */
bool hot_start(size_t base_size, bool fresh);
struct hot_pages hot_pages(void);
/* For the handler of SIGSEGV. False if the fault is not a first write to the base. */
bool hot_note_fault(size_t page);

#endif
