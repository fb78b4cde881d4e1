/* Copies of the engine's heap along one path of the history. The first is of the engine before any
 * program; each other is of a descendant of the one before. They are only a cache: past its limits
 * none is taken. */
#ifndef SEARCH_SNAPSHOTS_H
#define SEARCH_SNAPSHOTS_H

#include "history.h"

enum { MOST_SNAPSHOTS = 1024, SNAPSHOT_BYTES = 256 << 20 };

struct snapshot {
    struct moment *at;
    void *bytes;
    size_t room; /* Kept when the snapshot is dropped, for the next. */
};

struct snapshots {
    size_t count, bytes;
    struct snapshot stack[MOST_SNAPSHOTS];
};

void snapshots_take(struct snapshots *snapshots, struct lo_arena *heap, struct moment *at);
/* Drops those taken after that of `at`; for any other moment, all but the first. */
void snapshots_drop_to(struct snapshots *snapshots, const struct moment *at);
/* Restores the last. False if there is none. */
bool snapshots_restore(const struct snapshots *snapshots, struct lo_arena *heap);
void snapshots_release(struct snapshots *snapshots);

#endif
