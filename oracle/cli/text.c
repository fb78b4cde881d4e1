/* The reports, for people. */
#include "cli.h"

#include <string.h>

enum { MOST_COLUMNS = 12, MOST_ROWS = 200, GAP = 3 };

static const json_t *field(const json_t *object, const char *key)
{
    return json_object_get(object, key);
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(field(object, key));
    return text ? text : "";
}

static long long number_of(const json_t *object, const char *key)
{
    return json_integer_value(field(object, key));
}

static int print_field(const json_t *object, const char *key, int width)
{
    return print_text(stdout, text_of(object, key), json_string_length(field(object, key)), width);
}

static void print_styled(enum style style, const char *text)
{
    set_style(style);
    (void)fputs(text, stdout);
    set_style(PLAIN);
}

static void print_heading(const json_t *report, enum style style, const char *verdict)
{
    print_styled(style, verdict);
    (void)fputs(": ", stdout);
    print_field(report, "file", 0);
    printf(" on %s%s", text_of(report, "profile"),
           strcmp(text_of(report, "module"), "module") ? "" : " as an ES module");
}

static void print_cause(const json_t *report)
{
    const json_t *cause = field(report, "cause");
    if (number_of(cause, "line"))
        printf("line %lld: ", number_of(cause, "line"));
    print_field(cause, "message", 0);
    (void)putchar('\n');
}

/* What the answer takes for granted. */
static void print_notes(const json_t *report)
{
    static const char *const lists[][2] = {
        {"variables", "It reads these variables, unset but for --env: "},
        {"saved_with", "The output was saved with "}};
    set_style(DIM);
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        const json_t *items = field(report, lists[i][0]);
        for (size_t k = 0; k < json_array_size(items); k++) {
            const char *item = json_string_value(json_array_get(items, k));
            (void)fputs(k ? ", " : lists[i][1], stdout);
            print_text(stdout, item, strlen(item), 0);
        }
        (void)fputs(json_array_size(items) ? "\n" : "", stdout);
    }
    if (field(report, "seed"))
        printf("Math.random is pinned by --seed %s\n", text_of(report, "seed"));
    if (field(report, "library"))
        printf("The library of Node %s stood in; 'loop-oracle library NODE' takes a Node's own\n",
               text_of(report, "library"));
    if (field(report, "random_schedules"))
        printf("%lld schedules were then tried at random\n", number_of(report, "random_schedules"));
    set_style(PLAIN);
}

static void print_rule(const char *name)
{
    for (const struct lo_rule_text *rule = lo_rules; rule < lo_rules + LO_RULE_COUNT; rule++)
        if (!strcmp(rule->name, name)) {
            print_styled(BOLD, name);
            printf(": %s\n", rule->statement);
        }
}

/* One order as a column: its heading, its lines, then how it ends unless that is with code 0. */
struct column {
    char heading[2][48], ending[48];
    const char *at, *stop;
    int width;
};

struct cell {
    const char *text;
    size_t size;
};

static bool same_cell(struct cell a, struct cell b)
{
    if (!a.text || !b.text)
        return a.text == b.text;
    return a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

static struct cell next_cell(struct column *column)
{
    if (column->at == column->stop && *column->ending && column->at != strchr(column->ending, 0)) {
        column->at = column->ending;
        column->stop = strchr(column->ending, 0);
    }
    if (column->at == column->stop)
        return (struct cell){NULL, 0};
    const char *start = column->at, *end = memchr(start, '\n', (size_t)(column->stop - start));
    column->at = end ? end + 1 : column->stop;
    return (struct cell){start, (size_t)((end ? end : column->stop) - start)};
}

static void open_column(struct column *column, const json_t *order)
{
    column->at = text_of(order, "stdout");
    column->stop = column->at + json_string_length(field(order, "stdout"));
}

static void make_column(struct column *column, const json_t *order, const char *title, int most)
{
    long long delay = number_of(order, "delay_ms"), code = number_of(order, "exit_code");
    *column = (struct column){0};
    (void)snprintf(column->heading[0], sizeof *column->heading, "%s", title);
    (void)snprintf(column->heading[1], sizeof *column->heading,
                   !delay                        ? "no delay"
                   : field(order, "delay_exact") ? "up to %lld ms delay"
                                                 : "%lld ms delay",
                   delay);
    if (field(order, "cut"))
        (void)snprintf(column->ending, sizeof column->ending, "<goes on>");
    else if (field(order, "starved"))
        (void)snprintf(column->ending, sizeof column->ending, "<busy for ever>");
    else if (json_is_null(field(order, "exit_code")))
        (void)snprintf(column->ending, sizeof column->ending, "<waits for ever>");
    else if (code || field(order, "uncaught"))
        (void)snprintf(column->ending, sizeof column->ending, "<%sexit %lld>",
                       field(order, "uncaught") ? "uncaught error, " : "", code);
    for (int i = 0; i < 2; i++)
        if ((int)strlen(column->heading[i]) > column->width)
            column->width = (int)strlen(column->heading[i]);
    open_column(column, order);
    struct cell cell;
    for (int row = 0; row < MOST_ROWS && (cell = next_cell(column)).text; row++) {
        int width = print_text(NULL, cell.text, cell.size, most);
        column->width = width > column->width ? width : column->width;
    }
    open_column(column, order);
}

static void print_row(const struct column *columns, const struct cell *cells, size_t count)
{
    int owed = 0;
    for (size_t i = 0; i < count; i++) {
        int used = 0;
        if (cells[i].size) {
            printf("%*s", owed, "");
            used = print_text(stdout, cells[i].text, cells[i].size, columns[i].width);
            owed = 0;
        }
        owed += columns[i].width - used + GAP;
    }
    set_style(PLAIN);
    (void)putchar('\n');
}

/* Side by side, with a mark on each row in which they differ. */
static void print_columns(struct column *columns, size_t count)
{
    struct cell cells[MOST_COLUMNS];
    (void)putchar('\n');
    for (int line = 0; line < 2 && count > 0 && *columns->heading[0]; line++) {
        for (size_t i = 0; i < count; i++)
            cells[i] = (struct cell){columns[i].heading[line], strlen(columns[i].heading[line])};
        (void)fputs("  ", stdout);
        set_style(line ? DIM : BOLD);
        print_row(columns, cells, count);
    }
    for (int row = 0; row <= MOST_ROWS; row++) {
        bool any = false, differ = false;
        for (size_t i = 0; i < count; i++) {
            cells[i] = next_cell(&columns[i]);
            any |= cells[i].text != NULL;
            differ |= !same_cell(cells[i], cells[0]);
        }
        if (!any || row == MOST_ROWS) {
            (void)fputs(any   ? "  … (--json has every line)\n"
                        : row ? ""
                              : "  <no output>\n",
                        stdout);
            return;
        }
        set_style(differ ? YELLOW : PLAIN);
        (void)fputs(differ ? "* " : "  ", stdout);
        print_row(columns, cells, count);
    }
}

/* Prints as many tables as the terminal's width asks for. */
static void print_tables(struct column *columns, size_t count)
{
    for (size_t first = 0, end; first < count; first = end) {
        int used = 2 + columns[first].width;
        for (end = first + 1;
             end < count && (used += GAP + columns[end].width) <= terminal_width();)
            end++;
        print_columns(columns + first, end - first);
    }
}

static void print_verdict(const json_t *report, size_t count)
{
    const char *verdict = text_of(report, "verdict");
    bool complete = json_is_true(field(report, "complete"));
    print_heading(report, *verdict == 'r' ? YELLOW : *verdict == 'u' ? RED : GREEN, verdict);
    if (!strcmp(verdict, "guaranteed")) {
        puts(" has one order, however slow the machine");
    } else if (!strcmp(verdict, "dependable")) {
        printf(" has one order up to %lld ms of delay; %s %lld ms\n",
               number_of(report, "tolerance_ms"),
               complete ? "another needs" : "any other needs at least",
               number_of(report, "margin_ms"));
    } else if (!strcmp(verdict, "race")) {
        printf(" has %s%zu orders", complete ? "" : "at least ", count);
        if (json_is_integer(field(report, "tolerance_ms")))
            printf(" within %lld ms of delay", number_of(report, "tolerance_ms"));
        (void)fputs(complete ? "\n" : "\nThe list may not be whole: ", stdout);
    } else {
        (void)fputs(": ", stdout);
    }
    if (json_is_object(field(report, "cause")))
        print_cause(report);
    print_notes(report);
}

void print_orders(const json_t *report)
{
    const json_t *orders = field(report, "orders"), *beyond = field(report, "beyond");
    size_t count = json_array_size(orders), shown = 0;
    print_verdict(report, count);
    struct column columns[MOST_COLUMNS];
    int most = count > 1 || beyond ? (terminal_width() - 2 - GAP) / 2 : 0;
    bool undecided = !strcmp(text_of(report, "verdict"), "undecided");
    for (; shown < count && shown < MOST_COLUMNS - 1; shown++) {
        char title[32] = "";
        if (most || undecided)
            (void)snprintf(title, sizeof title, undecided ? "one legal order" : "order %zu",
                           shown + 1);
        make_column(&columns[shown], json_array_get(orders, shown), title, most);
    }
    if (beyond)
        make_column(&columns[shown], beyond, "on a slow machine", most);
    print_tables(columns, shown + (beyond != NULL));
    if (shown < count)
        printf("\n… and %zu more (--json lists them all)\n", count - shown);
}

void print_diff(const json_t *report)
{
    const json_t *same = field(report, "same"), *sides = field(report, "profiles");
    print_styled(json_is_true(same) ? GREEN : YELLOW, json_is_true(same)    ? "same"
                                                      : json_is_false(same) ? "different"
                                                                            : "undecided");
    (void)fputs(json_is_false(same) ? ": some orders are listed under one profile only\n\n"
                                    : "\n\n",
                stdout);
    struct column columns[MOST_COLUMNS];
    size_t shown = 0;
    for (size_t i = 0; i < 2; i++) {
        const json_t *side = json_array_get(sides, i), *only = field(side, "only");
        print_verdict(side, json_array_size(field(side, "orders")));
        char title[48];
        (void)snprintf(title, sizeof title, "only %.40s", text_of(side, "profile"));
        for (size_t k = 0; k < json_array_size(only) && k < MOST_COLUMNS / 2; k++)
            make_column(&columns[shown++], json_array_get(only, k), title,
                        (terminal_width() - 2 - GAP) / 2);
    }
    print_tables(columns, shown);
}

static void print_output_line(const json_t *object, const char *key)
{
    if (json_is_null(field(object, key))) {
        (void)fputs("the end of the output", stdout);
        return;
    }
    (void)putchar('"');
    print_field(object, key, 200);
    (void)putchar('"');
}

static void print_miss(const json_t *report)
{
    const json_t *expected = field(report, "expected");
    printf(": no timing gives line %lld\n\n  got       ", number_of(report, "first_bad_line"));
    print_output_line(report, "got");
    for (size_t i = 0; i < json_array_size(expected); i++) {
        const json_t *line = json_array_get(expected, i);
        (void)fputs(i ? "\n  or        " : "\n  possible  ", stdout);
        print_output_line(line, "text");
        printf("  (%s)", text_of(line, "rule"));
        if (json_equal(field(line, "text"), field(report, "got")))
            (void)fputs("  but for the line break", stdout);
    }
}

void print_check(const json_t *report)
{
    const json_t *legal = field(report, "legal");
    if (json_is_null(legal)) {
        print_heading(report, YELLOW, "undecided");
        (void)fputs(": ", stdout);
        print_cause(report);
    } else if (json_is_true(legal)) {
        print_heading(report, GREEN, "legal");
        printf(" can print this, with %s%lld ms of delay\n",
               field(report, "delay_exact") ? "about " : "", number_of(report, "delay_ms"));
    } else {
        const json_t *code = field(report, "expected_exit_code");
        print_heading(report, RED, "illegal");
        if (json_is_true(field(report, "too_soon")))
            (void)fputs(": the run ended sooner than its timers allow", stdout);
        else if (json_is_integer(code))
            printf(": this output ends with exit code %lld", json_integer_value(code));
        else if (code)
            (void)fputs(": after this output the loop waits for ever", stdout);
        else
            print_miss(report);
        (void)fputs("\n\n", stdout);
        if (field(report, "cut_short"))
            puts("The output is the start of a legal one. If a pipe cut it short, pass --prefix.");
        if (!field(report, "cut_short") || json_is_null(field(report, "got")))
            print_rule(text_of(report, "rule"));
    }
    print_notes(report);
}

static void print_callback(const char *article, const json_t *callback)
{
    printf("%s %s", article, text_of(callback, "kind"));
    if (number_of(callback, "line"))
        printf(" from line %lld", number_of(callback, "line"));
}

static void print_parting(const json_t *report)
{
    const json_t *parting = field(report, "parting");
    bool alike = json_equal(field(parting, "failing"), field(parting, "passing"));
    if (json_is_false(field(report, "can_pass"))) {
        puts("  No timing lets it pass.");
    } else if (json_is_object(parting)) {
        (void)fputs("  It parts from a passing run where ", stdout);
        print_callback(alike ? "one" : "the", field(parting, "failing"));
        (void)fputs(" runs before ", stdout);
        if (json_is_object(field(parting, "passing")))
            print_callback(alike ? "another" : "the", field(parting, "passing"));
        puts(json_is_object(field(parting, "passing")) ? "." : "the end.");
    } else if (json_is_true(field(report, "can_pass"))) {
        puts("  A passing run has the same callbacks in the same order: the clock or the "
             "order\n"
             "  of overlapping file calls decides.");
    }
}

/* A file's name as a shell takes it. */
static void print_quoted(const char *name)
{
    bool plain =
        !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-")];
    (void)fputs(plain ? "" : "'", stdout);
    for (size_t size; *name; name += size + (name[size] != 0)) {
        print_text(stdout, name, size = strcspn(name, "'"), 0);
        (void)fputs(name[size] ? "'\\''" : "", stdout);
    }
    (void)fputs(plain ? "" : "'", stdout);
}

static void print_failure(const json_t *report)
{
    enum { CODE_COLUMNS = 88 };
    const json_t *failing = field(report, "failing");
    if (json_is_null(field(failing, "exit_code")))
        (void)fputs(" never ends", stdout);
    else
        printf(" exits with %lld", number_of(failing, "exit_code"));
    printf(", with %s%lld ms of delay\n", field(failing, "delay_exact") ? "up to " : "",
           number_of(failing, "delay_ms"));
    if (number_of(failing, "line")) {
        printf("  line %lld: ", number_of(failing, "line"));
        print_field(failing, "code", CODE_COLUMNS);
        (void)putchar('\n');
    }
    const char *at = text_of(failing, "error");
    for (size_t size; *at; at += size + (at[size] != 0)) {
        (void)fputs((size = strcspn(at, "\n")) ? "  " : "", stdout);
        print_text(stdout, at, size, 0);
        (void)putchar('\n');
    }
    print_parting(failing);
    if (!json_is_true(field(failing, "forceable")))
        return;
    (void)fputs("  On real Node: loop-harness force ", stdout);
    print_quoted(text_of(report, "file"));
    printf(" --failure --tolerance %lld --replay", number_of(failing, "delay_ms"));
    if (strcmp(text_of(report, "profile"), LO_DEFAULT_PROFILE) != 0)
        printf(" --target PATH-OF-%s", text_of(report, "profile"));
    (void)putchar('\n');
}

void print_verification(const json_t *report)
{
    const json_t *passes = field(report, "passes");
    if (json_is_false(passes)) {
        print_heading(report, RED, "fails");
        print_failure(report);
    } else if (json_is_null(passes)) {
        print_heading(report, YELLOW, "undecided");
        (void)fputs(": ", stdout);
        print_cause(report);
    } else if (json_is_null(field(report, "margin_ms"))) {
        print_heading(report, GREEN, "passes");
        puts(", however slow the machine");
    } else {
        print_heading(report, GREEN, "passes");
        printf(" up to %lld ms of delay; %s %lld ms\n", number_of(report, "tolerance_ms"),
               json_is_true(field(report, "complete")) ? "it fails at" : "a failure needs at least",
               number_of(report, "margin_ms"));
    }
    print_notes(report);
}

static const char silent[] = "(no output)";

/* A line of the output, or a callback from the loop that prints nothing. */
static void print_event(const json_t *event, int width, json_t *used_rules)
{
    char origin[32] = "-";
    if (number_of(event, "scheduled_line"))
        (void)snprintf(origin, sizeof origin, "line %lld", number_of(event, "scheduled_line"));
    (void)fputs("  ", stdout);
    width -= field(event, "text") ? print_field(event, "text", width) : printf("%s", silent);
    printf("%*s  %5lld  %9lld  %-7s  %-10s  %-9s  %s\n", width, "", number_of(event, "ms"),
           number_of(event, "iteration"), text_of(event, "phase"), text_of(event, "queue"), origin,
           text_of(event, "rule"));
    json_object_set_new(used_rules, text_of(event, "rule"), json_true());
}

void print_explanation(const json_t *report)
{
    const json_t *lines = field(report, "lines"), *steps = field(report, "steps");
    char title[64] = "one run";
    if (field(report, "order"))
        (void)snprintf(title, sizeof title, "order %lld of %lld", number_of(report, "order"),
                       number_of(report, "orders"));
    print_heading(report, BOLD, title);
    printf(", with %lld ms of delay\n\n", number_of(report, "delay_ms"));
    int width = sizeof silent - 1;
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *text = text_of(json_array_get(lines, i), "text");
        int needed = print_text(NULL, text, strlen(text), 32);
        width = needed > width ? needed : width;
    }
    set_style(DIM);
    printf("  %-*s  %5s  %9s  %-7s  %-10s  %-9s  %s\n", width, "output", "at ms", "iteration",
           "phase", "queue", "queued by", "rule");
    set_style(PLAIN);
    json_t *used = json_object();
    size_t next = 0;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i), *line;
        if (field(step, "kind") && !*text_of(step, "output"))
            print_event(step, width, used);
        for (; (line = json_array_get(lines, next)) && number_of(line, "step") == (long long)i;
             next++)
            print_event(line, width, used);
    }
    (void)putchar('\n');
    for (void *at = json_object_iter(used); at; at = json_object_iter_next(used, at))
        print_rule(json_object_iter_key(at));
    json_decref(used);
}
