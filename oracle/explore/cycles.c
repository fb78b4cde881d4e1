/* Finds where a program goes round for ever. Once heaps merge, its history has cycles, and a search
 * that has seen every state may still have seen no end. */
#include "frontier.h"
#include "search.h"

struct edge {
    struct edge *next;
    struct vertex *from, *to;
};

static void meet(const struct frontier *frontier, struct vertex *vertex)
{
    if (vertex->cycle_round == frontier->round)
        return;
    vertex->cycle_round = frontier->round;
    vertex->can_end = vertex->still_writes = vertex->spins = vertex->endless = false;
}

bool cycles_note_step(struct frontier *frontier, struct vertex *from, struct vertex *to, bool spins)
{
    meet(frontier, from);
    if (!to) {
        from->can_end = true;
        return true;
    }
    meet(frontier, to);
    to->spins |= spins;
    const struct edge *last = frontier->edges;
    if (last && last->from == from && last->to == to)
        return true;
    struct edge *edge = lo_arena_alloc(frontier->arena, sizeof *edge);
    if (edge) {
        *edge = (struct edge){frontier->edges, from, to};
        frontier->edges = edge;
    }
    return edge != NULL;
}

/* The newest edges come first, so one pass does most of it. */
static void spread_backwards(const struct frontier *frontier)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (const struct edge *edge = frontier->edges; edge; edge = edge->next) {
            struct vertex *from = edge->from, *to = edge->to;
            bool writes = to->still_writes || to->written > from->written;
            changed |= (to->can_end && !from->can_end) || (writes && !from->still_writes);
            from->can_end |= to->can_end;
            from->still_writes |= writes;
        }
    }
}

enum trap cycles_mark_endless(const struct frontier *frontier)
{
    enum trap trap = NO_TRAP;
    spread_backwards(frontier);
    for (const struct edge *edge = frontier->edges; edge; edge = edge->next) {
        struct vertex *to = edge->to;
        to->endless = !to->can_end && !to->still_writes;
        if (to->endless && trap != BUSY_TRAP)
            trap = to->spins ? BUSY_TRAP : WAITING_TRAP;
    }
    return trap;
}
