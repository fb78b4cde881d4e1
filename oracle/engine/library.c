/* Node's library as files. A library file holds the bytecode of one Node's modules, then JSON that
 * says where each is and what the bindings look like, then the offset of that JSON. An image is the
 * heap once that library has started; it only saves time.
 *
 * Those of the named profiles are installed with the program. Others are in the user's cache. */
#include "heap/heap.h"
#include "internal.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char no_memory[] = "cannot reserve the address space for the heap";

/* The library in use. It is mapped when a module is first needed. */
static struct {
    char path[PATH_MAX + 64];
    const uint8_t *bytes;
    size_t size;
} library;

static bool map_library(void)
{
    struct stat status;
    int file = library.bytes ? -1 : open(library.path, O_RDONLY | O_CLOEXEC);
    if (file >= 0 && fstat(file, &status) == 0 && status.st_size > (off_t)sizeof(uint64_t)) {
        library.size = (size_t)status.st_size;
        library.bytes = mmap(NULL, library.size, PROT_READ, MAP_PRIVATE, file, 0);
        library.bytes = library.bytes == MAP_FAILED ? NULL : library.bytes;
    }
    if (file >= 0)
        close(file);
    return library.bytes != NULL;
}

/* For a program that is not installed with the libraries: cmake/loop-oracle-config.cmake defines
 * it. */
extern const char loop_library_folder[] __attribute__((weak));

/* LOOP_LIBRARIES, or that folder, or share/loop-oracle beside the executable's folder. */
static const char *installed_folder(void)
{
    static char folder[PATH_MAX + 32];
    const char *named = getenv("LOOP_LIBRARIES");
    if (!named && loop_library_folder)
        return loop_library_folder;
    if (named || *folder)
        return named ? named : folder;
    char program[PATH_MAX] = "";
    ssize_t size = readlink("/proc/self/exe", program, sizeof program - 1);
    const char *slash = size > 0 ? strrchr(program, '/') : NULL;
    (void)snprintf(folder, sizeof folder, "%.*s/../share/loop-oracle",
                   slash ? (int)(slash - program) : 0, program);
    return folder;
}

/* A library is compiled for one version of our own code, whose hash names the folder. */
static const char *cache_folder(void)
{
    static char folder[PATH_MAX];
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    (void)snprintf(folder, sizeof folder, "%s%s/loop-oracle/" LOOP_LIBRARY_FORMAT,
                   cache && *cache ? cache
                   : home          ? home
                                   : "",
                   cache && *cache ? "" : "/.cache");
    return folder;
}

static void name_library(const char *folder, int version)
{
    char text[LO_VERSION_TEXT];
    if (library.bytes)
        munmap((void *)library.bytes, library.size);
    library.bytes = NULL;
    (void)snprintf(library.path, sizeof library.path, "%s/node-%s.library", folder,
                   lo_version_text(text, version));
}

static bool is_cached(int version)
{
    return lo_nearest_named(version) != version;
}

/* The profile's own library if there is one, else that of the nearest named profile. */
static int find_library(const struct lo_profile *profile)
{
    int nearest = lo_nearest_named(profile->node);
    if (is_cached(profile->node)) {
        name_library(cache_folder(), profile->node);
        if (access(library.path, R_OK) == 0)
            return profile->node;
    }
    name_library(installed_folder(), nearest);
    return nearest;
}

static const char *image_path(const struct lo_profile *profile)
{
    static char path[sizeof library.path + 16];
    (void)snprintf(path, sizeof path, "%.*s%s.image",
                   (int)(strrchr(library.path, '.') - library.path), library.path,
                   profile->browser ? "-browser" : "");
    return path;
}

static const char *failure(const char *what, const char *name)
{
    static char reason[sizeof library.path + 256];
    (void)snprintf(reason, sizeof reason, "cannot %s %s: %s", what, name, strerror(errno));
    return reason;
}

static const char *start_node(struct engine_host *host)
{
    if (!map_library())
        return failure("read Node's library from", library.path);
    if (!heap_create())
        return no_memory;
    return JS_IsException(engine_start(host, "boot")) ? engine_failure(the_engine()) : NULL;
}

/* Garbage would only be mapped and never used. */
static const char *start_and_seal(struct engine_host *host)
{
    const char *problem = start_node(host);
    if (!problem)
        JS_RunGC(the_engine()->runtime);
    return problem ? problem : engine_seal(the_engine()) ? NULL : no_memory;
}

/* A file appears whole or not at all, so several processes may store the same one at once. */
static const char *store(const char *path, bool (*write_to)(int file, const void *what),
                         const void *what)
{
    char draft[sizeof library.path + 32];
    (void)snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    for (char *slash = draft; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = 0;
        mkdir(draft, 0777);
    }
    int file = mkostemp(draft, O_CLOEXEC);
    bool stored =
        file >= 0 && fchmod(file, 0644) == 0 && write_to(file, what) && rename(draft, path) == 0;
    const char *problem = stored ? NULL : failure("write", path);
    if (file >= 0 && !stored)
        unlink(draft);
    if (file >= 0)
        close(file);
    return problem;
}

static bool write_image(int file, const void *unused)
{
    (void)unused;
    return heap_write_image(file);
}

const char *engine_open(struct engine_host *host)
{
    host->library = find_library(host->settings.profile);
    if (host->real)
        return start_node(host);
    engine_set_host(host);
    int image =
        placement_active() ? -1 : open(image_path(host->settings.profile), O_RDONLY | O_CLOEXEC);
    if (image >= 0 && heap_map_image(image))
        return NULL;
    if (image >= 0)
        close(image);
    const char *problem = start_and_seal(host);
    if (!problem && is_cached(host->library)) /* Its image was of another build of ours. */
        store(image_path(host->settings.profile), write_image, NULL);
    image = problem ? -1 : memfd_create("image", MFD_CLOEXEC);
    return problem ? problem : heap_write_image(image) && heap_map_image(image) ? NULL : no_memory;
}

const char *engine_add_image(const struct lo_profile *profile)
{
    struct engine_host host = {.settings.profile = profile, .library = find_library(profile)};
    const char *problem = start_and_seal(&host);
    if (problem && is_cached(host.library))
        unlink(library.path); /* So that the nearest named profile's stands in again. */
    return problem ? problem : store(image_path(profile), write_image, NULL);
}

static bool write_buffer(int file, const void *buffer)
{
    size_t size;
    const uint8_t *bytes = bytes_of(the_engine()->context, *(const JSValue *)buffer, &size);
    return bytes && write(file, bytes, size) == (ssize_t)size;
}

/* What the script prints when that Node runs it, or undefined. NODE_OPTIONS must not reach it. */
static JSValue ask_node(JSContext *context, const char *node, const char *script)
{
    char *argv[] = {(char *)node, "--expose-internals", "-e", (char *)script, NULL};
    char *environment[] = {NULL, NULL};
    for (char **variable = environ; *variable; variable++)
        environment[0] = strncmp(*variable, "PATH=", 5) ? environment[0] : *variable;
    int output = memfd_create("library", MFD_CLOEXEC), status = -1;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    pid_t child;
    int error = posix_spawnp(&child, node, &actions, NULL, argv, environment);
    posix_spawn_file_actions_destroy(&actions);
    size_t size = !error && waitpid(child, &status, 0) == child && status == 0
                      ? (size_t)lseek(output, 0, SEEK_END)
                      : 0;
    char *text = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, output, 0) : MAP_FAILED;
    JSValue answer = text == MAP_FAILED ? JS_UNDEFINED : JS_NewStringLen(context, text, size);
    close(output);
    errno = error ? error : ENOEXEC;
    return answer;
}

const char *engine_add_library(const char *node, const char *folder, int *version)
{
    struct lo_profile profile;
    lo_profile_parse(&profile, LO_DEFAULT_PROFILE);
    struct engine_host host = {.settings.profile = &profile};
    if (!heap_create())
        return no_memory;
    JSValue packer = engine_start(&host, "library/pack");
    struct engine *engine = the_engine();
    JSContext *context = engine->context;
    JSValue script = JS_GetPropertyStr(context, packer, "script");
    JSValue text = ask_node(context, node, engine_keep_text(engine, script));
    if (JS_IsUndefined(text))
        return failure("take the library of", node);
    JSValue packed = JS_Call(context, JS_GetPropertyStr(context, packer, "pack"), packer, 1, &text);
    if (JS_IsException(packed))
        return engine_failure(engine);
    *version = lo_version_parse(engine_keep_text(engine, JS_GetPropertyUint32(context, packed, 0)));
    JSValue bytes = JS_GetPropertyUint32(context, packed, 1);
    name_library(folder ? folder : cache_folder(), *version);
    return store(library.path, write_buffer, &bytes);
}

static void need_library(JSContext *context)
{
    if (!map_library())
        engine_give_up(engine_of(context), LO_CAUSE_LIMIT, "Node's library can no longer be read");
}

/* libraryIndex(): the JSON. */
static NATIVE(library_index)
{
    uint64_t start;
    need_library(context);
    size_t end = library.size - sizeof start;
    memcpy(&start, library.bytes + end, sizeof start);
    if (start > end)
        return JS_ThrowTypeError(context, "%s is damaged", library.path);
    return JS_NewStringLen(context, (const char *)library.bytes + start, end - start);
}

/* libraryCode(offset, size): the value of that script. */
static NATIVE(library_code)
{
    size_t offset = (size_t)number_of(context, argv[0]), size = (size_t)number_of(context, argv[1]);
    need_library(context);
    assert(offset + size <= library.size);
    JSValue code = JS_ReadObject(context, library.bytes + offset, size, JS_READ_OBJ_BYTECODE);
    return JS_IsException(code) ? code : JS_EvalFunction(context, code);
}

void library_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("libraryIndex", 0, library_index),
        JS_CFUNC_DEF("libraryCode", 2, library_code),
    };
    ADD_NATIVES(engine, functions);
}
