#include "cli.h"
#include "heap/heap.h"
#include "witness.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* One program under one profile, and the report on it. */
struct inquiry {
    struct options *options;
    struct search *search;
    const char *file;
    struct engine_source source;
    char *output;
    json_t *report;
};

enum status worse(enum status a, enum status b)
{
    static const int rank[] = {[FINE] = 0, [NO_ANSWER] = 1, [FINDING] = 2, [BAD_INPUT] = 3};
    return rank[a] >= rank[b] ? a : b;
}

static const char *read_error(void)
{
    return errno == EFBIG ? "the file is over the limit of 16 MB" : strerror(errno);
}

static enum status refuse(struct inquiry *inquiry, const char *message, int32_t line)
{
    json_object_set_new(inquiry->report, "error", json_text(message, strlen(message)));
    json_object_set_new(inquiry->report, "line", line ? json_integer(line) : json_null());
    return line ? complain("%s:%d: syntax error: %s", inquiry->file, line, message)
                : complain("%s: %s", inquiry->file, message);
}

static bool is_page(const char *file)
{
    const char *suffix = strrchr(file, '.');
    return suffix && (!strcasecmp(suffix, ".html") || !strcasecmp(suffix, ".htm"));
}

/* Without --profile, each file gets the one that its name calls for. */
static void pick_profile(struct inquiry *inquiry)
{
    struct options *options = inquiry->options;
    bool wants_browser = is_page(inquiry->file);
    if (options->profile_count > 0 || options->profiles[1].browser == wants_browser)
        return;
    search_delete(inquiry->search);
    inquiry->search = NULL;
    lo_profile_parse(&options->profiles[1], wants_browser ? "browser" : LO_DEFAULT_PROFILE);
}

static enum status begin(struct inquiry *inquiry, const char *file)
{
    struct options *options = inquiry->options;
    inquiry->file = file;
    pick_profile(inquiry);
    inquiry->report = json_pack("{so ss}", "file", json_text(file, strlen(file)), "profile",
                                options->settings.profile->name);
    options->question.source = &inquiry->source;
    if (!options->settings.profile->browser && is_page(file))
        return refuse(inquiry, "a page needs the profile browser", 0);
    if (!options->settings.profile->browser && options->click_count > 0)
        return refuse(inquiry, "--click needs an .html file, or --profile browser", 0);
    if (!engine_source_read(&inquiry->source, file))
        return refuse(inquiry, read_error(), 0);
    const char *problem = NULL;
    if (!inquiry->search)
        inquiry->search = search_new(&options->settings, options->time_limit, &problem);
    return inquiry->search ? FINE : refuse(inquiry, problem, 0);
}

static enum status read_goal(struct inquiry *inquiry)
{
    const char *path = inquiry->options->output;
    struct goal *goal = &inquiry->options->question.goal;
    goal->text = inquiry->output = engine_read_file(strcmp(path, "-") ? path : NULL, &goal->size);
    return goal->text ? FINE : complain("%s: %s", path, read_error());
}

/* What the search learnt about the file itself. */
static enum status note_source(struct inquiry *inquiry, const struct cause *cause)
{
    if (cause->present && cause->kind == LO_CAUSE_SYNTAX)
        return refuse(inquiry, cause->message, cause->line ? cause->line : 1);
    report_notes(inquiry->report, history_host(inquiry->search->history));
    return FINE;
}

static void print_report(const struct options *options, const json_t *report,
                         void (*print)(const json_t *report))
{
    if (options->json) {
        json_dumpf(report, stdout, 0);
        (void)putchar('\n');
    } else if (print) {
        print(report);
    }
}

/* Prints the report, unless `print` is null or there is nothing to tell, and frees the rest. */
static enum status finish(struct inquiry *inquiry, enum status status,
                          void (*print)(const json_t *report))
{
    if (print && (status != BAD_INPUT || json_object_get(inquiry->report, "error")))
        print_report(inquiry->options, inquiry->report, status == BAD_INPUT ? NULL : print);
    json_decref(inquiry->report);
    engine_source_release(&inquiry->source);
    free(inquiry->output);
    return status;
}

static enum status list(struct inquiry *inquiry, json_t *report, struct listing *listing)
{
    const struct question *question = &inquiry->options->question;
    *listing = list_orders(inquiry->search, question);
    if (note_source(inquiry, &listing->cause) != FINE)
        return BAD_INPUT;
    report_listing(report, listing, inquiry->options);
    return listing->verdict == UNDECIDED ? NO_ANSWER : FINE;
}

static enum status judge(struct inquiry *inquiry, json_t *report)
{
    const struct question *question = &inquiry->options->question;
    struct judgement judgement = check_output(inquiry->search, question);
    if (note_source(inquiry, &judgement.cause) != FINE)
        return BAD_INPUT;
    report_judgement(report, &judgement, &inquiry->search->miss, &question->goal);
    return judgement.legality == LEGAL ? FINE : judgement.legality == ILLEGAL ? FINDING : NO_ANSWER;
}

static json_int_t bad_line(const json_t *report)
{
    json_int_t line = json_integer_value(json_object_get(report, "first_bad_line"));
    return line ? line : INT32_MAX;
}

/* An output that is not legal as it stands may have been changed when it was saved. The reading
 * that is kinder to it counts. */
static enum status check(struct inquiry *inquiry)
{
    json_t *first = json_object(), *second = json_pack("{s[]}", "saved_with"), *kinder = first;
    enum status status = judge(inquiry, first);
    char *printed =
        status == FINE || status == BAD_INPUT
            ? NULL
            : undo_saving(&inquiry->options->question.goal, json_object_get(second, "saved_with"));
    if (printed) {
        free(inquiry->output);
        inquiry->output = printed;
        enum status other = judge(inquiry, second);
        if (other == FINE || (status == FINDING && bad_line(second) >= bad_line(first))) {
            status = other;
            kinder = second;
        }
    }
    json_object_update(inquiry->report, kinder);
    json_decref(first);
    json_decref(second);
    return status;
}

static enum status list_file(void *self, int index)
{
    struct inquiry *inquiry = self;
    struct listing listing;
    enum status status = begin(inquiry, inquiry->options->files[index]);
    if (status == FINE)
        status = list(inquiry, inquiry->report, &listing);
    if (index > 0 && !inquiry->options->json && status != BAD_INPUT)
        (void)putchar('\n');
    return finish(inquiry, status, print_orders);
}

static enum status verify_file(void *self, int index)
{
    struct inquiry *inquiry = self;
    const struct options *options = inquiry->options;
    enum status status = begin(inquiry, options->files[index]);
    if (status == FINE) {
        struct judgement judgement = check_output(inquiry->search, &options->question);
        if ((status = note_source(inquiry, &judgement.cause)) == FINE)
            status = report_verification(inquiry->report, &judgement, inquiry->search, options);
    }
    return finish(inquiry, status, print_verification);
}

static enum status for_each_file(struct options *options, enum status (*answer)(void *, int))
{
    struct inquiry inquiry = {.options = options};
    enum status all =
        run_batch(&(struct batch){options->file_count, options->files, answer, &inquiry});
    search_delete(inquiry.search);
    return all;
}

enum status run_orders(struct options *options)
{
    return for_each_file(options, list_file);
}

enum status run_verify(struct options *options)
{
    options->settings.tracing = options->settings.no_output = true;
    options->question.goal = (struct goal){.text = "", .failure = true};
    return for_each_file(options, verify_file);
}

enum status run_check(struct options *options)
{
    if (!options->output)
        return complain("check needs --stdout FILE, or --stdout - for standard input");
    struct inquiry inquiry = {.options = options};
    enum status status = begin(&inquiry, options->files[0]);
    if (status == FINE)
        status = read_goal(&inquiry);
    if (status == FINE)
        status = check(&inquiry);
    search_delete(inquiry.search);
    return finish(&inquiry, status, print_check);
}

/* Makes the chosen order the goal. An undecided program can still have one to explain. */
static enum status pick_order(struct inquiry *inquiry)
{
    struct options *options = inquiry->options;
    struct listing listing;
    json_t *orders = json_object();
    enum status status = list(inquiry, orders, &listing);
    size_t order = options->order ? options->order : 1;
    if (status == NO_ANSWER && order > listing.count)
        json_object_update(inquiry->report, orders);
    json_decref(orders);
    if (status == BAD_INPUT || order > listing.count)
        return status != FINE
                   ? status
                   : complain("%s has %zu order%s within the tolerance, so no order %zu",
                              inquiry->file, listing.count, listing.count == 1 ? "" : "s", order);
    const struct outcome *outcome = listing.orders[order - 1];
    if (!(inquiry->output = calloc(1, outcome->size + 1)))
        return complain("out of memory");
    options->question.goal =
        (struct goal){.text = memcpy(inquiry->output, outcome->text, outcome->size),
                      .size = outcome->size,
                      .prefix = outcome->ending == LO_END_CUT,
                      .has_code = outcome->ending != LO_END_CUT,
                      .exit_code = outcome->exit_code};
    json_object_set_new(inquiry->report, "order", json_integer((json_int_t)order));
    json_object_set_new(inquiry->report, "orders", json_integer((json_int_t)listing.count));
    return FINE;
}

enum status run_explain(struct options *options)
{
    if (options->order && options->output)
        return complain("explain takes --order or --stdout, not both");
    options->settings.tracing = options->settings.traces_microtasks = true;
    struct inquiry inquiry = {.options = options};
    const struct goal *goal = &options->question.goal;
    enum status status = begin(&inquiry, options->files[0]);
    if (status == FINE)
        status = options->output ? read_goal(&inquiry) : pick_order(&inquiry);
    bool picked = status == FINE;
    if (picked)
        status = check(&inquiry);
    if (status == FINE) {
        json_object_set_new(inquiry.report, "stdout", json_text(goal->text, goal->size));
        json_object_set_new(inquiry.report, "source",
                            json_text(inquiry.source.text, inquiry.source.size));
        witness_describe(inquiry.search, inquiry.report);
    }
    search_delete(inquiry.search);
    return finish(&inquiry, status,
                  status == FINE ? print_explanation
                  : picked       ? print_check
                                 : print_orders);
}

/* Adds to `only` each order of `listed` that `other` lacks. False, and adds none, if the list of
 * `other` is not whole. */
static bool add_differences(struct inquiry *other, const json_t *listed, json_t *only)
{
    const json_t *theirs = json_object_get(other->report, "orders");
    bool whole = json_is_true(json_object_get(other->report, "complete")) ||
                 json_is_integer(json_object_get(other->report, "margin_ms"));
    json_t *known = json_object(), *order;
    size_t index;
    for (int side = 0; side < 2; side++)
        json_array_foreach(side ? json_object_get(listed, "orders") : theirs, index, order)
        {
            json_t *pair = json_pack("[OO]", json_object_get(order, "stdout"),
                                     json_object_get(order, "exit_code"));
            char *key = json_dumps(pair, 0);
            whole &= !strstr(key, "\xEF\xBF\xBD"); /* It may stand for any bytes. */
            if (side == 0)
                json_object_set_new(known, key, json_true());
            else if (whole && !json_object_get(known, key))
                json_array_append(only, order);
            free(key);
            json_decref(pair);
        }
    json_decref(known);
    return whole;
}

enum status run_diff(struct options *options)
{
    if (options->profile_count != 2)
        return complain("diff needs --profile twice");
    struct inquiry sides[2] = {{.options = options}, {.options = options}};
    enum status status = FINE;
    for (int i = 0; i < 2 && status != BAD_INPUT; i++) {
        struct listing listing;
        options->settings.profile = &options->profiles[i];
        enum status side = begin(&sides[i], options->files[0]);
        status = worse(status, side == FINE ? list(&sides[i], sides[i].report, &listing) : side);
        search_delete(sides[i].search);
    }
    for (int i = 0; i < 2 && status != BAD_INPUT; i++) {
        json_t *only = json_array();
        bool whole = add_differences(&sides[1 - i], sides[i].report, only);
        status = worse(status, json_array_size(only) ? FINDING : whole ? FINE : NO_ANSWER);
        json_object_set_new(sides[i].report, "only", only);
    }
    if (status != BAD_INPUT) {
        json_t *report = json_pack("{so s[OO]}", "same",
                                   status == NO_ANSWER ? json_null() : json_boolean(status == FINE),
                                   "profiles", sides[0].report, sides[1].report);
        print_report(options, report, print_diff);
        json_decref(report);
    }
    finish(&sides[0], status, NULL);
    return finish(&sides[1], status, NULL);
}

enum status run_rules(struct options *options)
{
    json_t *rules = json_array();
    for (const struct lo_rule_text *rule = lo_rules; rule < lo_rules + LO_RULE_COUNT; rule++) {
        json_array_append_new(rules,
                              json_pack("{ss ss ss ss}", "name", rule->name, "level", rule->level,
                                        "statement", rule->statement, "source", rule->source));
        if (!options->json)
            printf("%s (%s)\n    %s\n    Source: %s\n", rule->name, rule->level, rule->statement,
                   rule->source);
    }
    print_report(options, rules, NULL);
    json_decref(rules);
    return FINE;
}

static json_t *version_text(int version)
{
    char text[LO_VERSION_TEXT];
    return json_string(lo_version_text(text, version));
}

/* The build gives the folder; a user's libraries go to their cache. */
enum status run_library(struct options *options)
{
    int version;
    char text[LO_VERSION_TEXT];
    struct lo_profile profile;
    const char *problem = engine_add_library(options->files[0], options->folder, &version);
    if (problem)
        return complain("%s", problem);
    if (!lo_profile_parse(&profile, lo_version_text(text, version)))
        return complain("Node %s is not modelled (see 'loop-oracle profiles')", text);
    if (!options->folder && lo_nearest_named(version) != version &&
        (problem = engine_add_image(&profile)))
        return complain("the library of Node %s does not start on the model: %s", text, problem);
    if (options->json)
        printf("{\"library\": \"%s\"}\n", text);
    else if (!options->folder)
        printf("--profile %s now runs that Node's own library\n", text);
    return FINE;
}

/* Learns from one run of the file how to lay the image out. */
static enum status study_sample(struct options *options)
{
    struct inquiry inquiry = {.options = options};
    options->settings.no_merging = true;
    options->time_limit = 600;
    enum status status =
        placement_begin_round() ? begin(&inquiry, options->files[0]) : complain("out of memory");
    if (inquiry.search) {
        search_open(inquiry.search, &inquiry.source, (struct output_limit){0});
        placement_watch();
        if (search_run(inquiry.search, (struct plan){.samples = 1, .one_run = true}) != FOUND &&
            inquiry.search->cause.kind != LO_CAUSE_UNMODELLED)
            status = complain("%s: %s", inquiry.file, inquiry.search->cause.message);
    }
    search_delete(inquiry.search);
    return finish(&inquiry, status, NULL);
}

enum status run_image(struct options *options)
{
    enum { ROUNDS = 6 }; /* More find little that is new. */
    for (int round = 0; options->file_count > 0 && round < ROUNDS; round++)
        if (study_sample(options) != FINE)
            return BAD_INPUT;
    if (options->file_count > 0)
        placement_begin_round();
    const char *problem = engine_add_image(options->settings.profile);
    if (problem)
        (void)fputs(problem, stderr);
    return problem ? BAD_INPUT : FINE;
}

enum status run_profiles(struct options *options)
{
    json_t *profiles = json_array();
    struct lo_profile profile;
    for (size_t i = 0; lo_profile_name(i) && lo_profile_parse(&profile, lo_profile_name(i)); i++) {
        json_t *node = profile.browser ? json_null() : version_text(profile.node);
        json_t *libuv = profile.browser ? json_null() : version_text(profile.libuv);
        if (!options->json && profile.browser)
            printf("%-8s the HTML standard's event loop\n", profile.name);
        else if (!options->json)
            printf("%-8s Node %s, libuv %s\n", profile.name, json_string_value(node),
                   json_string_value(libuv));
        json_array_append_new(
            profiles, json_pack("{ss so so}", "name", profile.name, "node", node, "libuv", libuv));
    }
    print_report(options, profiles, NULL);
    json_decref(profiles);
    return FINE;
}
