/* The phases, the delay bound and the pool. */
#include "puppet.h"

#include <math.h>

static void timeout_and_immediate(struct puppet *puppet, char running)
{
    if (!running) {
        request(puppet, LO_OP_TIMER, 't', 0, 0);
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    }
}

TEST(a_timeout_beats_an_immediate_only_after_a_delay)
{
    ck_assert_str_eq(orders(timeout_and_immediate, "node24", 0), "it");
    ck_assert_str_eq(orders(timeout_and_immediate, "node24", 1), "it ti");
}

static void job_and_timer(struct puppet *puppet, char running)
{
    if (!running) {
        request(puppet, LO_OP_WORK, 's', LO_JOB_FILE, 0);
        request(puppet, LO_OP_TIMER, 't', 100, 0);
    }
}

TEST(a_quick_job_finishes_within_the_delay)
{
    ck_assert_str_eq(orders(job_and_timer, "node24", 99), "st");
    ck_assert_str_eq(orders(job_and_timer, "node24", 100), "st ts");
}

static void computation_and_timer(struct puppet *puppet, char running)
{
    if (!running) {
        request(puppet, LO_OP_WORK, 'c', LO_JOB_CPU, 0);
        request(puppet, LO_OP_TIMER, 't', 100, 0);
    }
}

TEST(a_computing_job_takes_any_time)
{
    ck_assert_str_eq(orders(computation_and_timer, "node24", 0), "ct tc");
}

static void three_jobs_two_workers(struct puppet *puppet, char running)
{
    if (!running) {
        request(puppet, LO_OP_POOL_SIZE, 0, 2, 0);
        for (const char *id = "abc"; *id; id++)
            request(puppet, LO_OP_WORK, *id, LO_JOB_FILE, 0);
    }
}

TEST(a_job_waits_for_a_worker)
{
    ck_assert_str_eq(orders(three_jobs_two_workers, "node24", INFINITY), "abc acb bac bca");
}

static void three_lookups(struct puppet *puppet, char running)
{
    for (const char *id = "abc"; !running && *id; id++)
        request(puppet, LO_OP_WORK, *id, LO_JOB_LOOKUP, 0);
}

TEST(lookups_use_half_of_the_workers)
{
    ck_assert_str_eq(orders(three_lookups, "node24", 0), "abc acb bac bca");
}

static void read_and_immediates(struct puppet *puppet, char running)
{
    for (int link = 0; !running && link < 4; link++)
        request(puppet, LO_OP_WORK, 'r', LO_JOB_FILE, 0);
    if (running != 'r' && running != '4')
        request(puppet, LO_OP_IMMEDIATE, (char)(running ? running + 1 : '1'), 0, 0);
}

TEST(each_link_of_a_chain_needs_a_poll)
{
    ck_assert_str_eq(orders(read_and_immediates, "node24", 0), "1234r 123r4");
}

static void unreferenced_after_last_immediate(struct puppet *puppet, char running)
{
    if (!running)
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    if (running == 'i') {
        request(puppet, LO_OP_TIMER, 'u', 1, LO_TIMER_UNREF);
        request(puppet, LO_OP_BLOCK, 0, 5, 5);
    }
}

TEST(libuv_1_45_tests_for_life_after_the_timers)
{
    ck_assert_str_eq(orders(unreferenced_after_last_immediate, "24.0.0+uv1.44.2", INFINITY), "i");
    ck_assert_str_eq(orders(unreferenced_after_last_immediate, "24.0.0+uv1.45.0", INFINITY), "iu");
}

static void timer_set_from_last_tick(struct puppet *puppet, char running)
{
    if (!running)
        request(puppet, LO_OP_TIMER, 'a', 1, 0);
    if (running == 'a')
        request(puppet, LO_OP_TICK, 'k', 0, 0);
    if (running == 'k') {
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
        request(puppet, LO_OP_TIMER, 't', 1, 0);
        request(puppet, LO_OP_BLOCK, 0, 5, 5);
        request(puppet, LO_OP_TIMER, 'x', 1000, LO_TIMER_UNREF);
    }
}

TEST(before_libuv_1_48_a_timers_phase_can_fire_twice)
{
    ck_assert_str_eq(orders(timer_set_from_last_tick, "node20", 10), "akti");
    ck_assert_str_eq(orders(timer_set_from_last_tick, "node22", 10), "akit");
}
