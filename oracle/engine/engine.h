/* A JavaScript program, run by QuickJS and Node's own library behind the calls and requests of
 * program.h.
 *
 * A process has one engine, and all its state is in the heap (heap/heap.h). So a snapshot of the
 * heap between calls is a snapshot of the program. The host may leave a request by longjmp; the
 * heap must then be restored or reset before the next call. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "loop/profile.h"
#include "loop/program.h"

#include <limits.h>
#include <signal.h>

enum { ENGINE_FILE_BYTES = 16 << 20 }; /* The largest source or data file that is read. */

enum engine_files { FILES_REAL, FILES_NONE, FILES_ASSUMED };
extern const char *const engine_files_names[3];

struct engine_settings {
    const struct lo_profile *profile;
    const char *module; /* "commonjs", "module", or null to decide as Node does. */
    enum engine_files files;
    const char **variables; /* NAME=VALUE, then null. May be null itself. */
    const char **clicks;    /* Selectors for the user of a page, in the same form. */
    const char *seed;       /* For Math.random, in decimal; or null. */
    bool mask;              /* Print U+FFFC for text that cannot be known. */
    bool no_output;         /* Request an ASIDE, masked, in the place of each WRITE. */
    bool no_merging;        /* Take no fingerprints between calls. */
    /* Give every request its source line. A write's `a` is then the line that queued the running
     * microtask, if known, and `b` is the outermost line on the stack. */
    bool tracing;
    bool traces_microtasks; /* With `tracing`: request a TRACE as each is queued and run. */
};

struct engine_source {
    char *path;        /* Absolute, with no symbolic link. */
    const char *given; /* As the user wrote it. Borrowed. */
    char *text;
    size_t size;
};

/* What the engine has noticed in any run of one program. The host clears it. */
struct engine_notes {
    char stand_in[64];   /* The last one that was used. */
    char variables[512]; /* Those that the program read, each followed by a space. */
    bool is_module, used_seed, schedules;
    bool read_chance; /* Random bytes were read, for which only one sample stood in. */
};

/* The part that lies outside the heap. */
struct engine_host {
    struct engine_settings settings;
    const struct engine_source *source;
    double (*request)(void *self, const struct lo_op *op);
    void *self;
    bool real;                     /* The clock is real, and there is one run. */
    bool other_stand_ins;          /* Use the second value of every stand-in. */
    unsigned refinements;          /* Bit 1 << lo_refinement for each. */
    volatile sig_atomic_t expired; /* Set it to end the running call as undecided. */
    volatile sig_atomic_t in_libc; /* A signal handler must not jump out now. */
    /* Written by the engine. */
    bool running;      /* The program, and not the start of Node. */
    unsigned requests; /* A count, which tells whether any was made between two points. */
    int library;       /* The version of Node whose library runs. */
    struct engine_notes notes;
};

struct engine;

/* Readies the heap for the profile: from an image if one fits, else by starting Node's library. The
 * host must outlive the engine. Null on success, else the reason. */
const char *engine_open(struct engine_host *host);
struct engine *the_engine(void);
struct lo_result engine_call(struct engine *engine, const struct lo_call *call);
/* Makes the heap as it is the base, against which snapshots and fingerprints are taken. */
bool engine_seal(struct engine *engine);

struct engine_hash {
    uint64_t low, high;
};

/* Two heaps with one base and one hash behave alike, once their clock readings are matched up. */
struct engine_fingerprint {
    struct engine_hash hash;
    size_t work; /* In units of about one object. */
    /* The program can still use the readings up to `sealed_readings`, and those listed. The list is
     * in an order that equal heaps share, and lasts until the next fingerprint. */
    uint32_t sealed_readings;
    const uint32_t *readings;
    size_t reading_count;
};

struct engine_fingerprint engine_fingerprint(struct engine *engine);

/* library.c */
/* Takes the library out of a Node executable and stores it in `folder`, or in the user's cache if
 * that is null. Sets its version. Null on success, else the reason. */
const char *engine_add_library(const char *node, const char *folder, int *version);
/* Stores the image of the profile beside its library. */
const char *engine_add_image(const struct lo_profile *profile);

/* files.c */
/* Reads a whole file, or standard input for a null path, and ends it with a 0 byte.
 * The caller frees it. On failure returns null and sets errno; EFBIG is past ENGINE_FILE_BYTES. */
char *engine_read_file(const char *path, size_t *size);
/* False on failure, with errno set. */
bool engine_source_read(struct engine_source *source, const char *path);
void engine_source_release(struct engine_source *source);

#endif
