#include "cli.h"

#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "usage: loop-oracle COMMAND [OPTIONS]\n"
    "\n"
    "Computes every legal callback order of a JavaScript program.\n"
    "\n"
    "  orders FILE...            list the orders and the delay that each needs\n"
    "    --tolerance MS|inf      list orders that need at most this delay (10)\n"
    "    --lines N               cut each order after N lines, for endless programs\n"
    "    --mask-times            print numbers that depend on the clock as U+FFFC\n"
    "    --trace                 with --json, give the source line behind each line\n"
    "  check FILE --stdout F|-   say whether an output is legal\n"
    "    --exit-code N           ... with this exit code (any)\n"
    "    --prefix                ... as the start of an output\n"
    "    --elapsed MS            ... in a run that took this long\n"
    "  verify FILE...            fail if any order of a test fails or never ends\n"
    "    --tolerance MS|inf      ... with at most this delay (10)\n"
    "  explain FILE              give the phase, queue and rule behind each line\n"
    "    --order N               of this order, as numbered by orders (1)\n"
    "    --stdout F|-            of this output\n"
    "  diff FILE --profile A --profile B    show where two profiles differ\n"
    "  library NODE              use this executable's own library for its version\n"
    "  rules                     list the named rules\n"
    "  profiles                  list the named profiles\n"
    "\n"
    "  --profile P               node10 ... node26, browser, or 18.20.5+uv1.52.1 (node24)\n"
    "  --module commonjs|module  how to load FILE (as Node would)\n"
    "  --files real|none|assumed which files the program can read (real)\n"
    "  --env NAME=VALUE          set an environment variable (all are unset)\n"
    "  --click SELECTOR          a user clicks this, after an .html FILE has loaded\n"
    "  --seed N                  pin Math.random, as node --random-seed=N does\n"
    "  --time-limit SECONDS      CPU time per file (5)\n"
    "  --json                    print JSON, one line per answer\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 2 bad usage or input, 1 a finding, 3 undecided, 0 fine.\n"
    "\n"
    "Examples:\n"
    "  loop-oracle orders race.js\n"
    "  node race.js | loop-oracle check race.js --stdout -\n"
    "  loop-oracle explain race.js --order 2\n"
    "  loop-oracle diff race.js --profile node18 --profile node24\n";

/* `takes` lists a command's own options by their letters in the table below. */
static const struct command {
    const char *name;
    enum status (*run)(struct options *options);
    int least_files, most_files;
    const char *takes;
} commands[] = {
    {"orders", run_orders, 1, INT32_MAX, "tnkSTM"},
    {"check", run_check, 1, 1, "sxPek"},
    {"verify", run_verify, 1, INT32_MAX, "t"},
    {"explain", run_explain, 1, 1, "tnkosxP"},
    {"diff", run_diff, 1, 1, "tnk"},
    {"library", run_library, 1, 1, "i"},
    {"image", run_image, 0, 1, ""}, /* For the build. */
    {"rules", run_rules, 0, 0, ""},
    {"profiles", run_profiles, 0, 0, ""},
};
static const char common_options[] = "cpmfljEr";

static const struct option known[] = {
    {"profile", required_argument, NULL, 'p'},
    {"module", required_argument, NULL, 'm'},
    {"files", required_argument, NULL, 'f'},
    {"time-limit", required_argument, NULL, 'l'},
    {"json", no_argument, NULL, 'j'},
    {"tolerance", required_argument, NULL, 't'},
    {"lines", required_argument, NULL, 'n'},
    {"mask-times", no_argument, NULL, 'k'},
    {"stepped", no_argument, NULL, 'S'},    /* For the tests: see LO_STEPPED. */
    {"no-merging", no_argument, NULL, 'M'}, /* For the tests too. */
    {"trace", no_argument, NULL, 'T'},
    {"env", required_argument, NULL, 'E'},
    {"click", required_argument, NULL, 'c'},
    {"seed", required_argument, NULL, 'r'},
    {"into", required_argument, NULL, 'i'},
    {"stdout", required_argument, NULL, 's'},
    {"exit-code", required_argument, NULL, 'x'},
    {"prefix", no_argument, NULL, 'P'},
    {"elapsed", required_argument, NULL, 'e'},
    {"order", required_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

enum status complain(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    (void)fflush(stdout);
    (void)fputs("loop-oracle: ", stderr);
    print_text(stderr, message, strlen(message), 0);
    (void)fputc('\n', stderr);
    return BAD_INPUT;
}

/* Each of these returns what the option takes if its value is not that, and otherwise null. */

static const char *take_number(double *number, const char *text, double least, double most,
                               bool whole, const char *wanted)
{
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !(value >= least && value <= most) ||
        (whole && value != floor(value)))
        return wanted;
    *number = value;
    return NULL;
}

static const char *take_count(size_t *count, const char *text)
{
    double number = 0;
    const char *wanted = take_number(&number, text, 1, 1e9, true, "a whole number from 1");
    *count = (size_t)number;
    return wanted;
}

static const char *take_exit_code(struct goal *goal, const char *text)
{
    double number = 0;
    const char *wanted = take_number(&number, text, 0, 255, true, "a whole number from 0 to 255");
    goal->has_code = true;
    goal->exit_code = (int)number;
    return wanted;
}

/* The last profile given is the one in use, and the one before it is for diff. */
static const char *take_profile(struct options *options, const char *text)
{
    options->profiles[0] = options->profiles[1];
    options->profile_count++;
    if (lo_profile_parse(&options->profiles[1], text))
        return NULL;
    return "a profile (see 'loop-oracle profiles') or versions from Node 10 to 26, such as "
           "18.20.5+uv1.52.1";
}

static const char *take_files(enum engine_files *files, const char *text)
{
    for (*files = FILES_REAL; *files <= FILES_ASSUMED; ++*files)
        if (strcmp(text, engine_files_names[*files]) == 0)
            return NULL;
    return "real, none or assumed";
}

static const char *take_option(struct options *options, int letter, const char *value)
{
    struct question *question = &options->question;
    switch (letter) {
    case 'p':
        return take_profile(options, value);
    case 'm':
        options->settings.module = value;
        return !strcmp(value, "commonjs") || !strcmp(value, "module") ? NULL : "commonjs or module";
    case 'f':
        return take_files(&options->settings.files, value);
    case 'l':
        return take_number(&options->time_limit, value, 0.001, 86400, false,
                           "seconds, up to 86400");
    case 't':
        return take_number(&question->tolerance, value, 0, strcmp(value, "inf") ? 1e12 : INFINITY,
                           true, "a whole number of ms, or inf");
    case 'e':
        question->timed = true;
        return take_number(&question->elapsed, value, 0, INFINITY, false, "a number of ms");
    case 'x':
        return take_exit_code(&question->goal, value);
    case 'n':
        return take_count(&question->lines, value);
    case 'o':
        return take_count(&options->order, value);
    case 'E':
        options->settings.variables[options->variable_count++] = value;
        return *value != '=' && strchr(value, '=') ? NULL : "NAME=VALUE";
    case 'c':
        options->settings.clicks[options->click_count++] = value;
        return *value ? NULL : "a CSS selector";
    case 'r':
        options->settings.seed = value;
        return take_number(&(double){0}, value, 1, INT32_MAX, true, "a whole number from 1");
    case 'i':
        options->folder = value;
        return NULL;
    case 's':
        options->output = value;
        return NULL;
    default:
        options->json |= letter == 'j';
        options->settings.tracing |= letter == 'T';
        options->settings.no_merging |= letter == 'M';
        options->settings.mask |= letter == 'k';
        question->goal.prefix |= letter == 'P';
        question->precision = letter == 'S' ? LO_STEPPED : question->precision;
        return NULL;
    }
}

static enum status print_help(void)
{
    (void)fputs(help, stdout);
    return FINE;
}

static enum status run(const struct command *command, int argc, char **argv)
{
    struct options options = {.time_limit = 5, .question.tolerance = 10};
    const char *variables[argc + 1];
    options.settings.variables = (const char **)memset((void *)variables, 0, sizeof variables);
    const char *clicks[argc + 1];
    options.settings.clicks = (const char **)memset((void *)clicks, 0, sizeof clicks);
    lo_profile_parse(&options.profiles[1], LO_DEFAULT_PROFILE);
    opterr = 0;
    for (int letter, index = 0; (letter = getopt_long(argc, argv, ":h", known, &index)) != -1;) {
        if (letter == 'h')
            return print_help();
        if (letter == ':')
            return complain("%s needs a value", argv[optind - 1]);
        if (letter == '?')
            return complain("unknown option %s (see --help)", optopt && argv[optind - 1][1] != '-'
                                                                  ? (char[]){'-', (char)optopt, 0}
                                                                  : argv[optind - 1]);
        if (!strchr(common_options, letter) && !strchr(command->takes, letter))
            return complain("%s does not take --%s", command->name, known[index].name);
        const char *wanted = take_option(&options, letter, optarg);
        if (wanted)
            return complain("--%s takes %s, not '%s'", known[index].name, wanted, optarg);
    }
    options.files = argv + optind;
    options.file_count = argc - optind;
    options.settings.profile = &options.profiles[1];
    if (options.file_count < command->least_files)
        return complain("%s needs a file (see --help)", command->name);
    if (options.file_count > command->most_files)
        return complain("%s got one argument too many: %s", command->name,
                        options.files[command->most_files]);
    return command->run(&options);
}

static enum status dispatch(int argc, char **argv)
{
    if (argc < 2)
        return complain("no command given (see --help)");
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help"))
        return print_help();
    if (!strcmp(argv[1], "--version"))
        return puts("loop-oracle " LOOP_VERSION), FINE;
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (!strcmp(argv[1], commands[i].name))
            return run(&commands[i], argc - 1, argv + 1);
    return complain("unknown %s %s (see --help)", *argv[1] == '-' ? "option" : "command", argv[1]);
}

int main(int argc, char **argv)
{
    json_object_seed(1); /* Else Jansson reads /dev/urandom. */
    enum status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = complain("cannot write the answer to standard output");
    return (int)status;
}
