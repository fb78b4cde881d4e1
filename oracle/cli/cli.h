/* The loop-oracle command. Each subcommand builds one JSON object per answer; text.c prints the
 * same object for people, so the two forms cannot disagree. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "answers.h"

#include <jansson.h>
#include <stdio.h>

/* Exit statuses. */
enum status { FINE = 0, FINDING = 1, BAD_INPUT = 2, NO_ANSWER = 3 };

struct options {
    char **files;
    int file_count;
    struct lo_profile profiles[2];
    int profile_count;
    struct engine_settings settings;
    struct question question;
    const char *output; /* --stdout */
    const char *folder; /* --into */
    size_t variable_count, click_count;
    double time_limit;
    size_t order;
    bool json;
};

/* Prints one line on standard error and returns BAD_INPUT. */
__attribute__((format(printf, 1, 2))) enum status complain(const char *format, ...);

/* commands.c */
enum status worse(enum status a, enum status b);
enum status run_verify(struct options *options);
enum status run_orders(struct options *options);
enum status run_check(struct options *options);
enum status run_explain(struct options *options);
enum status run_diff(struct options *options);
enum status run_library(struct options *options);
enum status run_image(struct options *options);
enum status run_rules(struct options *options);
enum status run_profiles(struct options *options);

/* workers.c. Calls `answer` for each index, on all processors, and gives the worst status. */
struct batch {
    int count;
    char *const *names;
    enum status (*answer)(void *self, int index);
    void *self;
};
enum status run_batch(const struct batch *batch);

/* saved.c. Gives the goal its text as it was printed, to be freed, and adds to the array each way
 * in which saving had changed it. Null if there is none. */
char *undo_saving(struct goal *goal, json_t *ways);

/* verify.c. The judgement is of a goal that is any failure. */
enum status report_verification(json_t *report, const struct judgement *judgement,
                                struct search *search, const struct options *options);

/* reports.c: each adds its fields to the object. */
void report_notes(json_t *report, const struct engine_host *host);
void report_listing(json_t *report, const struct listing *listing, const struct options *options);
void report_judgement(json_t *report, const struct judgement *judgement,
                      const struct near_miss *miss, const struct goal *goal);
json_t *report_delay(double ms);
json_t *report_cause(const struct cause *cause);

/* text.c */
void print_orders(const json_t *report);
void print_check(const json_t *report);
void print_verification(const json_t *report);
void print_explanation(const json_t *report);
void print_diff(const json_t *report);

/* terminal.c */
enum style { PLAIN, BOLD, DIM, GREEN, YELLOW, RED };
void set_style(enum style style);
/* Prints text with its control characters escaped, up to `width` columns (0 for any), and returns
 * the columns used. With a null stream it only measures. */
int print_text(FILE *stream, const char *text, size_t size, int width);
int terminal_width(void);

#endif
