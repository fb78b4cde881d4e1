/* The browser's loop. */
#include "puppet.h"

#include <math.h>

static void set_timer(struct puppet *puppet, char id, double delay)
{
    request(puppet, LO_OP_TIMER, id, delay, 0);
}

/* Each message to port `id` prints its name. */
static void post_to(struct puppet *puppet, char id, int messages)
{
    char sender = (char)(id - 'a' + 'A');
    request(puppet, LO_OP_CHANNEL, sender, id, 0);
    request(puppet, LO_OP_LISTEN, id, 1, 0);
    while (messages-- > 0)
        request(puppet, LO_OP_POST, sender, 0, 0);
}

static void three_timers(struct puppet *puppet, char running)
{
    if (!running) {
        set_timer(puppet, 'a', 10);
        set_timer(puppet, 'b', 5);
        set_timer(puppet, 'c', 10);
    }
}

TEST(a_timer_overtakes_only_longer_ones_and_lateness_is_delay)
{
    ck_assert_str_eq(orders(three_timers, "browser", 4), "bac");
    ck_assert_str_eq(orders(three_timers, "browser", 5), "abc bac");
    ck_assert_str_eq(orders(three_timers, "browser", INFINITY), "abc bac");
}

static void timers_after_long_work(struct puppet *puppet, char running)
{
    if (!running) {
        set_timer(puppet, 'a', 5);
        request(puppet, LO_OP_BLOCK, 0, 100, 100);
        set_timer(puppet, 'b', 1);
        set_timer(puppet, 'z', 0);
    }
}

TEST(only_a_zero_timer_passes_one_that_fell_due_during_its_task)
{
    ck_assert_str_eq(orders(timers_after_long_work, "browser", 0), "azb zab");
}

/* Timers '1' to `last` nest, and the last sets a 3 ms timer and then a zero one. */
static void nest_to(struct puppet *puppet, char running, char last)
{
    if (running < last) {
        set_timer(puppet, (char)(running ? running + 1 : '1'), 0);
    } else if (running == last || running == 'm') {
        set_timer(puppet, 't', 3);
        set_timer(puppet, 'z', 0);
    }
}

static void three_deep(struct puppet *puppet, char running)
{
    nest_to(puppet, running, '3');
}

static void four_deep(struct puppet *puppet, char running)
{
    nest_to(puppet, running, '4');
}

static void five_deep(struct puppet *puppet, char running)
{
    nest_to(puppet, running, '5');
}

static void six_deep(struct puppet *puppet, char running)
{
    nest_to(puppet, running, '6');
}

static void six_deep_from_a_microtask(struct puppet *puppet, char running)
{
    if (running == '6')
        microtask(puppet, 'm');
    else
        six_deep(puppet, running);
}

TEST(the_clamp_begins_in_the_sixth_timer_or_the_fourth)
{
    ck_assert_str_eq(orders(three_deep, "browser", 0), "123zt");
    ck_assert_str_eq(orders(four_deep, "browser", 0), "1234tz 1234zt");
    ck_assert_str_eq(orders(five_deep, "browser", 0), "12345tz 12345zt");
    ck_assert_str_eq(orders(six_deep, "browser", INFINITY), "123456tz");
    ck_assert_str_eq(orders(six_deep_from_a_microtask, "browser", 0), "123456mtz 123456mzt");
}

static void timeout_set_by_a_lap(struct puppet *puppet, char running)
{
    if (!running)
        request(puppet, LO_OP_TIMER, 'i', 20, LO_TIMER_REPEAT);
    else if (running == 'i' && runs(puppet, 'i') == 1)
        set_timer(puppet, 't', 20);
    else
        request(puppet, LO_OP_CLEAR, running, 0, 0);
}

TEST(a_lap_may_count_from_before_or_after_its_callback)
{
    ck_assert_str_eq(orders(timeout_set_by_a_lap, "browser", 0), "iit iti");
}

static void three_sources(struct puppet *puppet, char running)
{
    if (!running) {
        set_timer(puppet, 't', 50);
        post_to(puppet, 'p', 1);
        request(puppet, LO_OP_FRAME, 'f', 0, 0);
    }
}

TEST(sources_are_free_but_a_ready_task_or_a_frame_waits_only_by_delay)
{
    ck_assert_str_eq(orders(three_sources, "browser", 32), "fpt pft");
    ck_assert_str_eq(orders(three_sources, "browser", 33), "fpt pft ptf");
    ck_assert_str_eq(orders(three_sources, "browser", 50), "fpt ftp pft ptf tfp tpf");
}

static void busy_frame(struct puppet *puppet, char running)
{
    for (const char *id = "abc"; !running && *id; id++)
        request(puppet, LO_OP_FRAME, *id, 0, 0);
    if (running == 'a') {
        request(puppet, LO_OP_FRAME, 'n', 0, 0);
        request(puppet, LO_OP_CLEAR, 'b', 0, 0);
        set_timer(puppet, 't', 0);
        microtask(puppet, 'm');
    }
}

TEST(a_frame_runs_its_snapshot_with_only_microtasks_between)
{
    ck_assert_str_eq(orders(busy_frame, "browser", INFINITY), "amcnt amctn");
}

static void rejections(struct puppet *puppet, char running)
{
    for (const char *id = "qrs"; !running && *id; id++)
        request(puppet, LO_OP_REJECT, *id, 0, 0);
    if (!running)
        set_timer(puppet, 't', 0);
    if (running == 'q')
        request(puppet, LO_OP_HANDLE, 'r', 0, 0);
}

TEST(one_task_reports_the_rejections_that_are_still_unhandled)
{
    ck_assert_str_eq(orders(rejections, "browser", 0), "qst tqs");
}

static void throwing_script(struct puppet *puppet, char running)
{
    if (!running) {
        microtask(puppet, 'm');
        set_timer(puppet, 't', 0);
        throw_error(puppet);
    }
}

TEST(a_page_outlives_its_errors)
{
    ck_assert_str_eq(orders(throwing_script, "browser", 0), "!mt");
}

static void closing_receiver(struct puppet *puppet, char running)
{
    if (!running)
        post_to(puppet, 'p', 2);
    else
        request(puppet, LO_OP_CLOSE_PORT, 'p', 0, 0);
}

TEST(closing_a_port_may_drop_what_waits_there)
{
    ck_assert_str_eq(orders(closing_receiver, "browser", 0), "p pp");
}

/* Posts one message to each of the ports 'a' and 'b' that `targets` names. */
static void post_each(struct puppet *puppet, const char *targets)
{
    post_to(puppet, 'a', 0);
    post_to(puppet, 'b', 0);
    for (; *targets; targets++)
        request(puppet, LO_OP_POST, (char)(*targets - 'a' + 'A'), 0, 0);
}

static void alternating_ports(struct puppet *puppet, char running)
{
    if (!running)
        post_each(puppet, "bab");
}

static void crowded_ports(struct puppet *puppet, char running)
{
    if (!running)
        post_each(puppet, "bbbaab");
}

TEST(ports_share_a_source_that_the_standard_and_each_browser_order_in_one_way)
{
    ck_assert_str_eq(orders(alternating_ports, "browser", INFINITY), "bab");
    ck_assert_str_eq(orders(crowded_ports, "browser", INFINITY), "bababb babbba bbbaab");
}

static void queue(struct puppet *puppet, char id, enum lo_page_task kind, double wait)
{
    request(puppet, LO_OP_QUEUE, id, kind, wait);
}

static void steps_of_a_task(struct puppet *puppet, char running)
{
    if (!running) {
        queue(puppet, 'a', LO_PAGE_MESSAGE, 0);
        queue(puppet, 'b', LO_PAGE_MESSAGE, 0);
        queue(puppet, 'p', LO_PAGE_PARSE, 0);
    } else if (running == 'a') {
        request(puppet, LO_OP_STEP, '2', 0, 0);
        request(puppet, LO_OP_STEP, '1', 0, 0);
        microtask(puppet, 'm');
    }
}

TEST(steps_run_newest_first_with_no_task_between_and_a_source_keeps_its_order)
{
    ck_assert_str_eq(orders(steps_of_a_task, "browser", 0), "am12bp am12pb pam12b");
}

static void responses(struct puppet *puppet, char running)
{
    if (!running) {
        set_timer(puppet, 't', 1000);
        queue(puppet, 'a', LO_PAGE_RESPONSE, INFINITY);
        queue(puppet, 'b', LO_PAGE_RESPONSE, INFINITY);
    }
}

TEST(the_network_answers_in_any_order_and_at_any_time_with_no_delay)
{
    ck_assert_str_eq(orders(responses, "browser", 0), "abt atb bat bta tab tba");
}

static void click_and_timers(struct puppet *puppet, char running)
{
    if (!running) {
        set_timer(puppet, 's', 10);
        set_timer(puppet, 'l', 1000);
        queue(puppet, 'c', LO_PAGE_CLICK, 0);
    }
}

TEST(a_user_takes_50_ms_or_any_longer_time)
{
    ck_assert_str_eq(orders(click_and_timers, "browser", 39), "scl slc");
    ck_assert_str_eq(orders(click_and_timers, "browser", 40), "csl scl slc");
}

static void timeout_signals(struct puppet *puppet, char running)
{
    if (!running) {
        queue(puppet, 'a', LO_PAGE_TIMEOUT, 20);
        queue(puppet, 'b', LO_PAGE_TIMEOUT, 20);
        queue(puppet, 'c', LO_PAGE_TIMEOUT, 10);
    }
}

TEST(timeouts_are_ordered_as_timers_are)
{
    ck_assert_str_eq(orders(timeout_signals, "browser", 9), "cab");
    ck_assert_str_eq(orders(timeout_signals, "browser", INFINITY), "abc acb cab");
}

static void idle_among_tasks(struct puppet *puppet, char running)
{
    if (!running) {
        request(puppet, LO_OP_IDLE, 'i', 0, 0);
        request(puppet, LO_OP_IDLE, 'j', 0, 0);
        set_timer(puppet, 'z', 0);
    } else if (running == 'i') {
        request(puppet, LO_OP_IDLE, 'n', 0, 0);
        queue(puppet, 'm', LO_PAGE_MESSAGE, 0);
    }
}

TEST(an_idle_period_starts_only_when_nothing_is_ready_but_may_go_on)
{
    ck_assert_str_eq(orders(idle_among_tasks, "browser", INFINITY), "zijmn zimjn");
}

static void idle_and_a_far_timer(struct puppet *puppet, char running)
{
    if (!running) {
        set_timer(puppet, 't', 80);
        request(puppet, LO_OP_IDLE, 'i', 0, 0);
    }
}

TEST(an_idle_period_comes_within_50_ms_or_by_delay)
{
    ck_assert_str_eq(orders(idle_and_a_far_timer, "browser", 29), "it");
    ck_assert_str_eq(orders(idle_and_a_far_timer, "browser", 30), "it ti");
}

static void idle_timeouts(struct puppet *puppet, char running)
{
    if (!running) {
        request(puppet, LO_OP_IDLE, 'i', 0, 0);
        request(puppet, LO_OP_IDLE, 't', 5, 0);
        request(puppet, LO_OP_IDLE, 'x', 1, 0);
        request(puppet, LO_OP_CLEAR, 'x', 0, 0);
    }
}

TEST(an_idle_callback_that_times_out_need_not_wait_and_runs_once)
{
    ck_assert_str_eq(orders(idle_timeouts, "browser", 0), "it ti");
}

static void alert_by_a_listener(struct puppet *puppet, char running)
{
    if (!running)
        post_to(puppet, 'p', 2);
    else
        request(puppet, LO_OP_ALERT, 0, 1, 0);
}

static void alert_before_a_message(struct puppet *puppet, char running)
{
    if (!running) {
        post_to(puppet, 'p', 1);
        request(puppet, LO_OP_ALERT, 0, 0, 0);
    }
}

TEST(an_alert_is_undecided_only_while_another_port_could_run_behind_it)
{
    ck_assert_str_eq(orders(alert_by_a_listener, "browser", 0), "pp");
    ck_assert_str_eq(orders(alert_before_a_message, "browser", 0), "?");
}
