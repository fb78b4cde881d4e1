#include "loop/rules.h"

#define LEVEL_SPEC "spec"
#define LEVEL_DOCUMENTED "documented"
#define LEVEL_OBSERVED "observed"

const struct lo_rule_text lo_rules[LO_RULE_COUNT] = {
#define RULE(id, name, level, statement, source) {name, LEVEL_##level, statement, source},
#include "loop/rules.def"
#undef RULE
};

#define X(id, name) name,
const char *const lo_queue_names[LO_QUEUE_COUNT] = {LO_QUEUES(X)};
#undef X
