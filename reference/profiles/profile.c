#include "loop/profile.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int node, libuv;
} named[] = {
    {"node10", LO_VERSION(10, 24, 1), LO_VERSION(1, 34, 2)},
    {"node12", LO_VERSION(12, 22, 12), LO_VERSION(1, 40, 0)},
    {"node18", LO_VERSION(18, 20, 8), LO_VERSION(1, 44, 2)},
    {"node20", LO_VERSION(20, 20, 2), LO_VERSION(1, 46, 0)},
    {"node22", LO_VERSION(22, 24, 0), LO_VERSION(1, 51, 0)},
    {"node24", LO_VERSION(24, 24, 0), LO_VERSION(1, 52, 1)},
    {"node26", LO_VERSION(26, 15, 1), LO_VERSION(1, 52, 1)},
    {"browser", LO_VERSION(24, 24, 0), LO_VERSION(1, 52, 1)},
};
enum { NAMED = sizeof named / sizeof *named };

/* The versions that were measured, as major * 1000 + minor, and per fact one character for each:
 * its value there, or '?' where both 0 and 1 were seen. */
/* clang-format off */
static const int measured[] =
    {10024, 12022, 16020, 18020, 20020, 22022, 22024, 24016, 24024, 26010, 26015};
static const char *const values[LO_FACT_COUNT] = {
    [LO_FACT_DRAIN_BETWEEN]      = "01111111111",
    [LO_FACT_DRAIN_AFTER_THROW]  = "01111111111",
    [LO_FACT_DRAIN_BEFORE_CHECK] = "011111111?0",
    [LO_FACT_REPORTS_HANDLED]    = "00001111111",
    [LO_FACT_REJECTION_FATAL]    = "00111111111",
    [LO_FACT_FILE_IN_ONE_JOB]    = "00000000011",
    [LO_FACT_SMALL_READS]        = "10000000000",
    [LO_FACT_READ_TO_THE_END]    = "11000000000",
    [LO_FACT_ZLIB_JOBS]          = "22222222221",
    [LO_FACT_MODULE_ENTRY]       = "00000111112",
    [LO_FACT_WAITS_FOR_LEXER]    = "11110000000",
};
/* clang-format on */
enum { MEASURED = sizeof measured / sizeof *measured };

/* An unmeasured version may be like its measured neighbours. Changes are backported, so one that
 * is older than every measurement of its own line may also be like the line before the last. */
static unsigned char possible_values(const char *row, int version)
{
    int above = 0;
    while (above < MEASURED - 1 && measured[above] < version)
        above++;
    int below = measured[above] > version && above > 0 ? above - 1 : above;
    if (measured[below] / 1000 != version / 1000)
        while (below > 0 && measured[below] / 1000 > version / 1000 - 4)
            below--;
    unsigned mask = 0;
    for (int i = below; i <= above; i++)
        mask |= row[i] == '?' ? 3U : 1U << (row[i] - '0');
    return (unsigned char)mask;
}

/* Reads "1.2.3" and moves text past it. Returns 0 for anything else. */
static int parse_version(const char **text)
{
    int version = 0;
    for (int part = 0; part < 3; part++) {
        if (part > 0 && **text != '.')
            return 0;
        *text += part > 0;
        if (!isdigit((unsigned char)**text))
            return 0;
        int number = 0;
        for (int digits = 0; digits < 3 && isdigit((unsigned char)**text); digits++)
            number = number * 10 + *(*text)++ - '0';
        version = version * 1000 + number;
    }
    return version;
}

static bool parse_versions(struct lo_profile *profile, const char *text)
{
    text += *text == 'v';
    profile->node = parse_version(&text);
    if (profile->node < LO_VERSION(10, 0, 0) || profile->node >= LO_VERSION(27, 0, 0))
        return false;
    if (strncmp(text, "+uv", 3) == 0) {
        text += 3;
        profile->libuv = parse_version(&text);
    } else {
        for (size_t i = 0; i < NAMED; i++)
            if (named[i].node / 1000000 == profile->node / 1000000)
                profile->libuv = named[i].libuv;
    }
    return profile->libuv / 1000000 == 1 && !*text;
}

bool lo_profile_parse(struct lo_profile *profile, const char *text)
{
    *profile = (struct lo_profile){.browser = strcmp(text, "browser") == 0};
    for (size_t i = 0; i < NAMED; i++)
        if (strcmp(text, named[i].name) == 0) {
            profile->node = named[i].node;
            profile->libuv = named[i].libuv;
        }
    if (!profile->node && !parse_versions(profile, text))
        return false;
    (void)snprintf(profile->name, sizeof profile->name, "%s", text);
    for (int fact = 0; fact < LO_FACT_COUNT; fact++)
        profile->facts[fact] = possible_values(values[fact], profile->node / 1000);
    profile->pending_after_poll = profile->libuv >= LO_VERSION(1, 44, 2);
    profile->timers_last = profile->libuv >= LO_VERSION(1, 45, 0);
    profile->due_set_fixed = profile->libuv >= LO_VERSION(1, 48, 0);
    profile->write_feeds_pending = profile->libuv < LO_VERSION(1, 42, 0);
    profile->accepts_all = profile->libuv < LO_VERSION(1, 45, 0);
    profile->end_follows_data = profile->libuv < LO_VERSION(1, 52, 0);
    /* Node 20.20's own copy of libuv 1.46 has the ring off. */
    profile->may_use_ring = profile->timers_last && profile->libuv < LO_VERSION(1, 49, 0) &&
                            !(profile->node / 1000 == 20020 && profile->libuv / 1000 == 1046);
    return true;
}

const char *lo_profile_name(size_t index)
{
    return index < NAMED ? named[index].name : NULL;
}
