#include "loop/profile.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct release {
    const char *name, *node, *libuv;
} releases[] = {
#define NAMED(name, node, libuv, hash) {#name, #node, #libuv},
#define OTHER(node, libuv) {NULL, #node, #libuv},
#include "releases.def"
#undef OTHER
#undef NAMED
};
enum { RELEASES = sizeof releases / sizeof *releases };

static const struct fact {
    const char *name;
    int node, libuv;      /* The first version, of one or the other. */
    const char *measured; /* Or else its value on each version that was measured. */
} facts[LO_FACT_COUNT] = {
#define LIBUV(name, major, minor, patch) {#name, .libuv = LO_VERSION(major, minor, patch)},
#define NODE(name, major, minor) {#name, .node = LO_VERSION(major, minor, 0)},
#define MEASURED(name, values) {#name, .measured = (values)},
#include "loop/facts.def"
#undef MEASURED
#undef NODE
#undef LIBUV
};

#define LIBUV(...)
#define NODE(...)
#define MEASURED(...)
#define MEASURED_ON(...) #__VA_ARGS__
static const char measured_on[] =
#include "loop/facts.def"
    ;

enum { MINOR = 1000, MAJOR = 1000000, MOST_MEASURED = 32 };
/* Changes are backported to the line of releases before, which is two major versions back. */
enum { BACKPORT_MAJORS = 4 };

/* Reads up to three numbers parted by dots, and moves text past them. */
static int read_version(const char **text, int *parts)
{
    int version = 0;
    for (*parts = 0; *parts < 3 && isdigit((unsigned char)(*text)[*parts > 0]); ++*parts) {
        if (*parts > 0 && *(*text)++ != '.')
            return 0;
        int number = 0;
        for (int digits = 0; digits < 3 && isdigit((unsigned char)**text); digits++)
            number = number * 10 + *(*text)++ - '0';
        version += number * (*parts == 0 ? MAJOR : *parts == 1 ? MINOR : 1);
        if (!**text) {
            ++*parts;
            break;
        }
    }
    return version;
}

static int whole_version(const char **text)
{
    int parts = 0;
    int version = **text ? read_version(text, &parts) : 0;
    return parts == 3 ? version : 0;
}

int lo_version_parse(const char *text)
{
    int version = whole_version(&text);
    return *text ? 0 : version;
}

const char *lo_version_text(char text[LO_VERSION_TEXT], int version)
{
    (void)snprintf(text, LO_VERSION_TEXT, "%d.%d.%d", version / MAJOR, version / MINOR % MINOR,
                   version % MINOR);
    return text;
}

/* An unmeasured version may be like its measured neighbours. One that is older than every
 * measurement of its own line may also be like the line before the last. */
static unsigned char possible_values(const char *row, int version)
{
    int measured[MOST_MEASURED] = {0}, count = 0, parts;
    for (const char *at = measured_on; *at; at += strspn(at, ", "))
        measured[count++] = read_version(&at, &parts);
    version -= version % MINOR;
    int above = 0;
    while (above < count - 1 && measured[above] < version)
        above++;
    int below = measured[above] > version && above > 0 ? above - 1 : above;
    if (measured[below] / MAJOR != version / MAJOR)
        while (below > 0 && measured[below] / MAJOR > version / MAJOR - BACKPORT_MAJORS)
            below--;
    unsigned mask = 0;
    for (int i = below; i <= above; i++)
        mask |= (row[i] != '1' ? LO_MAY_BE_FALSE : 0U) | (row[i] != '0' ? LO_MAY_BE_TRUE : 0U);
    return (unsigned char)mask;
}

static bool parse_versions(struct lo_profile *profile, const char *text)
{
    text += *text == 'v';
    profile->node = whole_version(&text);
    for (size_t i = 0; i < RELEASES; i++)
        if (lo_version_parse(releases[i].node) / MAJOR == profile->node / MAJOR)
            profile->libuv = lo_version_parse(releases[i].libuv);
    if (profile->libuv && strncmp(text, "+uv", 3) == 0)
        profile->libuv = lo_version_parse(text + 3);
    else if (*text)
        return false;
    return profile->libuv / MAJOR == 1;
}

bool lo_profile_parse(struct lo_profile *profile, const char *text)
{
    *profile = (struct lo_profile){.browser = strcmp(text, "browser") == 0};
    const char *name = profile->browser ? LO_DEFAULT_PROFILE : text, *versions = text;
    for (size_t i = 0; i < RELEASES; i++)
        if (releases[i].name && strcmp(name, releases[i].name) == 0)
            versions = releases[i].node;
    if (!parse_versions(profile, versions))
        return false;
    for (size_t i = 0; i < RELEASES; i++)
        profile->official |= releases[i].name &&
                             lo_version_parse(releases[i].node) == profile->node &&
                             lo_version_parse(releases[i].libuv) == profile->libuv;
    (void)snprintf(profile->name, sizeof profile->name, "%s", text);
    for (int i = 0; i < LO_FACT_COUNT; i++) {
        bool holds = profile->node >= facts[i].node && profile->libuv >= facts[i].libuv;
        profile->facts[i] = facts[i].measured ? possible_values(facts[i].measured, profile->node)
                            : holds           ? LO_MAY_BE_TRUE
                                              : LO_MAY_BE_FALSE;
    }
    return true;
}

const char *lo_profile_name(size_t index)
{
    for (size_t i = 0; i < RELEASES; i++)
        if (releases[i].name && index-- == 0)
            return releases[i].name;
    return index == 0 ? "browser" : NULL;
}

/* A line of releases is mostly what the next long-lived one starts from. */
int lo_nearest_named(int node)
{
    int nearest = 0;
    for (size_t i = 0; i < RELEASES && nearest / MAJOR < node / MAJOR; i++)
        nearest = releases[i].name ? lo_version_parse(releases[i].node) : nearest;
    return nearest;
}

const char *lo_fact_name(int fact)
{
    return facts[fact].name;
}

int lo_fact_of_node(int fact, int node)
{
    return facts[fact].node ? node >= facts[fact].node : -1;
}
