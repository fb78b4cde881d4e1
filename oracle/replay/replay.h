/* Shared by the files of this folder. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "history.h"
#include "loop/arena.h"

#include <setjmp.h>

/* Copies of the heap, in a ring: the oldest is overwritten. They are only a cache. */
struct snapshots {
    char *ring;
    size_t written, valid_from; /* Both count all the bytes ever written. */
};

/* Follows a replay with the second stand-ins against the record. */
struct comparison {
    const struct vertex *vertex;
    uint32_t next; /* The request to be repeated. */
    bool differs;
};

enum { OUTPUTS_KEPT = 2048 };

struct merges {
    struct print **buckets;
    size_t bucket_count, prints, count;
    int64_t credit; /* The work that fingerprints may still do. */
    int seals;
    uint16_t outputs[OUTPUTS_KEPT]; /* Parts of the hashes of those that have been met. */
};

struct history {
    struct engine_host host;
    history_player *play;
    void *player;
    struct lo_arena *tree;
    struct output_limit limit;
    size_t vertices;
    bool branched, full;
    struct vertex *root;
    struct vertex *at;   /* Where the engine is, or null if it was left in mid-call. */
    struct vertex *base; /* Where the heap was sealed: the root, for the image itself. */
    uint64_t generation; /* Of the base. Fingerprints and snapshots hold within one. */

    /* The run in progress: from where the engine is to a new vertex, or to a leaf to compare. */
    struct vertex **path;
    size_t path_room, left; /* path[left] is running, and path[0] is the last. */
    bool comparing, recording;
    size_t op_room;
    jmp_buf leave;
    struct comparison comparison;
    struct snapshots snapshots;
    struct merges merges;
};

/* history.c */
/* Brings the engine through `last`, which is recorded unless the history is comparing. */
void history_run_to(struct history *history, struct vertex *last);
/* Puts the engine back into its image. */
void history_unseal(struct history *history);

/* snapshots.c */
void snapshots_take(struct snapshots *snapshots, struct vertex *at);
bool snapshots_have(const struct snapshots *snapshots, const struct vertex *at);
void snapshots_restore(const struct snapshots *snapshots, const struct vertex *at);
void snapshots_forget(struct snapshots *snapshots);
void snapshots_release(struct snapshots *snapshots);

/* merges.c */
void merges_restart(struct merges *merges);
void merges_earn(struct merges *merges);
/* Makes the heap the base, if it is large, not sealed yet, and every run so far has had it. */
void merges_seal_if_large(struct history *history);
/* Of the heap as it is, which is that of `history->at`. It may seal the heap there first. */
struct engine_fingerprint merges_fingerprint(struct history *history);

/* comparison.c */
static inline bool is_computation(const struct lo_op *op)
{
    return op->kind == LO_OP_BLOCK && op->b > 1e300;
}

/* Both return whether the replay is to go on, and note any difference. */
bool compare_request(struct comparison *comparison, const struct lo_op *op);
bool compare_result(struct comparison *comparison, struct lo_result result);

#endif
