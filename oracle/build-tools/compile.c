/* Compiles the built-in modules to bytecode, at build time.
 *
 *     compile OUTPUT.c NAME=FILE...
 *
 * Each file is the body of a strict function (module, load, native, globalThis). Its source is left
 * out, and its name gets the prefix "host:". */
#include <quickjs.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static JSValue compile(JSContext *context, const char *name, const char *path)
{
    static char source[4 << 20] = "(function (module, load, native, globalThis) {'use strict'; ";
    static const char tail[] = "\n})";
    size_t size = (size_t)(strchr(source, ';') + 2 - source);
    FILE *file = fopen(path, "rb");
    if (!file)
        return JS_ThrowTypeError(context, "cannot open the file");
    size += fread(source + size, 1, sizeof source - sizeof tail - size, file);
    (void)fclose(file);
    memcpy(source + size, tail, sizeof tail);
    char label[256];
    (void)snprintf(label, sizeof label, "host:%s", name);
    return JS_Eval(context, source, size + sizeof tail - 1, label,
                   JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_COMPILE_ONLY);
}

static bool emit(JSContext *context, FILE *output, const char *name, const char *path)
{
    JSValue code = compile(context, name, path);
    if (JS_IsException(code)) {
        JSValue error = JS_GetException(context);
        (void)fprintf(stderr, "%s: %s\n%s", path, JS_ToCString(context, error),
                      JS_ToCString(context, JS_GetPropertyStr(context, error, "stack")));
        return false;
    }
    size_t size;
    uint8_t *bytes = JS_WriteObject(context, &size, code, JS_WRITE_OBJ_BYTECODE);
    (void)fprintf(output, "{\"%s\", \"", name);
    for (size_t i = 0; i < size; i++)
        (void)fprintf(output, i % 40 == 39 ? "\\%o\"\n\"" : "\\%o", bytes[i]);
    (void)fprintf(output, "\", %zu},\n", size);
    js_free(context, bytes);
    JS_FreeValue(context, code);
    return true;
}

int main(int argc, char **argv)
{
    FILE *output = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (!output)
        return EXIT_FAILURE;
    JSRuntime *runtime = JS_NewRuntime();
    JS_SetStripInfo(runtime, JS_STRIP_SOURCE);
    JSContext *context = JS_NewContext(runtime);
    (void)fputs("#include \"internal.h\"\nconst struct builtin engine_builtins[] = {\n", output);
    bool fine = true;
    for (int i = 2; fine && i < argc; i++) {
        char *equals = strchr(argv[i], '=');
        *equals = 0;
        fine = emit(context, output, argv[i], equals + 1);
    }
    (void)fputs("{0}};\n", output);
    fine &= fclose(output) == 0;
    if (!fine) {
        (void)remove(argv[1]);
        _Exit(EXIT_FAILURE);
    }
    JS_FreeContext(context);
    JS_FreeRuntime(runtime);
    return EXIT_SUCCESS;
}
