#include "wall.h"

/* A loop that does other things between its readings is waiting too. */
enum { ROWS_PER_TICK = 64 };

bool wall_read(struct wall *wall, enum wall_clock clock, const struct variant *variant)
{
    static const unsigned asked[] = {[WALL_LEAST] = 1, [WALL_EACH] = 1, [WALL_EACH_THREE] = 3};
    bool first = wall->row++ == 0, question = wall->row <= asked[clock];
    if (first ? ++wall->still > ROWS_PER_TICK : (wall->row - 1) % variant->rate == 0) {
        wall->value++;
        wall->waited++;
        wall->still = 0;
    }
    if (question && clock >= WALL_EACH)
        wall->jumped = 0;
    else if (wall->read)
        wall->jumped += variant->step + (first ? variant->gap : 0);
    wall->read = true;
    return question;
}

void wall_answer(struct wall *wall, double value)
{
    if (value != wall->value)
        wall->still = 0;
    wall->value = value;
}

/* The first tick can come at once, so n ticks prove only n - 1 ms. */
bool wall_take_wait(struct wall *wall, struct lo_op *wait)
{
    *wait = (struct lo_op){.kind = LO_OP_BLOCK, .a = wall->waited - 1, .b = wall->waited};
    wall->waited = 0;
    return wait->b > 0;
}
