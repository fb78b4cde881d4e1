/* Signals to oneself. The listener is s; i is an immediate. */
#include "puppet.h"

#include <math.h>
#include <string.h>

enum { NUMBER = 12, ONE_READ = 32 };

static void catch_and_raise(struct puppet *puppet, int times)
{
    request(puppet, LO_OP_CATCH, 's', NUMBER, 0);
    while (times-- > 0)
        request(puppet, LO_OP_RAISE, 's', 0, 0);
}

static void races_a_job(struct puppet *puppet, char running)
{
    if (running)
        return;
    catch_and_raise(puppet, 1);
    request(puppet, LO_OP_WORK, 'w', LO_JOB_FILE, 0);
    request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
}

TEST(a_signal_comes_last_in_its_poll)
{
    ck_assert_str_eq(orders(races_a_job, "node24", INFINITY), "siw wsi");
}

static void fills_a_read(struct puppet *puppet, char running)
{
    if (!running) {
        catch_and_raise(puppet, ONE_READ);
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    } else if (running == 's') {
        request(puppet, runs(puppet, 's') < ONE_READ + 2 ? LO_OP_RAISE : LO_OP_CLEAR, 's', 0, 0);
    }
}

TEST(a_full_read_of_signals_is_followed_by_another)
{
    ck_assert_uint_eq(strspn(orders(fills_a_read, "node24", INFINITY), "s"), ONE_READ + 2);
}

/* The unreferenced immediate u shows whether one more iteration follows. */
static void closes_before_it_arrives(struct puppet *puppet, char running)
{
    if (!running)
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    if (running != 'i')
        return;
    catch_and_raise(puppet, 1);
    request(puppet, LO_OP_CLEAR, 's', 0, 0);
    request(puppet, LO_OP_IMMEDIATE, 'u', 0, 0);
    request(puppet, LO_OP_REF, 'u', 0, 0);
}

TEST(a_closed_listener_gets_nothing_but_may_hold_the_loop)
{
    ck_assert_str_eq(orders(closes_before_it_arrives, "node24", INFINITY), "iu");
    ck_assert_str_eq(orders(closes_before_it_arrives, "node10", INFINITY), "i");
}
