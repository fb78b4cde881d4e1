#include "puppet.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT = 64, ORDERS = 512, CHOICES = 512 };

struct puppet {
    behaviour *script;
    struct lo_model *model;
    char output[TEXT], microtasks[TEXT];
    bool threw;
    struct {
        int taken, count;
    } choices[CHOICES];
    int choice_count, choices_made;
    jmp_buf end;
};

static void append(char *text, char character)
{
    size_t length = strlen(text);
    ck_assert_uint_lt(length + 1, TEXT);
    text[length] = character;
    text[length + 1] = 0;
}

void request(struct puppet *puppet, enum lo_op_kind kind, char id, double a, double b)
{
    lo_model_request(puppet->model,
                     &(struct lo_op){.kind = kind, .id = (uint32_t)id, .a = a, .b = b});
}

void microtask(struct puppet *puppet, char id)
{
    append(puppet->microtasks, id);
}

void throw_error(struct puppet *puppet)
{
    puppet->threw = true;
}

int runs(const struct puppet *puppet, char id)
{
    int count = 0;
    for (const char *at = puppet->output; *at; at++)
        count += *at == id;
    return count;
}

static void run(struct puppet *puppet, char id)
{
    if (id)
        append(puppet->output, id);
    puppet->script(puppet, id);
}

static struct lo_result on_call(void *self, const struct lo_call *call)
{
    struct puppet *puppet = self;
    puppet->threw = false;
    if (call->kind == LO_CALL_FINISH)
        longjmp(puppet->end, 1);
    if (call->kind == LO_CALL_UNCAUGHT)
        append(puppet->output, '!');
    else if (call->kind != LO_CALL_MICROTASKS && (call->kind == LO_CALL_MAIN || call->id))
        run(puppet, (char)call->id);
    while (call->kind == LO_CALL_MICROTASKS && *puppet->microtasks && !puppet->threw) {
        char id = *puppet->microtasks;
        memmove(puppet->microtasks, puppet->microtasks + 1, TEXT - 1);
        run(puppet, id);
    }
    return (struct lo_result){.threw = puppet->threw, .microtasks = *puppet->microtasks};
}

/* The model itself requests only that the run be given up. */
static double on_request(void *self, const struct lo_op *op)
{
    (void)op;
    struct puppet *puppet = self;
    append(puppet->output, '?');
    longjmp(puppet->end, 1);
}

static int on_choice(void *self, int count)
{
    struct puppet *puppet = self;
    ck_assert_int_lt(puppet->choices_made, CHOICES);
    if (puppet->choices_made == puppet->choice_count) {
        puppet->choices[puppet->choice_count].taken = 0;
        puppet->choices[puppet->choice_count++].count = count;
    }
    return puppet->choices[puppet->choices_made++].taken;
}

static void run_once(struct puppet *puppet)
{
    *puppet->output = *puppet->microtasks = 0;
    puppet->choices_made = 0;
    if (!setjmp(puppet->end))
        while (lo_model_step(puppet->model))
            continue;
}

static bool next_choices(struct puppet *puppet)
{
    for (; puppet->choice_count > 0; puppet->choice_count--)
        if (++puppet->choices[puppet->choice_count - 1].taken <
            puppet->choices[puppet->choice_count - 1].count)
            return true;
    return false;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(a, b);
}

const char *orders(behaviour *script, const char *profile, double delay)
{
    static char seen[ORDERS][TEXT], joined[ORDERS * TEXT];
    struct lo_profile facts;
    ck_assert(lo_profile_parse(&facts, profile));
    struct puppet puppet = {.script = script};
    puppet.model = lo_model_new(
        &(struct lo_model_setup){&facts, {on_call, on_request, &puppet, NULL}, on_choice, NULL});
    size_t count = 0;
    do {
        lo_model_start(puppet.model, delay, LO_EXACT, NULL);
        run_once(&puppet);
        if (!bsearch(puppet.output, seen, count, TEXT, by_text)) {
            ck_assert_uint_lt(count, ORDERS);
            memcpy(seen[count++], puppet.output, TEXT);
            qsort(seen, count, TEXT, by_text);
        }
    } while (next_choices(&puppet));
    lo_model_delete(puppet.model);
    char *end = joined;
    for (size_t i = 0; i < count; i++)
        end += snprintf(end, TEXT + 1, "%s%s", i ? " " : "", seen[i]);
    return joined;
}

static TCase *tests;

void add_test(const TTest *test)
{
    if (!tests)
        tests = tcase_create("model");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, test);
}

int main(void)
{
    Suite *suite = suite_create("reference");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
