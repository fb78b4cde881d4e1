/* A look inside objects, for Node's util binding, and the few things that only an engine can do to
 * them. */
#include "internal.h"

#include <string.h>

/* classOf(value): a member of CLASS. */
static NATIVE(class_of)
{
    return JS_NewInt32(context, (int32_t)qjs_class_of(argv[0]));
}

/* proxyParts(value): [target, handler], or undefined for anything but a proxy. */
static NATIVE(proxy_parts)
{
    if (qjs_class_of(argv[0]) != QJS_Proxy)
        return JS_UNDEFINED;
    const struct qjs_proxy *proxy = qjs_object_of(argv[0])->state;
    JSValue parts[] = {proxy->revoked ? JS_NULL : JS_DupValue(context, proxy->target),
                       proxy->revoked ? JS_NULL : JS_DupValue(context, proxy->handler)};
    return new_array(context, parts, 2);
}

/* iteratorParts(iterator): [0 for keys, 1 for values or 2 for both, then the key and value of each
 * entry that an iterator of a map or a set has still to give]. */
static NATIVE(iterator_parts)
{
    enum qjs_class class = qjs_class_of(argv[0]);
    if (class != QJS_MapIterator && class != QJS_SetIterator)
        return JS_UNDEFINED;
    const struct qjs_iterator *iterator = qjs_object_of(argv[0])->state;
    JSValue parts = new_array(context, (JSValue[]){JS_NewInt32(context, iterator->kind)}, 1);
    if (!JS_IsObject(iterator->over))
        return parts;
    struct qjs_link *entries = &((struct qjs_map *)qjs_object_of(iterator->over)->state)->entries;
    uint32_t count = 1;
    for (struct qjs_link *link = (iterator->entry ? &iterator->entry->link : entries)->next;
         link != entries; link = link->next)
        for (int side = 0; side < 2 && !qjs_entry_of(link)->removed; side++) {
            JSValue part = side && class == QJS_MapIterator ? qjs_entry_of(link)->value
                                                            : qjs_entry_of(link)->key;
            JS_DefinePropertyValueUint32(context, parts, count++, JS_DupValue(context, part),
                                         JS_PROP_C_W_E);
        }
    return parts;
}

/* QuickJS keeps an index from 2 ** 31 on as a name. */
static bool is_large_index(const struct qjs_string *name)
{
    const char *text = (const char *)name->text;
    return !name->wide && name->length == strlen("4294967295") && text[0] != '0' &&
           strspn(text, "0123456789") == name->length && strcmp(text, "4294967295") < 0;
}

/* namedKeys(object, onlyEnumerable): its own keys that are not indexes, without listing those. */
static NATIVE(named_keys)
{
    const struct qjs_object *object = qjs_object_of(argv[0]);
    unsigned needed = JS_ToBool(context, argv[1]) ? JS_PROP_ENUMERABLE : 0;
    JSValue keys = JS_NewArray(context);
    uint32_t count = 0;
    for (int symbols = 0; object && symbols < 2; symbols++)
        for (uint32_t slot = 0; slot < object->shape->count; slot++) {
            struct qjs_key key = object->shape->keys[slot];
            if (!key.atom || key.atom & qjs_index_atom || (key.flags & needed) != needed)
                continue;
            const struct qjs_string *name = runtime_of(engine_of(context))->atoms[key.atom];
            bool symbol = name->atom_type != QJS_STRING_ATOM;
            bool hidden = symbol ? name->atom_type > QJS_REGISTERED_SYMBOL && name->hash
                                 : is_large_index(name);
            if (symbol == symbols && !hidden)
                JS_DefinePropertyValueUint32(context, keys, count++,
                                             JS_AtomToValue(context, key.atom), JS_PROP_C_W_E);
        }
    return keys;
}

JSValue new_private_symbol(JSContext *context, const char *description)
{
    JSValue global = JS_GetGlobalObject(context), text = JS_NewString(context, description);
    JSValue make = JS_GetPropertyStr(context, global, "Symbol");
    JSValue symbol = JS_Call(context, make, JS_UNDEFINED, 1, &text);
    ((struct qjs_string *)JS_VALUE_GET_PTR(symbol))->hash = QJS_PRIVATE_HASH;
    JS_FreeValue(context, make);
    JS_FreeValue(context, text);
    JS_FreeValue(context, global);
    return symbol;
}

/* privateSymbol(description). Only while Node starts. */
static NATIVE(private_symbol)
{
    return new_private_symbol(context, engine_keep_text(engine_of(context), argv[0]));
}

static NATIVE(detach)
{
    JS_DetachArrayBuffer(context, argv[0]);
    return JS_UNDEFINED;
}

/* hasSource(function): false for one that is native, ours or the library's. */
static NATIVE(has_source)
{
    const struct qjs_code *code = qjs_code_of(argv[0]);
    return JS_NewBool(context, code && code->has_debug && code->source);
}

/* isSloppy(value): whether it is a plain `function` of code that is not strict. */
static NATIVE(is_sloppy)
{
    const struct qjs_code *code = qjs_code_of(argv[0]);
    return JS_NewBool(context, code && !(code->mode & QJS_STRICT_MODE) &&
                                   JS_IsConstructor(context, argv[0]));
}

/* remove(object, key): deletes a data property, even one that is not configurable. */
static NATIVE(remove_property)
{
    JSAtom key = JS_ValueToAtom(context, argv[1]);
    /* Adding and deleting a property gives the object a shape that no other shares. */
    JS_DefinePropertyValue(context, argv[0], engine_of(context)->frames, JS_NULL, JS_PROP_C_W_E);
    JS_DeleteProperty(context, argv[0], engine_of(context)->frames, 0);
    struct qjs_shape *shape = qjs_object_of(argv[0])->shape;
    assert(shape->cell.references == 1);
    for (uint32_t slot = 0; slot < shape->count; slot++)
        if (shape->keys[slot].atom == key)
            shape->keys[slot].flags |= JS_PROP_CONFIGURABLE;
    JS_DeleteProperty(context, argv[0], key, 0);
    JS_FreeAtom(context, key);
    return JS_UNDEFINED;
}

/* makeMethod(function): takes away its prototype, and makes it no constructor. */
static NATIVE(make_method)
{
    JSValue arguments[] = {argv[0], JS_NewString(context, "prototype")};
    remove_property(context, self, 2, arguments);
    JS_FreeValue(context, arguments[1]);
    JS_SetConstructorBit(context, argv[0], false);
    return JS_UNDEFINED;
}

/* isDense(value): whether it is an array whose items are all plain values, with no hole between. */
static NATIVE(is_dense)
{
    return JS_NewBool(context, qjs_class_of(argv[0]) == QJS_Array &&
                                   qjs_object_of(argv[0])->cell.flags & QJS_FAST_ARRAY);
}

/* Both halves of a lazy property. `data` holds the object, the name and the resolver. */
static JSValue settle(JSContext *context, JSValueConst self, int argc, JSValueConst *argv,
                      int magic, JSValue *data)
{
    (void)self;
    (void)magic;
    JSValue value = argc > 0 ? JS_DupValue(context, argv[0])
                             : JS_Call(context, data[2], JS_UNDEFINED, 1, &data[1]);
    if (JS_IsException(value))
        return value;
    JSAtom name = JS_ValueToAtom(context, data[1]);
    JS_DefinePropertyValue(context, data[0], name, JS_DupValue(context, value),
                           JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_FreeAtom(context, name);
    return value;
}

/* lazy(object, 'a b c', resolve): each property becomes resolve(name) when it is first read. */
static NATIVE(lazy)
{
    const char *names = JS_ToCString(context, argv[1]);
    for (const char *at = names; at && *(at += strspn(at, " \n"));) {
        size_t length = strcspn(at, " \n");
        JSAtom name = JS_NewAtomLen(context, at, length);
        JSValue data[] = {argv[0], JS_AtomToString(context, name), argv[2]};
        JSValue access = JS_NewCFunctionData(context, settle, 0, 0, 3, data);
        JS_DefinePropertyGetSet(context, argv[0], name, JS_DupValue(context, access), access,
                                JS_PROP_CONFIGURABLE);
        JS_FreeValue(context, data[1]);
        JS_FreeAtom(context, name);
        at += length;
    }
    JS_FreeCString(context, names);
    return JS_UNDEFINED;
}

void objects_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("classOf", 1, class_of),
        JS_CFUNC_DEF("proxyParts", 1, proxy_parts),
        JS_CFUNC_DEF("iteratorParts", 1, iterator_parts),
        JS_CFUNC_DEF("namedKeys", 2, named_keys),
        JS_CFUNC_DEF("privateSymbol", 1, private_symbol),
        JS_CFUNC_DEF("detach", 1, detach),
        JS_CFUNC_DEF("hasSource", 1, has_source),
        JS_CFUNC_DEF("isSloppy", 1, is_sloppy),
        JS_CFUNC_DEF("remove", 2, remove_property),
        JS_CFUNC_DEF("makeMethod", 1, make_method),
        JS_CFUNC_DEF("isDense", 1, is_dense),
        JS_CFUNC_DEF("lazy", 3, lazy),
    };
    ADD_NATIVES(engine, functions);
#define X(name) #name,
    add_enum(engine, "CLASS", (const char *const[]){QJS_CLASSES(X) NULL});
#undef X
}
