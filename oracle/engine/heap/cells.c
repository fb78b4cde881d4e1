/* What each kind of cell holds. Whatever is left out here lets two different heaps merge, which is
 * a wrong proof; so a kind that is not listed makes its heap unlike every other. */
#include "numbers/unknown.h"
#include "walk.h"

#include <stdlib.h>
#include <string.h>

enum { LONG_STRING = 64 }; /* One of the base is known by its address. */
enum { LANES = 4, LONG_RUN = 256, STRIDE = LANES * sizeof(uint64_t) };

/* A change to this block is a change to the cell that is being walked. */
static void own(struct walk *walk, const void *block)
{
    if (!walk->index || !heap_in_base(block))
        return;
    size_t start = (size_t)((const char *)block - HEAP_START);
    size_t last = (start + lo_arena_block_size(block) - 1) / HEAP_GRAIN;
    for (size_t grain = start / HEAP_GRAIN; grain <= last; grain++)
        walk->index->owners[grain] = walk->owner;
}

static void walk_bytes(struct walk *walk, const void *bytes, size_t size)
{
    walk_word(walk, size);
    walk->work += size / 256;
    /* Each step of a hash waits for the one before, so long runs are hashed in several lanes. */
    struct engine_hash lanes[LANES] = {0};
    size_t at = 0;
    for (; size >= LONG_RUN && size - at >= STRIDE; at += STRIDE) {
        uint64_t words[LANES];
        memcpy(words, (const char *)bytes + at, sizeof words);
        for (int lane = 0; lane < LANES; lane++)
            hash_word(&lanes[lane], words[lane]);
    }
    for (int lane = 0; lane < LANES && at > 0; lane++) {
        walk_word(walk, lanes[lane].low);
        walk_word(walk, lanes[lane].high);
    }
    for (; at < size; at += 8) {
        uint64_t word = 0;
        if (size - at >= 8)
            memcpy(&word, (const char *)bytes + at, 8);
        else
            memcpy(&word, (const char *)bytes + at, size - at);
        walk_word(walk, word);
    }
}

static void walk_string(struct walk *walk, const struct qjs_string *string)
{
    walk_word(walk, string->wide);
    if (string->length > LONG_STRING && heap_in_base(string))
        walk_word(walk, (uintptr_t)string);
    else
        walk_bytes(walk, string->text, (size_t)string->length << string->wide);
}

static void walk_symbol(struct walk *walk, const struct qjs_string *symbol)
{
    if (walk_identity(walk, symbol)) {
        walk_word(walk, symbol->atom_type == QJS_REGISTERED_SYMBOL ? 2 : symbol->hash != 0);
        walk_string(walk, symbol);
    }
}

/* The number of an atom depends on the order in which atoms were made. */
static inline void walk_atom(struct walk *walk, JSAtom atom)
{
    const struct qjs_string *name =
        atom && !(atom & qjs_index_atom) ? runtime_of(walk->engine)->atoms[atom] : NULL;
    if (!name)
        walk_word(walk, atom);
    else if (heap_in_base(name))
        walk_word(walk, (uintptr_t)name);
    else if (name->atom_type == QJS_STRING_ATOM)
        walk_string(walk, name);
    else
        walk_symbol(walk, name);
}

static void walk_unknown(struct walk *walk, const struct unknown *number)
{
    if (!walk_identity(walk, number) || !number)
        return;
    walk_word(walk, (uint64_t)number->kind << 16 | (uint64_t)number->clock << 8 | number->big);
    walk_bytes(walk, &number->range, sizeof number->range);
    if (number->kind == INSTANT || number->kind == ELAPSED)
        walk_reading(walk, number->reading);
    if (number->kind == ELAPSED)
        walk_reading(walk, number->since);
    walk_unknown(walk, number->left);
    walk_unknown(walk, number->right);
}

static void walk_other_value(struct walk *walk, JSValueConst value)
{
    int tag = JS_VALUE_GET_TAG(value);
    const void *pointer = JS_VALUE_GET_PTR(value);
    walk_word(walk, (uint64_t)1 << 63 | (uint32_t)tag);
    switch (tag) {
    case JS_TAG_FUNCTION_BYTECODE:
    case JS_TAG_MODULE:
        walk_cell(walk, pointer);
        break;
    case JS_TAG_STRING:
        walk_string(walk, pointer);
        break;
    case JS_TAG_STRING_ROPE:
        walk_value(walk, ((const struct qjs_rope *)pointer)->left);
        walk_value(walk, ((const struct qjs_rope *)pointer)->right);
        break;
    case JS_TAG_SYMBOL:
        walk_symbol(walk, pointer);
        break;
    case JS_TAG_BIG_INT:
        walk_bytes(walk, ((const struct qjs_big_int *)pointer)->limbs,
                   ((const struct qjs_big_int *)pointer)->length * sizeof(uint64_t));
        break;
    case TAG_UNKNOWN:
        walk_unknown(walk, pointer);
        break;
    case JS_TAG_FLOAT64:
    case JS_TAG_SHORT_BIG_INT:
        walk_word(walk, (uintptr_t)pointer);
        break;
    default: /* The upper half is garbage. */
        walk_word(walk, (uint32_t)JS_VALUE_GET_INT(value));
    }
}

/* The commonest kinds take one word, which its upper bits tell from any other tag. */
static inline void walk_any_value(struct walk *walk, JSValueConst value)
{
    int tag = JS_VALUE_GET_TAG(value);
    if (tag == JS_TAG_OBJECT)
        walk_cell(walk, JS_VALUE_GET_PTR(value));
    else if (tag >= JS_TAG_INT && tag <= JS_TAG_UNDEFINED)
        walk_word(walk, (uint64_t)(tag + 1) << 56 | (uint32_t)JS_VALUE_GET_INT(value));
    else
        walk_other_value(walk, value);
}

void walk_value(struct walk *walk, JSValueConst value)
{
    walk_any_value(walk, value);
}

static void walk_values(struct walk *walk, const JSValue *values, size_t count)
{
    walk_word(walk, count);
    walk->work += count / 8;
    for (size_t i = 0; i < count; i++)
        walk_value(walk, values[i]);
}

static void walk_property(struct walk *walk, const struct qjs_object *object, uint32_t slot)
{
    unsigned flags = object->shape->keys[slot].flags;
    const union qjs_property *property = &object->properties[slot];
    walk_atom(walk, object->shape->keys[slot].atom);
    walk_word(walk, flags);
    if ((flags & JS_PROP_TMASK) == JS_PROP_NORMAL) {
        walk_any_value(walk, property->value);
    } else if ((flags & JS_PROP_TMASK) == JS_PROP_AUTOINIT) {
        walk_bytes(walk, property, sizeof *property);
    } else {
        walk_cell(walk, property->pointers[0]);
        walk_cell(walk, (flags & JS_PROP_TMASK) == JS_PROP_GETSET ? property->pointers[1] : NULL);
    }
}

static int ascending(const void *a, const void *b)
{
    return *(const uint64_t *)a < *(const uint64_t *)b ? -1 : 1;
}

/* Names keep the order in which they were added, which a program can see. Indexes do not. */
static void walk_properties(struct walk *walk, const struct qjs_object *object)
{
    static struct list indexed;
    struct qjs_shape *shape = object->shape;
    own(walk, object->properties);
    if (!shape->shared)
        own(walk, (const uint32_t *)shape - shape->mask - 1);
    else if (walk->index) /* With a second reference, QuickJS copies it before any change. */
        shape->cell.references++;
    walk_cell(walk, shape->prototype);
    walk->work += shape->count / 4;
    indexed.count = 0;
    for (uint32_t slot = 0; slot < shape->count; slot++) {
        JSAtom atom = shape->keys[slot].atom;
        if (atom & qjs_index_atom)
            *(uint64_t *)list_add(&indexed, sizeof(uint64_t)) = (uint64_t)atom << 32 | slot;
        else if (atom)
            walk_property(walk, object, slot);
    }
    if (indexed.count > 1)
        qsort(indexed.items, indexed.count, sizeof(uint64_t), ascending);
    for (size_t i = 0; i < indexed.count; i++)
        walk_property(walk, object, (uint32_t)((uint64_t *)indexed.items)[i]);
}

/* A dense array is walked as the sparse one that it could also be. */
static void walk_elements(struct walk *walk, const struct qjs_object *array)
{
    if (!(array->cell.flags & QJS_FAST_ARRAY))
        return;
    own(walk, array->array.items);
    walk->work += array->array.count / 8;
    for (uint32_t i = 0; i < array->array.count; i++) {
        walk_word(walk, i | qjs_index_atom);
        walk_word(walk, JS_PROP_C_W_E);
        if (array->cell.class_id == QJS_MappedArguments)
            walk_cell(walk, ((struct qjs_variable **)array->array.items)[i]);
        else
            walk_value(walk, ((JSValue *)array->array.items)[i]);
    }
}

static void walk_function(struct walk *walk, const struct qjs_object *function)
{
    const struct qjs_code *code = function->function.code;
    walk_cell(walk, code);
    walk_cell(walk, function->function.home);
    for (int i = 0; code && function->function.closure && i < code->closure_count; i++)
        walk_cell(walk, function->function.closure[i]);
}

static void walk_buffer(struct walk *walk, const struct qjs_buffer *buffer)
{
    walk_word(walk, (uint64_t)buffer->most << 1 | buffer->detached);
    if (buffer->bytes >= heap_veil(0) || buffer->bytes == (uint8_t *)walk->engine->lineage) {
        walk_word(walk, (uint64_t)buffer->size);
        walk_word(walk, (uintptr_t)buffer->bytes);
    } else {
        own(walk, buffer->bytes);
        walk_bytes(walk, buffer->bytes, (size_t)buffer->size);
    }
}

static void walk_map(struct walk *walk, struct qjs_map *map)
{
    QJS_EACH(link, &map->entries)
    {
        const struct qjs_entry *entry = qjs_entry_of(link);
        own(walk, entry);
        walk->work++;
        /* An iterator of the base that rests here is not walked unless it has moved. */
        if (heap_in_base(entry) && (entry->removed || entry->references > 1))
            walk_word(walk, (uintptr_t)entry + (entry->removed != 0));
        if (!entry->removed && map->weak) {
            walk_weak_entry(walk, entry);
        } else if (!entry->removed) {
            walk_value(walk, entry->key);
            walk_value(walk, entry->value);
        }
    }
}

/* It goes on after the entry that it gave last, which may have been removed since. */
static void walk_map_iterator(struct walk *walk, const struct qjs_iterator *iterator)
{
    walk_value(walk, iterator->over);
    walk_word(walk, (uint64_t)iterator->kind);
    if (!JS_IsObject(iterator->over) || !iterator->entry)
        return;
    struct qjs_map *map = qjs_object_of(iterator->over)->state;
    for (struct qjs_link *link = &iterator->entry->link; link != &map->entries;
         link = link->previous)
        if (!qjs_entry_of(link)->removed)
            walk_word(walk, 1);
}

static void walk_promise(struct walk *walk, struct qjs_promise *promise)
{
    walk_word(walk, (uint64_t)promise->state << 1 | (promise->handled != 0));
    walk_value(walk, promise->result);
    for (int side = 0; side < 2; side++)
        QJS_EACH(link, &promise->reactions[side])
        {
            own(walk, link);
            walk_values(walk, ((struct qjs_reaction *)link)->values, 3);
        }
}

static void walk_generator(struct walk *walk, const struct qjs_generator *generator)
{
    walk_word(walk, (uint64_t)generator->state);
    walk_cell(walk, generator->coroutine);
}

/* The classes whose private state is one block. */
static void walk_state(struct walk *walk, enum qjs_class class, void *state)
{
    own(walk, state);
    switch (class) {
    case QJS_BoundFunction:
        walk_value(walk, ((struct qjs_bound *)state)->function);
        walk_value(walk, ((struct qjs_bound *)state)->self);
        walk_values(walk, ((struct qjs_bound *)state)->arguments,
                    (size_t)((struct qjs_bound *)state)->count);
        break;
    case QJS_NativeClosure:
        walk_bytes(walk, state, offsetof(struct qjs_native_closure, magic) + sizeof(uint16_t));
        walk_values(walk, ((struct qjs_native_closure *)state)->values,
                    ((struct qjs_native_closure *)state)->count);
        break;
    case QJS_ArrayBuffer:
    case QJS_SharedArrayBuffer:
        walk_buffer(walk, state);
        break;
    case QJS_Map:
    case QJS_Set:
    case QJS_WeakMap:
    case QJS_WeakSet:
        walk_map(walk, state);
        break;
    case QJS_MapIterator:
    case QJS_SetIterator:
        walk_map_iterator(walk, state);
        break;
    case QJS_ArrayIterator:
    case QJS_StringIterator:
        walk_value(walk, ((struct qjs_iterator *)state)->over);
        walk_word(walk, (uint64_t)((struct qjs_iterator *)state)->kind);
        walk_word(walk, ((struct qjs_iterator *)state)->index);
        break;
    case QJS_Generator:
        walk_generator(walk, state);
        break;
    case QJS_AsyncGenerator:
        walk_generator(walk, &((struct qjs_async_generator *)state)->generator);
        if (((struct qjs_async_generator *)state)->requests.next !=
            &((struct qjs_async_generator *)state)->requests)
            walk_unique(walk);
        break;
    case QJS_Proxy:
        walk_word(walk, ((struct qjs_proxy *)state)->revoked);
        walk_values(walk, &((struct qjs_proxy *)state)->target, 2);
        break;
    case QJS_Promise:
        walk_promise(walk, state);
        break;
    case QJS_Resolver:
    case QJS_Rejecter:
        /* Two functions share the flag. Of a promise's pairs, at most one is unused. */
        own(walk, ((struct qjs_resolver *)state)->state);
        walk_word(walk, (uint64_t)((struct qjs_resolver *)state)->state->used);
        if (!((struct qjs_resolver *)state)->state->used)
            walk_value(walk, ((struct qjs_resolver *)state)->promise);
        break;
    default:
        walk_unique(walk);
    }
}

static void walk_object(struct walk *walk, const struct qjs_object *object)
{
    enum qjs_class class = object->cell.class_id;
    walk_word(walk, (uint64_t)class << 8 |
                        (object->cell.flags & (unsigned)(QJS_EXTENSIBLE | QJS_CONSTRUCTOR)));
    walk_properties(walk, object);
    if (class >= QJS_Uint8ClampedArray && class <= QJS_DataView) {
        const struct qjs_view *view = object->array.view;
        walk_cell(walk, view->buffer);
        walk_word(walk, (uint64_t)view->offset << 32 | view->size);
        walk_word(walk, (uint64_t)view->follows_buffer);
        return;
    }
    switch (class) {
    case QJS_Object:
    case QJS_Error:
    case QJS_Module:
    case QJS_Iterator:
    case QJS_FinalizationRegistry: /* host/language/v8-library.js lets nothing be registered. */
        break;
    case QJS_Array:
        if (may_be_template(object))
            walk_word(walk, (uintptr_t)object);
        walk_elements(walk, object);
        break;
    case QJS_Arguments:
    case QJS_MappedArguments:
        walk_elements(walk, object);
        break;
    case QJS_Number:
    case QJS_String:
    case QJS_Boolean:
    case QJS_Symbol:
    case QJS_Date:
    case QJS_BigInt:
    case QJS_Global:
        walk_value(walk, object->value);
        break;
    case QJS_NativeFunction:
        walk_word(walk, (uintptr_t)object->native.function);
        walk_word(walk, (uint64_t)object->native.magic);
        break;
    case QJS_Function:
    case QJS_GeneratorFunction:
    case QJS_AsyncFunction:
    case QJS_AsyncGeneratorFunction:
        walk_function(walk, object);
        break;
    case QJS_RegExp:
        for (int part = 0; part < 2 && object->pattern[part]; part++)
            walk_string(walk, object->pattern[part]);
        break;
    case QJS_AwaitResolver:
    case QJS_AwaitRejecter:
        walk_cell(walk, object->state);
        break;
    default:
        if (object->state)
            walk_state(walk, class, object->state);
    }
}

void walk_frame(struct walk *walk, const struct qjs_frame *frame)
{
    const struct qjs_code *code = qjs_code_of(frame->function);
    walk_value(walk, frame->function);
    if (!code)
        return;
    walk_word(walk, (uint64_t)(frame->pc - code->bytes));
    walk_values(walk, frame->arguments, (size_t)frame->argument_count);
    bool suspended = frame->mode & QJS_ASYNC_FRAME && frame->top;
    walk_values(walk, frame->variables,
                suspended ? (size_t)(frame->top - frame->variables) : code->variable_count);
}

static void walk_coroutine(struct walk *walk, const struct qjs_coroutine *coroutine)
{
    walk_word(walk, (uint64_t)coroutine->completed);
    if (coroutine->completed)
        return;
    walk_value(walk, coroutine->self);
    walk_values(walk, coroutine->resolvers, 2);
    walk_frame(walk, &coroutine->frame);
}

/* Until it is detached, a variable is a slot of a frame, and that is walked too. */
static void walk_variable(struct walk *walk, const struct qjs_variable *variable)
{
    bool attached = !(variable->cell.flags & QJS_DETACHED);
    walk_word(walk, (uint64_t)variable->cell.class_id << 1 | attached); /* Lexical, constant. */
    if (attached && variable->frame->mode & QJS_ASYNC_FRAME) {
        walk_word(walk, variable->index);
        walk_cell(walk, (const char *)variable->frame - offsetof(struct qjs_coroutine, frame));
    }
    walk_value(walk, *variable->value);
}

/* Code is known by its place in its source, since its bytes hold the numbers of atoms. One text can
 * be given to `eval` both in strict mode and out of it. */
static void walk_code(struct walk *walk, const struct qjs_code *code)
{
    walk_word(walk, (uint64_t)code->size << 8 | code->mode);
    if (!code->has_debug) {
        walk_unique(walk);
        return;
    }
    walk_atom(walk, code->file);
    walk_bytes(walk, code->lines, (size_t)code->lines_size);
    if (code->source)
        walk_bytes(walk, code->source, (size_t)code->source_size);
}

static void walk_module(struct walk *walk, const struct qjs_module *module)
{
    walk_atom(walk, module->name);
    walk_word(walk, (uint64_t)module->status << 32 | (uint32_t)module->waits_for);
    walk_word(walk, (uint64_t)module->async_order << 2 | (uint64_t)module->threw << 1 |
                        (module->is_async != 0));
    for (int i = 0; i < module->request_count; i++)
        walk_cell(walk, module->requests[i].module);
    for (int i = 0; i < module->waiting_count; i++)
        walk_cell(walk, module->waiting[i]);
    const JSValue values[] = {module->namespace, module->function, module->promise,
                              module->thrown,    module->meta,     module->owner};
    walk_values(walk, values, sizeof values / sizeof *values);
}

void walk_content(struct walk *walk, const struct qjs_cell *cell)
{
    walk->work++;
    walk_word(walk, cell->type);
    if (cell->type != QJS_CELL_CODE)
        own(walk, cell);
    if (cell->type == QJS_CELL_OBJECT)
        walk_object(walk, (const struct qjs_object *)cell);
    else if (cell->type == QJS_CELL_VARIABLE)
        walk_variable(walk, (const struct qjs_variable *)cell);
    else if (cell->type == QJS_CELL_COROUTINE)
        walk_coroutine(walk, (const struct qjs_coroutine *)cell);
    else if (cell->type == QJS_CELL_CODE)
        walk_code(walk, (const struct qjs_code *)cell);
    else if (cell->type == QJS_CELL_MODULE)
        walk_module(walk, (const struct qjs_module *)cell);
}
