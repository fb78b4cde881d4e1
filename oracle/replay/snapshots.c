#include "snapshots.h"

#include <stdlib.h>

void snapshots_take(struct snapshots *snapshots, struct lo_arena *heap, struct moment *at)
{
    if (snapshots->count == MOST_SNAPSHOTS)
        return;
    struct snapshot *snapshot = &snapshots->stack[snapshots->count];
    size_t size = lo_arena_used(heap);
    if (snapshot->room < size) {
        size += size / 4;
        void *bytes = snapshots->bytes + size <= SNAPSHOT_BYTES ? malloc(size) : NULL;
        if (!bytes)
            return;
        free(snapshot->bytes);
        snapshots->bytes += size - snapshot->room;
        *snapshot = (struct snapshot){.bytes = bytes, .room = size};
    }
    lo_arena_save(heap, snapshot->bytes);
    snapshot->at = at;
    at->has_snapshot = true;
    snapshots->count++;
}

void snapshots_drop_to(struct snapshots *snapshots, const struct moment *at)
{
    while (snapshots->count > 1 && snapshots->stack[snapshots->count - 1].at != at)
        snapshots->stack[--snapshots->count].at->has_snapshot = false;
}

bool snapshots_restore(const struct snapshots *snapshots, struct lo_arena *heap)
{
    if (snapshots->count)
        lo_arena_restore(heap, snapshots->stack[snapshots->count - 1].bytes);
    return snapshots->count > 0;
}

void snapshots_release(struct snapshots *snapshots)
{
    for (size_t i = 0; i < MOST_SNAPSHOTS && snapshots->stack[i].bytes; i++)
        free(snapshots->stack[i].bytes);
}
