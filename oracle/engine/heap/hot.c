/* There are two ways to find the hot pages. Linux lists which pages of a mapped file the process
 * has its own copy of; that makes a first write cheap, but each look slow. Write protection makes a
 * look free, but a first write five times as dear. A run starts with the first, since most need few
 * looks, and changes to the second if it goes on.
 * Source: Linux, Documentation/admin-guide/mm/pagemap.rst. */
#include "hot.h"

#include "heap.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    PAGES = HEAP_BYTES / HEAP_PAGE,
    MOST_IDLE_LOOKS = 16, /* In a row, that find no new page. */
    ENTRIES_PER_READ = 512,
};

static const uint64_t present = 1ULL << 63, swapped = 1ULL << 62, of_file = 1ULL << 61;

static struct {
    size_t base_pages, count;
    bool protected;
    int idle_looks;
    long faults; /* Of the process, at the last look. A first write is always one. */
    int map;
    bool map_works;
    pid_t map_owner; /* A forked process needs its own. */
    uint8_t listed[PAGES / 8];
    uint32_t pages[PAGES];
} hot;

static bool is_listed(size_t page)
{
    return hot.listed[page / 8] >> page % 8 & 1;
}

static void list(size_t page)
{
    hot.pages[hot.count++] = (uint32_t)page;
    hot.listed[page / 8] |= (uint8_t)(1 << page % 8);
}

static bool protect_the_rest(void)
{
    hot.protected = true;
    for (size_t start = 0, end; start < hot.base_pages; start = end + 1) {
        for (end = start; end < hot.base_pages && !is_listed(end);)
            end++;
        if (end > start &&
            mprotect(HEAP_START + start * HEAP_PAGE, (end - start) * HEAP_PAGE, PROT_READ) != 0)
            return false;
    }
    return true;
}

bool hot_start(size_t base_size, bool fresh)
{
    memset(hot.listed, 0, hot.base_pages / 8 + (hot.base_pages % 8 > 0));
    hot.base_pages = base_size / HEAP_PAGE;
    hot.count = 0;
    hot.protected = false;
    hot.idle_looks = 0;
    hot.faults = 0;
    return fresh || protect_the_rest();
}

static bool is_copy(uint64_t entry)
{
    return entry & (present | swapped) && !(entry & of_file);
}

static bool read_entries(uint64_t *entries, const void *start, size_t count)
{
    size_t size = count * sizeof *entries;
    off_t offset = (off_t)((uintptr_t)start / HEAP_PAGE * sizeof *entries);
    return pread(hot.map, entries, size, offset) == (ssize_t)size;
}

/* A list is trusted only if it shows a page that has just been written to. */
static bool open_list(void)
{
    if (hot.map_owner == getpid())
        return hot.map_works;
    hot.map = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
    hot.map_owner = getpid();
    uint64_t entry;
    return hot.map_works = read_entries(&entry, &hot.map_owner, 1) && is_copy(entry);
}

static bool differs(size_t page)
{
    return memcmp(HEAP_START + page * HEAP_PAGE, HEAP_PRISTINE + page * HEAP_PAGE, HEAP_PAGE) != 0;
}

/* Where the system keeps its list to itself, the pages are compared, once. */
static void look(void)
{
    size_t before = hot.count;
    bool readable = open_list();
    for (size_t first = 0; first < hot.base_pages; first += ENTRIES_PER_READ) {
        uint64_t entries[ENTRIES_PER_READ];
        size_t left = hot.base_pages - first;
        size_t count = left < ENTRIES_PER_READ ? left : ENTRIES_PER_READ;
        readable = readable && read_entries(entries, HEAP_START + first * HEAP_PAGE, count);
        for (size_t i = 0; i < count; i++)
            if ((readable ? is_copy(entries[i]) : differs(first + i)) && !is_listed(first + i))
                list(first + i);
    }
    hot.idle_looks = hot.count > before ? 0 : hot.idle_looks + 1;
    if ((!readable || hot.idle_looks == MOST_IDLE_LOOKS) && !protect_the_rest())
        abort(); /* There are far fewer ranges than a process may have. */
}

struct hot_pages hot_pages(void)
{
    if (!hot.protected) {
        struct rusage usage = {0};
        getrusage(RUSAGE_THREAD, &usage);
        long faults = usage.ru_minflt + usage.ru_majflt;
        if (faults == 0 || faults != hot.faults) /* A sandbox may not count them. */
            look();
        hot.faults = faults;
    }
    return (struct hot_pages){hot.pages, hot.count};
}

bool hot_note_fault(size_t page)
{
    if (page >= hot.base_pages || is_listed(page) ||
        mprotect(HEAP_START + page * HEAP_PAGE, HEAP_PAGE, PROT_READ | PROT_WRITE) != 0)
        return false;
    list(page);
    return true;
}
