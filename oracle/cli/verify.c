/* The report of `verify`: whether any timing makes a test fail, and how. */
#include "cli.h"
#include "witness.h"

#include <string.h>

/* The next callback from the loop, at or after `*index`. Ticks and microtasks follow from those. */
static json_t *next_callback(const json_t *run, size_t *index)
{
    for (json_t *step; (step = json_array_get(json_object_get(run, "steps"), (*index)++));)
        if (json_object_get(step, "kind"))
            return step;
    return NULL;
}

static json_t *summary_of(const json_t *step)
{
    return !step ? json_null()
                 : json_pack("{sO sO}", "kind", json_object_get(step, "kind"), "line",
                             json_object_get(step, "scheduled_line"));
}

/* The first callbacks that differ, or null if the two runs have the same ones in the same order. */
static json_t *parting_of(const json_t *failing, const json_t *passing)
{
    for (size_t i = 0, k = 0;;) {
        json_t *ours = next_callback(failing, &i), *theirs = next_callback(passing, &k);
        if (!ours)
            return json_null();
        if (!json_equal(json_object_get(ours, "id"), json_object_get(theirs, "id")))
            return json_pack("{so so}", "failing", summary_of(ours), "passing", summary_of(theirs));
    }
}

static void describe_failure(struct search *search, const struct options *options, json_t *report)
{
    json_t *failing = json_object(), *passing = json_object();
    witness_describe(search, failing);
    struct question question = options->question;
    question.goal = (struct goal){.text = "", .has_code = true, .success = true};
    enum legality passes = check_output(search, &question).legality;
    if (passes == LEGAL)
        witness_describe(search, passing);
    json_object_set_new(report, "can_pass",
                        passes == UNKNOWN ? json_null() : json_boolean(passes == LEGAL));
    json_object_set_new(report, "parting",
                        passes == LEGAL ? parting_of(failing, passing) : json_null());
    for (const char *const *key = (const char *const[]){"exit_code", "failure", "schedule", NULL};
         *key; key++)
        json_object_set(report, *key, json_object_get(failing, *key));
    json_decref(failing);
    json_decref(passing);
}

enum status report_verification(json_t *report, const struct judgement *judgement,
                                struct search *search, const struct options *options)
{
    double tolerance = options->question.tolerance;
    bool fails = judgement->legality == LEGAL && judgement->delay <= tolerance;
    /* Otherwise `delay` is one that any failure needs. */
    bool passes = judgement->legality == ILLEGAL || judgement->delay > tolerance;
    struct cause cause = judgement->cause, chance = search->chance;
    if (fails)
        describe_failure(search, options, report);
    /* The draw that it takes may be one that never comes. */
    if (fails && chance.present && !json_is_false(json_object_get(report, "can_pass"))) {
        fails = false;
        cause = chance;
    }
    json_object_set_new(report, "verdict",
                        json_string(fails    ? "fails"
                                    : passes ? "passes"
                                             : "undecided"));
    json_object_set_new(report, "tolerance_ms", report_delay(tolerance));
    json_object_set_new(report, "delay_ms",
                        report_delay(judgement->legality == LEGAL ? judgement->delay : NAN));
    json_object_set_new(
        report, "margin_ms",
        report_delay(passes && judgement->legality != ILLEGAL ? judgement->delay : NAN));
    json_object_set_new(report, "cause", passes || fails ? json_null() : report_cause(&cause));
    if (judgement->samples && !fails)
        json_object_set_new(report, "random_schedules",
                            json_integer((json_int_t)judgement->samples));
    return fails ? FINDING : passes ? FINE : NO_ANSWER;
}
