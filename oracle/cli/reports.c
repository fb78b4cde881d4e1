/* The oracle's answers as JSON. docs/oracle.md describes the fields. */
#include "cli.h"
#include "witness.h"

#include <math.h>
#include <string.h>

static void set(json_t *object, const char *key, json_t *value)
{
    json_object_set_new_nocheck(object, key, value);
}

json_t *report_delay(double ms)
{
    return isfinite(ms) ? json_integer((json_int_t)ms) : json_null();
}

static json_t *report_code(int exit_code)
{
    return exit_code == NO_EXIT ? json_null() : json_integer(exit_code);
}

json_t *report_cause(const struct cause *cause)
{
    static const char *const kinds[] = {"unmodelled", "unknowable", "limit", "syntax"};
    if (!cause->present)
        return json_null();
    return json_pack("{ss so so}", "kind", kinds[cause->kind], "message",
                     json_text(cause->message, strlen(cause->message)), "line",
                     cause->line ? json_integer(cause->line) : json_null());
}

static json_t *report_order(const struct outcome *outcome)
{
    json_t *order = json_object();
    set(order, "stdout", json_text(outcome->text, outcome->size));
    set(order, "exit_code", report_code(outcome->exit_code));
    set(order, "delay_ms", report_delay(outcome->delay));
    if (outcome->ending == LO_END_CUT)
        set(order, "cut", json_true());
    if (outcome->ending == LO_END_STARVED)
        set(order, "starved", json_true());
    if (outcome->ending == LO_END_UNCAUGHT) {
        set(order, "uncaught", json_true());
        set(order, "error", json_text(outcome->exit->data, outcome->exit->size));
    }
    return order;
}

void report_notes(json_t *report, const struct engine_host *host)
{
    const struct engine_notes *notes = &host->notes;
    char version[LO_VERSION_TEXT];
    json_t *variables = json_array();
    for (const char *name = notes->variables; *name; name += strcspn(name, " ") + 1)
        json_array_append_new(variables, json_text(name, strcspn(name, " ")));
    set(report, "module", json_string(notes->is_module ? "module" : "commonjs"));
    set(report, "schedules", json_boolean(notes->schedules));
    set(report, "variables", variables);
    if (notes->used_seed)
        set(report, "seed", json_string(host->settings.seed));
    if (host->library != host->settings.profile->node)
        set(report, "library", json_string(lo_version_text(version, host->library)));
}

/* For each line of the output, the source lines of the write that began it. */
static void report_lines(json_t *order, const struct outcome *outcome)
{
    json_t *inner = json_array(), *outer = json_array();
    size_t end = outcome->size;
    for (const struct vertex *vertex = outcome->at; vertex && end; vertex = vertex->parent)
        for (uint32_t i = vertex->op_count; i-- > 0;) {
            const struct lo_op *op = &vertex->ops[i];
            for (size_t start = op->kind == LO_OP_WRITE ? end - op->size : end; end > start; end--)
                if (end == 1 || outcome->text[end - 2] == '\n') {
                    json_array_insert_new(inner, 0, json_integer(op->line));
                    json_array_insert_new(outer, 0, json_integer((json_int_t)op->b));
                }
        }
    set(order, "lines", inner);
    set(order, "outer_lines", outer);
}

void report_listing(json_t *report, const struct listing *listing, const struct options *options)
{
    double tolerance = options->question.tolerance;
    static const char *const verdicts[] = {"guaranteed", "dependable", "race", "undecided"};
    json_t *orders = json_array();
    for (size_t i = 0; i < listing->count; i++) {
        json_t *order = report_order(listing->orders[i]);
        if (listing->orders[i]->delay > listing->exact_up_to + 1)
            set(order, "delay_exact", json_false());
        if (options->settings.tracing)
            report_lines(order, listing->orders[i]);
        json_array_append_new(orders, order);
    }
    set(report, "verdict", json_string(verdicts[listing->verdict]));
    set(report, "complete", json_boolean(listing->complete));
    set(report, "tolerance_ms", report_delay(tolerance));
    set(report, "margin_ms", report_delay(listing->verdict == DEPENDABLE ? listing->margin : NAN));
    set(report, "orders", orders);
    if (listing->samples)
        set(report, "random_schedules", json_integer((json_int_t)listing->samples));
    if (listing->verdict == DEPENDABLE && listing->cheapest_other)
        set(report, "beyond", report_order(listing->cheapest_other));
    set(report, "cause", report_cause(&listing->cause));
}

static void report_miss(json_t *report, const struct near_miss *miss, const struct goal *goal)
{
    const char *start = goal->text + miss->line_start, *stop = goal->text + goal->size;
    const char *end = memchr(start, '\n', (size_t)(stop - start));
    json_int_t line = 1;
    for (const char *at = goal->text; at < start; at++)
        line += *at == '\n';
    set(report, "first_bad_line", json_integer(line));
    set(report, "got",
        start < stop ? json_text(start, (size_t)((end ? end : stop) - start)) : json_null());
    for (size_t i = 0; i < miss->count; i++) {
        const struct expected *expected = &miss->expected[i];
        json_array_append_new(
            json_object_get(report, "expected"),
            json_pack("{so ss}", "text",
                      expected->ended ? json_null() : json_text(expected->text, expected->size),
                      "rule", lo_rules[expected->rule].name));
    }
    /* The loop can end too soon, but not in the middle of a line. */
    bool cut_short = false;
    for (size_t i = 0; i < miss->count && !end; i++) {
        const struct expected *expected = &miss->expected[i];
        size_t size = (size_t)(stop - start);
        cut_short |=
            !expected->ended && size <= expected->size && !memcmp(start, expected->text, size);
    }
    if (cut_short)
        set(report, "cut_short", json_true());
    if (miss->count && !(cut_short && start < stop))
        set(report, "rule", json_string(lo_rules[miss->expected[0].rule].name));
}

void report_judgement(json_t *report, const struct judgement *judgement,
                      const struct near_miss *miss, const struct goal *goal)
{
    bool legal = judgement->legality == LEGAL;
    set(report, "legal", judgement->legality == UNKNOWN ? json_null() : json_boolean(legal));
    set(report, "delay_ms", report_delay(legal ? judgement->delay : NAN));
    set(report, "first_bad_line", json_null());
    set(report, "got", json_null());
    set(report, "expected", json_array());
    set(report, "rule", json_null());
    set(report, "too_soon", json_boolean(judgement->too_soon));
    set(report, "min_delay_ms",
        report_delay(judgement->legality == UNKNOWN ? judgement->least : NAN));
    set(report, "cause", report_cause(&judgement->cause));
    if (legal && !judgement->exact)
        set(report, "delay_exact", json_false());
    if (judgement->legality != ILLEGAL)
        return;
    if (judgement->too_soon) {
        set(report, "rule", json_string(lo_rules[LO_RULE_TIMER_DUE].name));
    } else if (miss->wrong_code) {
        set(report, "expected_exit_code", report_code(miss->exit_code));
        set(report, "rule", json_string(lo_rules[miss->exit_rule].name));
    } else {
        report_miss(report, miss, goal);
    }
}
