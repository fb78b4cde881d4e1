/* A profile is a row of the facts in facts.def, chosen by a Node version and a libuv version. */
#ifndef LOOP_PROFILE_H
#define LOOP_PROFILE_H

#include <stdbool.h>
#include <stddef.h>

#define LO_DEFAULT_PROFILE "node24"
#define LO_VERSION(major, minor, patch) ((major) * 1000000 + (minor) * 1000 + (patch))
enum { LO_VERSION_TEXT = 16 };

enum lo_fact {
#define LIBUV(name, ...) LO_FACT_##name,
#define NODE LIBUV
#define MEASURED LIBUV
#include "loop/facts.def"
#undef MEASURED
#undef NODE
#undef LIBUV
    LO_FACT_COUNT
};

/* The values that a fact may have. With both, it is a free choice. */
enum { LO_MAY_BE_FALSE = 1, LO_MAY_BE_TRUE = 2 };

struct lo_profile {
    char name[40];
    bool browser;
    int node, libuv; /* LO_VERSION numbers. */
    bool official;   /* The two versions of a named profile, whose build was measured. */
    unsigned char facts[LO_FACT_COUNT];
};

/* For a fact that is never a free choice. */
static inline bool lo_holds(const struct lo_profile *profile, enum lo_fact fact)
{
    return profile->facts[fact] == LO_MAY_BE_TRUE;
}

/* Accepts a name such as "node24" or "browser", or versions such as "18.20.5+uv1.52.1".
 * Without "+uv" the libuv is that of the official build of the major version. */
bool lo_profile_parse(struct lo_profile *profile, const char *text);
/* The named profiles, then null. */
const char *lo_profile_name(size_t index);
/* The Node of the named profile whose library is most like that of this version. */
int lo_nearest_named(int node);

const char *lo_fact_name(int fact);
/* 1 or 0; or -1 if the version of Node does not settle it by itself. */
int lo_fact_of_node(int fact, int node);

/* Of "1.2.3"; 0 for anything else. */
int lo_version_parse(const char *text);
const char *lo_version_text(char text[LO_VERSION_TEXT], int version);

#endif
