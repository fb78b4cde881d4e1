/* Message ports. Ports a and b form one channel, x and y another. A port's name is printed for each
 * message that it gets, and once more when it has closed. */
#include "puppet.h"

#include <math.h>

static void open_channel(struct puppet *puppet, char first, char second)
{
    request(puppet, LO_OP_CHANNEL, first, second, 0);
    request(puppet, LO_OP_LISTEN, first, 1, 0);
    request(puppet, LO_OP_LISTEN, second, 1, 0);
}

static void posts_in_reverse(struct puppet *puppet, char running)
{
    if (running)
        return;
    open_channel(puppet, 'a', 'b');
    open_channel(puppet, 'x', 'y');
    for (const char *sender = "xyabx"; *sender; sender++)
        request(puppet, LO_OP_POST, *sender, 0, 0);
    request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
}

TEST(ports_are_emptied_in_the_order_of_creation)
{
    ck_assert_str_eq(orders(posts_in_reverse, "node24", INFINITY), "abxyyi");
}

static void ping_pong(struct puppet *puppet, char running)
{
    if (!running) {
        open_channel(puppet, 'a', 'b');
        request(puppet, LO_OP_POST, 'b', 0, 0);
    } else if (running != 'i') {
        request(puppet, LO_OP_POST, running, 0, 0);
    }
    if (running != 'a' && running != 'b' && runs(puppet, 'i') < 2)
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
}

TEST(a_port_that_was_passed_waits_for_the_next_poll)
{
    ck_assert_str_eq(orders(ping_pong, "node24", INFINITY), "abiabi");
}

static void post_then_close(struct puppet *puppet, char running)
{
    if (!running) {
        open_channel(puppet, 'a', 'b');
        request(puppet, LO_OP_POST, 'a', 0, 0);
        request(puppet, LO_OP_CLOSE_PORT, 'a', 0, 0);
    }
    if (!running || (running == 'i' && runs(puppet, 'i') < 2))
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
}

TEST(the_peer_closes_an_iteration_later)
{
    ck_assert_str_eq(orders(post_then_close, "node24", INFINITY), "biaib");
}

static void throwing_listener(struct puppet *puppet, char running)
{
    if (!running) {
        open_channel(puppet, 'a', 'b');
        request(puppet, LO_OP_POST, 'a', 0, 0);
        request(puppet, LO_OP_POST, 'a', 0, 0);
        request(puppet, LO_OP_REF, 'b', 1, 0);
        request(puppet, LO_OP_IMMEDIATE, 'i', 0, 0);
    } else if (running == 'b' && runs(puppet, 'b') == 1) {
        throw_error(puppet);
    } else if (running == 'b') {
        request(puppet, LO_OP_REF, 'b', 0, 0);
    }
}

TEST(a_throw_ends_the_batch)
{
    ck_assert_str_eq(orders(throwing_listener, "node24", INFINITY), "b!ib");
}

static void job_and_message(struct puppet *puppet, char running)
{
    if (running)
        return;
    open_channel(puppet, 'a', 'b');
    request(puppet, LO_OP_POST, 'a', 0, 0);
    request(puppet, LO_OP_WORK, 'j', LO_JOB_FILE, 0);
    request(puppet, LO_OP_BLOCK, 0, 15, 15);
}

TEST(a_finished_job_goes_before_any_port)
{
    ck_assert_str_eq(orders(job_and_message, "node24", 10), "jb");
    ck_assert_str_eq(orders(job_and_message, "node24", INFINITY), "bj jb");
}
