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

/* The text of that line of the program, without its indent; or null. */
static json_t *source_line(const struct engine_source *source, json_int_t line)
{
    const char *at = line > 0 ? source->text : NULL;
    while (at && --line > 0)
        at = (at = strchr(at, '\n')) ? at + 1 : NULL;
    if (!at)
        return json_null();
    at += strspn(at, " \t");
    return json_text(at, strcspn(at, "\r\n"));
}

/* The message of a bare `assert(x)` ends with a quotation of the source, which is blank here. */
static json_t *trimmed(const json_t *message)
{
    const char *text = json_string_value(message);
    size_t size = json_string_length(message);
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\n'))
        size--;
    bool lost_quotation = size > 0 && text[size - 1] == ':' && text[size] == '\n';
    return text ? json_stringn(text, size - lost_quotation) : json_null();
}

/* Describes the search's witness, and then looks for a run that passes. */
static json_t *describe_failure(struct search *search, struct question question, double delay)
{
    json_t *run = json_object(), *passing = json_object();
    witness_describe(search, run);
    question.goal = (struct goal){.text = "", .has_code = true, .success = true};
    enum legality passes = check_output(search, &question).legality;
    if (passes == LEGAL)
        witness_describe(search, passing);
    json_t *error = json_object_get(run, "failure"), *line = json_object_get(error, "line");
    json_t *failing =
        json_pack("{sO sO so so sO? so so so sO}", "stdout", json_object_get(run, "stdout"),
                  "exit_code", json_object_get(run, "exit_code"), "delay_ms", report_delay(delay),
                  "error", trimmed(json_object_get(error, "message")), "line", line, "code",
                  source_line(question.source, json_integer_value(line)), "can_pass",
                  passes == UNKNOWN ? json_null() : json_boolean(passes == LEGAL), "parting",
                  passes == LEGAL ? parting_of(run, passing) : json_null(), "schedule",
                  json_object_get(run, "schedule"));
    json_decref(run);
    json_decref(passing);
    return failing;
}

enum status report_verification(json_t *report, const struct judgement *judgement,
                                struct search *search, const struct options *options)
{
    double tolerance = options->question.tolerance;
    bool passes = ruled_out(judgement, tolerance);
    struct cause cause = judgement->cause, chance = search->chance;
    json_t *failing = judgement->legality == LEGAL && judgement->delay <= tolerance
                          ? describe_failure(search, options->question, judgement->delay)
                          : NULL;
    /* The draw that it takes may be one that never comes. */
    if (failing && chance.present && !json_is_false(json_object_get(failing, "can_pass"))) {
        json_decref(failing);
        failing = NULL;
        cause = chance;
    }
    if (failing && !judgement->exact && judgement->delay > 0)
        json_object_set_new(failing, "delay_exact", json_false());
    const struct engine_settings *given = &options->settings; /* force has none of these. */
    json_object_set_new(failing, "forceable",
                        json_boolean(!given->profile->browser && !given->module && !given->seed &&
                                     !options->variable_count && given->files == FILES_REAL));
    bool has_margin = passes && judgement->legality != ILLEGAL;
    json_object_update_new(
        report, json_pack("{so so? so so sb so}", "passes",
                          passes || failing ? json_boolean(passes) : json_null(), "failing",
                          failing, "tolerance_ms", report_delay(tolerance), "margin_ms",
                          report_delay(has_margin ? judgement->least : NAN), "complete",
                          failing || judgement->legality == ILLEGAL || (passes && judgement->exact),
                          "cause", passes || failing ? json_null() : report_cause(&cause)));
    if (judgement->samples && !failing)
        json_object_set_new(report, "random_schedules",
                            json_integer((json_int_t)judgement->samples));
    return failing ? FINDING : passes ? FINE : NO_ANSWER;
}
