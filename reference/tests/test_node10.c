/* Node 10's timers. */
#include "puppet.h"

#include <math.h>

static void start_timer(struct puppet *puppet, char id, double delay)
{
    request(puppet, LO_OP_TIMER, id, delay, 0);
}

static void block(struct puppet *puppet, double ms)
{
    request(puppet, LO_OP_BLOCK, 0, ms, ms);
}

static void tick_among_timers(struct puppet *puppet, char running)
{
    if (!running) {
        start_timer(puppet, 'a', 1);
        start_timer(puppet, 'b', 1);
        start_timer(puppet, 'c', 5);
        block(puppet, 10);
    } else if (running == 'a') {
        request(puppet, LO_OP_TICK, 'k', 0, 0);
    }
}

TEST(node_10_drains_after_a_list_of_timers)
{
    ck_assert_str_eq(orders(tick_among_timers, "node10", INFINITY), "abkc");
    ck_assert_str_eq(orders(tick_among_timers, "node12", INFINITY), "akbc");
}

static void fraction_between(struct puppet *puppet, char running)
{
    if (!running) {
        start_timer(puppet, 'a', 1);
        start_timer(puppet, 'b', 1.5);
        start_timer(puppet, 'c', 1);
        block(puppet, 10);
    }
}

TEST(node_10_gives_a_fractional_delay_its_own_list)
{
    ck_assert_str_eq(orders(fraction_between, "node10", INFINITY), "acb");
    ck_assert_str_eq(orders(fraction_between, "node12", INFINITY), "abc");
}

static void unreferenced_between(struct puppet *puppet, char running)
{
    if (!running) {
        start_timer(puppet, 'a', 2);
        start_timer(puppet, 'b', 2);
        request(puppet, LO_OP_REF, 'b', 0, 0);
        start_timer(puppet, 'c', 2);
        block(puppet, 10);
    }
}

TEST(node_10_moves_an_unreferenced_timer_out_of_its_list)
{
    ck_assert_str_eq(orders(unreferenced_between, "node10", INFINITY), "acb");
    ck_assert_str_eq(orders(unreferenced_between, "node12", INFINITY), "abc");
}

static void throwing_interval(struct puppet *puppet, char running)
{
    if (!running)
        request(puppet, LO_OP_TIMER, 'i', 1, LO_TIMER_REPEAT);
    else if (runs(puppet, 'i') == 1)
        throw_error(puppet);
    else
        request(puppet, LO_OP_CLEAR, 'i', 0, 0);
}

TEST(node_10_ends_an_interval_that_throws)
{
    ck_assert_str_eq(orders(throwing_interval, "node10", INFINITY), "i!");
    ck_assert_str_eq(orders(throwing_interval, "node12", INFINITY), "i!i");
}

static void throwing_tick_after_list(struct puppet *puppet, char running)
{
    if (!running) {
        start_timer(puppet, 'a', 1);
        start_timer(puppet, 'b', 2);
        block(puppet, 10);
    } else if (running == 'a') {
        request(puppet, LO_OP_TICK, 'x', 0, 0);
        request(puppet, LO_OP_TICK, 'k', 0, 0);
    } else if (running == 'x') {
        throw_error(puppet);
    }
}

TEST(node_10_walks_a_list_again_when_its_drain_throws)
{
    ck_assert_str_eq(orders(throwing_tick_after_list, "node10", INFINITY), "ax!kb");
}

static void cleared_beside_unreferenced(struct puppet *puppet, char running)
{
    if (!running) {
        start_timer(puppet, 'a', 500);
        request(puppet, LO_OP_CLEAR, 'a', 0, 0);
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
        request(puppet, LO_OP_REF, 'i', 0, 0);
    }
}

TEST(closing_the_timer_of_a_list_gives_node_10_one_more_iteration)
{
    ck_assert_str_eq(orders(cleared_beside_unreferenced, "node10", INFINITY), "i");
    ck_assert_str_eq(orders(cleared_beside_unreferenced, "node12", INFINITY), "");
}
