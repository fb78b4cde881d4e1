/* One run, told step by step with concrete times. */
#ifndef SEARCH_WITNESS_H
#define SEARCH_WITNESS_H

#include "search.h"

#include <jansson.h>

/* Replays the search's witness, and sets `lines`, `steps` and `schedule` on the object.
 * Times are the earliest that the run allows. The search's engine must be tracing. */
void witness_describe(struct search *search, json_t *into);

/* A JSON string of any bytes: what is not UTF-8 becomes U+FFFD. */
json_t *json_text(const char *text, size_t size);

#endif
