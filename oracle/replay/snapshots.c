#include "heap/heap.h"
#include "replay.h"

#include <sys/mman.h>

enum { RING_BYTES = 48 << 20 };

void snapshots_take(struct snapshots *snapshots, struct vertex *at)
{
    size_t room = heap_snapshot_room();
    if (room > RING_BYTES / 2)
        return;
    if (!snapshots->ring) {
        void *ring = mmap(NULL, RING_BYTES, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (ring == MAP_FAILED)
            return;
        snapshots->ring = ring;
    }
    if (snapshots->written % RING_BYTES + room > RING_BYTES)
        snapshots->written += RING_BYTES - snapshots->written % RING_BYTES;
    at->snapshot = snapshots->written + 1;
    snapshots->written +=
        (heap_save(snapshots->ring + snapshots->written % RING_BYTES) + 7) / 8 * 8;
    if (snapshots->written > snapshots->valid_from + RING_BYTES)
        snapshots->valid_from = snapshots->written - RING_BYTES;
}

bool snapshots_have(const struct snapshots *snapshots, const struct vertex *at)
{
    return at->snapshot > snapshots->valid_from;
}

void snapshots_restore(const struct snapshots *snapshots, const struct vertex *at)
{
    heap_restore(snapshots->ring + (at->snapshot - 1) % RING_BYTES);
}

/* The next goes to the start of the ring, whose pages are mapped already. */
void snapshots_forget(struct snapshots *snapshots)
{
    snapshots->written += RING_BYTES - snapshots->written % RING_BYTES;
    snapshots->valid_from = snapshots->written;
}

void snapshots_release(struct snapshots *snapshots)
{
    if (snapshots->ring)
        munmap(snapshots->ring, RING_BYTES);
}
