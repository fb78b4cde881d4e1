/* Notices a run that comes round to the same heap without ever sleeping. If the loop turns
 * meanwhile, that is a busy-wait. If it does not, ticks or microtasks starve it for ever. */
#include "frontier.h"
#include "search.h"

/* Steps that have no choice can still go round in a circle, so the heap is looked at now and then:
 * in each of the first few polls of a spin, and in a few steps in a row after every so many. */
enum { LOOKS_IN_A_ROW = 8, FIRST_SPIN = 3, STEPS_BETWEEN_LOOKS = 512 };
/* A loop that sleeps is looked at in the third run of this many iterations of each period. */
enum { ITERATIONS_IN_A_ROW = 16 };
/* A look takes time in proportion to the state, so above this many bytes looks are as much rarer.
 */
enum { SMALL_STATE = 16 << 10 };

/* A drain is looked at for a few calls each time that its length doubles. */
enum { LONG_DRAIN = 1 << 12, LONGEST_ROUND = 64 };

static int64_t spins_since_wait(struct search *search)
{
    struct lap *lap = &search->frontier->lap;
    int64_t spins = lo_model_spins(search->model);
    lap->waited = spins < lap->waited ? 0 : lap->waited;
    return spins - lap->waited;
}

bool spins_want_look(struct search *search)
{
    int64_t spins = spins_since_wait(search), iteration = lo_model_iteration(search->model);
    int64_t period = STEPS_BETWEEN_LOOKS;
    for (size_t size = lo_model_size(search->model); size > SMALL_STATE; size /= 2)
        period *= 2;
    return (spins >= FIRST_SPIN && spins % period < FIRST_SPIN + LOOKS_IN_A_ROW) ||
           iteration % period / ITERATIONS_IN_A_ROW == 2;
}

/* The earlier lap is renewed at doubling distances, so a circle of any length is found (Brent's
 * method). */
void spins_watch(struct search *search)
{
    struct lap *lap = &search->frontier->lap;
    int64_t spins = spins_since_wait(search);
    if (spins < FIRST_SPIN || spins < lap->spins) {
        *lap = (struct lap){.waited = lap->waited};
    } else if (lap->at == search->at && lap->left && spins > lap->spins) {
        lo_model_wait_out(search->model);
        *lap = (struct lap){.waited = lo_model_spins(search->model)};
    } else if (spins >= 2 * lap->spins - FIRST_SPIN) {
        *lap = (struct lap){.at = search->at, .spins = spins, .waited = lap->waited};
    }
}

bool spins_mark(struct search *search, struct lo_signature *signature)
{
    bool spins = lo_model_spins(search->model) >= FIRST_SPIN;
    if (spins && spins_since_wait(search) < FIRST_SPIN + LOOKS_IN_A_ROW)
        signature->hash += (uint64_t)spins_since_wait(search);
    return spins;
}

static bool queues_only_ticks(const struct vertex *vertex)
{
    for (uint32_t i = 0; i < vertex->op_count; i++)
        if (vertex->ops[i].kind != LO_OP_TICK && vertex->ops[i].kind != LO_OP_TRACE)
            return false;
    return vertex->call.queue == LO_QUEUE_TICKS || vertex->call.queue == LO_QUEUE_MICROTASKS;
}

/* The heap holds the ticks that wait, so equal heaps after calls of one kind have equal futures. */
bool spins_starve_the_loop(struct search *search, const struct lo_call *call)
{
    struct drain *drain = &search->frontier->drain;
    struct vertex *at = search->at;
    if (history_host(search->history)->settings.profile->browser) /* Its model sees to that. */
        return false;
    if (call->kind == LO_CALL_MICROTASKS && at->result.microtasks && !at->result.threw)
        return true;
    if (!queues_only_ticks(at) || at->result.threw) {
        *drain = (struct drain){0};
        return false;
    }
    if (++drain->calls < LONG_DRAIN)
        return false;
    uint64_t into_watch = drain->calls - ((uint64_t)1 << (63 - __builtin_clzll(drain->calls)));
    if (into_watch > LONGEST_ROUND)
        return false;
    history_merge(search->history, at, true);
    const struct print *heap = at->merged_with ? at->merged_with : at->print;
    if (into_watch == 0)
        *drain = (struct drain){drain->calls, heap, call->kind};
    return into_watch > 0 && heap && heap == drain->heap && call->kind == drain->kind;
}
