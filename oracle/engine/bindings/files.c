/* All that a program can do to real files: read them. */
#include "internal.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const engine_files_names[3] = {"real", "none", "assumed"};

static char *read_all(int descriptor, size_t *size)
{
    char *text = NULL;
    *size = 0;
    for (size_t room = 0;;) {
        if (*size == room) {
            room = room ? 2 * room : 4096;
            char *larger = realloc(text, room + 1);
            if (!larger)
                break;
            text = larger;
        }
        ssize_t count = read(descriptor, text + *size, room - *size);
        if (count == 0) {
            text[*size] = 0;
            return text;
        }
        if (count < 0 && errno != EINTR)
            break;
        *size += count > 0 ? (size_t)count : 0;
        if (*size > ENGINE_FILE_BYTES) {
            errno = EFBIG;
            break;
        }
    }
    free(text);
    return NULL;
}

char *engine_read_file(const char *path, size_t *size)
{
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return NULL;
    char *text = read_all(descriptor, size);
    int error = errno;
    if (path)
        close(descriptor);
    errno = error;
    return text;
}

bool engine_source_read(struct engine_source *source, const char *path)
{
    *source = (struct engine_source){.given = path};
    source->text = engine_read_file(path, &source->size);
    if (source->text && !(source->path = realpath(path, NULL)))
        source->path = strdup(path); /* A pipe has no real path. */
    return source->path != NULL;
}

void engine_source_release(struct engine_source *source)
{
    free(source->path);
    free(source->text);
}

static JSValue error_code(JSContext *context, int error)
{
    static const struct {
        int number;
        const char *name;
    } codes[] = {{ENOENT, "ENOENT"}, {EACCES, "EACCES"}, {ENOTDIR, "ENOTDIR"},
                 {EISDIR, "EISDIR"}, {ELOOP, "ELOOP"},   {ENAMETOOLONG, "ENAMETOOLONG"}};
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
        if (codes[i].number == error)
            return JS_NewString(context, codes[i].name);
    engine_give_up(engine_of(context), error == EFBIG ? LO_CAUSE_LIMIT : LO_CAUSE_UNMODELLED,
                   error == EFBIG ? "a file is over the limit of 16 MB"
                                  : "a file could not be read, in a way that is not modelled");
}

/* Whether the path is `whole` or one of its folders. */
static bool leads_to(const char *path, const char *whole)
{
    size_t length = strlen(path);
    return strncmp(whole, path, length) == 0 &&
           (length == 1 || !whole[length] || whole[length] == '/');
}

static bool is_special(const char *path)
{
    return leads_to("/proc", path) || leads_to("/sys", path) || leads_to("/dev", path);
}

/* Copies the path and stats it. The entry file and its folders exist even if it is a pipe. Without
 * real files, only they and /tmp do. Returns 0 or an errno. */
static int look_up(JSContext *context, JSValueConst name, bool follow, char path[PATH_MAX],
                   struct stat *status)
{
    const struct engine_host *host = the_host();
    size_t length = PATH_MAX;
    const char *text = JS_ToCStringLen(context, &length, name);
    if (text && length < PATH_MAX)
        memcpy(path, text, length + 1);
    JS_FreeCString(context, text);
    if (!text || length >= PATH_MAX)
        return ENAMETOOLONG;
    const char *entry = host->source->path;
    bool real = host->settings.files == FILES_REAL;
    if (leads_to(path, entry) || (!real && strcmp(path, "/tmp") == 0)) {
        *status = (struct stat){.st_mode = strcmp(path, entry) == 0 ? S_IFREG : S_IFDIR,
                                .st_size = (off_t)host->source->size};
        return 0;
    }
    if (!real)
        return ENOENT;
    /* A process's folder may be that of the program, whose pid is only a stand-in. */
    bool of_process = strncmp(path, "/proc/", 6) == 0 && isdigit((unsigned char)path[6]);
    if (!of_process && (follow ? stat(path, status) : lstat(path, status)) != 0)
        return errno;
    if (is_special(path))
        engine_give_up(engine_of(context), LO_CAUSE_UNMODELLED,
                       "using /dev, /proc or /sys is not modelled");
    return 0;
}

/* stat(path, ofLink): {size, mode, links, target}, or an error's code. */
static NATIVE(stat_file)
{
    char path[PATH_MAX], target[PATH_MAX];
    struct stat status = {0};
    int error = look_up(context, argv[0], !JS_ToBool(context, argv[1]), path, &status);
    if (error)
        return error_code(context, error);
    JSValue result = JS_NewObjectProto(context, JS_NULL);
    JS_SetPropertyStr(context, result, "size", JS_NewInt64(context, status.st_size));
    JS_SetPropertyStr(context, result, "mode", JS_NewUint32(context, status.st_mode));
    JS_SetPropertyStr(context, result, "links", JS_NewInt64(context, (int64_t)status.st_nlink));
    ssize_t length = S_ISLNK(status.st_mode) ? readlink(path, target, sizeof target) : 0;
    if (length > 0)
        JS_SetPropertyStr(context, result, "target",
                          JS_NewStringLen(context, target, (size_t)length));
    return result;
}

/* access(path, rights): whether this user has them. Without real files, only /tmp and the entry
 * file's folder can be written. */
static NATIVE(has_rights)
{
    const struct engine_host *host = the_host();
    const char *path = JS_ToCString(context, argv[0]), *entry = host->source->path;
    int rights = (int)number_of(context, argv[1]);
    bool allowed = path && (!(rights & W_OK) || leads_to("/tmp", path) ||
                            strncmp(path, entry, (size_t)(strrchr(entry, '/') - entry)) == 0);
    if (path && host->settings.files == FILES_REAL)
        allowed = (rights == R_OK && strcmp(path, entry) == 0) || access(path, rights) == 0;
    JS_FreeCString(context, path);
    return JS_NewBool(context, allowed);
}

/* device(path): the number of its file system. Without real files there is only one. */
static NATIVE(device_of)
{
    struct stat status;
    const char *path = JS_ToCString(context, argv[0]);
    bool found = path && the_host()->settings.files == FILES_REAL && stat(path, &status) == 0;
    JS_FreeCString(context, path);
    return JS_NewInt64(context, found ? (int64_t)status.st_dev : 0);
}

/* Returns 0 or an errno. */
static int read_part(const char *path, uint8_t *bytes, size_t size, off_t start)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    ssize_t count = pread(descriptor, bytes, size, start);
    close(descriptor);
    return (size_t)count == size ? 0 : EIO;
}

/* readFile(path, start, length): an ArrayBuffer, or an error's code. The range is optional. */
static NATIVE(read_file)
{
    struct engine *engine = engine_of(context);
    const struct engine_source *entry = the_host()->source;
    char path[PATH_MAX];
    struct stat status = {0};
    int error = look_up(context, argv[0], true, path, &status);
    if (error || S_ISDIR(status.st_mode))
        return error_code(context, error ? error : EISDIR);
    if (!S_ISREG(status.st_mode))
        engine_give_up(engine, LO_CAUSE_UNMODELLED, "reading a device or a pipe is not modelled");
    double start = fmin(number_of(context, argv[1]), (double)status.st_size);
    double length = JS_IsUndefined(argv[2]) ? INFINITY : number_of(context, argv[2]);
    size_t size = (size_t)fmin(length, (double)status.st_size - start);
    if (strcmp(path, entry->path) == 0)
        return JS_NewArrayBufferCopy(context, (uint8_t *)entry->text + (size_t)start, size);
    if (size > ENGINE_FILE_BYTES)
        return error_code(context, EFBIG);
    uint8_t *bytes = engine_alloc(engine, size + 1);
    error = read_part(path, bytes, size, (off_t)start);
    JSValue result = error ? JS_UNDEFINED : JS_NewArrayBufferCopy(context, bytes, size);
    js_free(context, bytes);
    return error ? error_code(context, error) : result;
}

/* readdir(path): the names, in no order, or an error's code. */
static NATIVE(read_folder)
{
    struct engine *engine = engine_of(context);
    char path[PATH_MAX];
    struct stat status = {0};
    int error = look_up(context, argv[0], true, path, &status);
    if (error || !S_ISDIR(status.st_mode))
        return error_code(context, error ? error : ENOTDIR);
    if (the_host()->settings.files != FILES_REAL)
        engine_give_up(engine, LO_CAUSE_UNKNOWABLE, "the output depends on a folder's contents");
    the_host()->in_libc = true;
    DIR *folder = opendir(path);
    error = errno;
    JSValue names = folder ? JS_NewArray(context) : JS_UNDEFINED;
    uint32_t count = 0;
    for (struct dirent *item; folder && (item = readdir(folder));)
        if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0)
            JS_DefinePropertyValueUint32(context, names, count++,
                                         JS_NewString(context, item->d_name), JS_PROP_C_W_E);
    if (folder)
        closedir(folder);
    the_host()->in_libc = false;
    return JS_IsUndefined(names) ? error_code(context, error) : names;
}

/* Whether the path leads from the folder to `real` by its text alone, so through no link. */
static bool spells(const char *path, const char *folder, const char *real)
{
    size_t length = *path == '/' || !folder[1] ? 0 : strlen(folder);
    for (; *path == '.'; path = strchr(path, '/') + 1)
        if (length && strncmp(path, "../", 3) == 0)
            length = (size_t)((const char *)memrchr(folder, '/', length) - folder);
        else if (path[1] != '/')
            break;
    return strncmp(real, folder, length) == 0 && real[length] == '/' &&
           strcmp(real + length + 1, path + (*path == '/')) == 0;
}

/* entry(): {file, cwd, given}, the last only if it may be a link. Without real files, the program
 * runs in its own folder. */
static NATIVE(entry)
{
    const struct engine_host *host = the_host();
    const char *file = host->source->path, *slash = strrchr(file, '/');
    char cwd[PATH_MAX];
    JSValue result = JS_NewObjectProto(context, JS_NULL);
    JS_SetPropertyStr(context, result, "file", JS_NewString(context, file));
    bool real = host->settings.files == FILES_REAL && getcwd(cwd, sizeof cwd);
    JS_SetPropertyStr(
        context, result, "cwd",
        real ? JS_NewString(context, cwd)
             : JS_NewStringLen(context, file, slash > file ? (size_t)(slash - file) : 1));
    if (real && host->source->given && !spells(host->source->given, cwd, file))
        JS_SetPropertyStr(context, result, "given", JS_NewString(context, host->source->given));
    return result;
}

static NATIVE(entry_source)
{
    const struct engine_source *source = the_host()->source;
    return decode_utf8(context, (const uint8_t *)source->text, source->size, false);
}

/* entryScope(): the text of the first package.json that can be read above the entry file, undefined
 * if there is none, or "" if it is too long to be of the usual kind. */
static NATIVE(entry_scope)
{
    const struct engine_host *host = the_host();
    const char *file = host->source->path;
    char path[PATH_MAX + sizeof "/package.json"], text[8192];
    for (size_t end = host->settings.files == FILES_REAL ? strnlen(file, PATH_MAX) : 0;
         end-- > 0;) {
        if (file[end] != '/')
            continue;
        memcpy(mempcpy(path, file, end), "/package.json", sizeof "/package.json");
        int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (descriptor < 0)
            continue;
        ssize_t size = read(descriptor, text, sizeof text);
        close(descriptor);
        return JS_NewStringLen(context, text,
                               size > 0 && size < (ssize_t)sizeof text ? (size_t)size : 0);
    }
    return JS_UNDEFINED;
}

void files_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("stat", 2, stat_file),           JS_CFUNC_DEF("readFile", 3, read_file),
        JS_CFUNC_DEF("device", 1, device_of),         JS_CFUNC_DEF("access", 2, has_rights),
        JS_CFUNC_DEF("readdir", 1, read_folder),      JS_CFUNC_DEF("entry", 0, entry),
        JS_CFUNC_DEF("entrySource", 0, entry_source), JS_CFUNC_DEF("entryScope", 0, entry_scope),
    };
    ADD_NATIVES(engine, functions);
}
