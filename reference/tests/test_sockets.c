/* Sockets in the model: poll, the pending phase and the close phase.
 *
 * S is a server, c its client and p the accepted peer. Each prints its name for every event. */
#include "loop/sockets.h"
#include "puppet.h"

static void act(struct puppet *puppet, char id, enum lo_socket_action action, double value)
{
    request(puppet, LO_OP_SOCKET, id, action, value);
}

/* Returns true once, in the immediate 'g' that follows the last of the two first events. */
static bool connected(struct puppet *puppet, char running)
{
    if (!running) {
        act(puppet, 'S', LO_ACTION_OPEN, 0);
        act(puppet, 'S', LO_ACTION_LISTEN, 0);
        act(puppet, 'c', LO_ACTION_OPEN, 0);
        act(puppet, 'c', LO_ACTION_CONNECT, 'S');
    } else if (running == 'S') {
        act(puppet, 'p', LO_ACTION_OPEN, 0);
        act(puppet, 'p', LO_ACTION_ACCEPT, 'S');
        act(puppet, 'S', LO_ACTION_CLOSE, 0);
    }
    bool opening = running == 'S' || running == 'c';
    if (opening && runs(puppet, 'S') == 1 && runs(puppet, 'c') == 1)
        request(puppet, LO_OP_IMMEDIATE, 'g', 0, 0);
    return running == 'g';
}

static void close_both(struct puppet *puppet, char running)
{
    if (connected(puppet, running)) {
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
        act(puppet, 'c', LO_ACTION_CLOSE, 0);
        act(puppet, 'p', LO_ACTION_CLOSE, 0);
    }
}

TEST(either_end_hears_first_and_closes_report_in_reverse)
{
    ck_assert_str_eq(orders(close_both, "node24", 0), "Scgpci cSgpci");
}

static void shut_down_in_poll(struct puppet *puppet, char running)
{
    if (connected(puppet, running))
        request(puppet, LO_OP_WORK, 'f', LO_JOB_FILE, 0);
    if (running == 'f') {
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
        act(puppet, 'p', LO_ACTION_SHUTDOWN, 0);
    }
}

TEST(a_shutdown_is_pending_only_from_libuv_1_44_2)
{
    ck_assert_str_eq(orders(shut_down_in_poll, "node18", 0), "Scgfpi cSgfpi");
    ck_assert_str_eq(orders(shut_down_in_poll, "node12", 0), "Scgfip cSgfip");
}

static void write_twice(struct puppet *puppet, char running)
{
    if (connected(puppet, running)) {
        act(puppet, 'p', LO_ACTION_READ, 1);
        act(puppet, 'c', LO_ACTION_WRITE, 1);
        act(puppet, 'c', LO_ACTION_WRITE, 1);
    }
}

TEST(two_writes_are_one_read_or_two)
{
    ck_assert_str_eq(orders(write_twice, "node24", 0), "Scgp Scgpp cSgp cSgpp");
}

static void refusal_and_timer(struct puppet *puppet, char running)
{
    if (!running) {
        act(puppet, 'c', LO_ACTION_OPEN, 0);
        act(puppet, 'c', LO_ACTION_CONNECT, 0);
        request(puppet, LO_OP_TIMER, 't', 50, 0);
    }
}

TEST(a_loopback_event_comes_within_the_delay)
{
    ck_assert_str_eq(orders(refusal_and_timer, "node24", 49), "ct");
    ck_assert_str_eq(orders(refusal_and_timer, "node24", 50), "ct tc");
}

static void job_from_socket(struct puppet *puppet, char running, bool other_job)
{
    if (!running) {
        act(puppet, 'c', LO_ACTION_OPEN, 0);
        act(puppet, 'c', LO_ACTION_CONNECT, 0);
        if (other_job)
            request(puppet, LO_OP_WORK, 'o', LO_JOB_FILE, 0);
    } else if (running == 'c') {
        request(puppet, LO_OP_WORK, 'f', LO_JOB_FILE, 0);
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    }
}

static void job_from_socket_alone(struct puppet *puppet, char running)
{
    job_from_socket(puppet, running, false);
}

static void job_from_socket_beside_another(struct puppet *puppet, char running)
{
    job_from_socket(puppet, running, true);
}

TEST(a_job_from_a_socket_joins_this_poll_only_behind_an_older_one)
{
    ck_assert_str_eq(orders(job_from_socket_alone, "node24", 0), "cif");
    ck_assert_str_eq(orders(job_from_socket_beside_another, "node24", 0),
                     "cifo ciof cofi coif ocif");
}

static void two_datagrams(struct puppet *puppet, char running)
{
    if (!running) {
        act(puppet, 'u', LO_ACTION_OPEN, 1);
        act(puppet, 'u', LO_ACTION_LISTEN, 0);
        act(puppet, 'u', LO_ACTION_SEND, 'u');
        act(puppet, 'u', LO_ACTION_SEND, 'u');
    } else if (running == 'u' && runs(puppet, 'u') == 1) {
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    }
}

TEST(datagrams_stay_apart_in_one_poll_or_two)
{
    ck_assert_str_eq(orders(two_datagrams, "node24", 0), "uiu uui");
}

static void write_much(struct puppet *puppet, char running)
{
    if (connected(puppet, running)) {
        act(puppet, 'p', LO_ACTION_READ, 1);
        act(puppet, 'c', LO_ACTION_WRITE, 2 * LO_MOST_READ + 1);
    } else if (running == 'p' && runs(puppet, 'p') == 1) {
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    }
}

TEST(a_large_write_takes_several_reads_in_one_poll_or_more)
{
    ck_assert_str_eq(orders(write_much, "node24", 0),
                     "Scgpipp Scgppip Scgpppi cSgpipp cSgppip cSgpppi");
}

static void go_on_after_drain(struct puppet *puppet, char running)
{
    if (!running) {
        act(puppet, 'c', LO_ACTION_OPEN, 0);
        act(puppet, 'c', LO_ACTION_CONNECT, 0);
    } else if (running == 'c' && runs(puppet, 'c') == 1) {
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
        request(puppet, LO_OP_TICK, 't', 0, 0);
        act(puppet, 'c', LO_ACTION_AGAIN, 0);
    }
}

TEST(an_event_can_go_on_after_a_drain)
{
    ck_assert_str_eq(orders(go_on_after_drain, "node24", 0), "ctci");
}

static void read_past_the_end(struct puppet *puppet, char running)
{
    if (connected(puppet, running)) {
        act(puppet, 'p', LO_ACTION_READ, 1);
        act(puppet, 'c', LO_ACTION_SHUTDOWN, 0);
    } else if (running == 'p' && runs(puppet, 'p') == 1) {
        act(puppet, 'p', LO_ACTION_READ, 1);
    }
}

TEST(a_read_after_the_end_finds_the_end_again)
{
    ck_assert_str_eq(orders(read_past_the_end, "node24", 0), "Scgcpp cSgcpp");
}
