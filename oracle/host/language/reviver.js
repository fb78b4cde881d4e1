// JSON.parse in a V8 that hands a reviver the source text of each primitive.
// Source: ECMAScript, InternalizeJSONProperty.
const core = load('loop/core');

const { apply, defineProperty, deleteProperty } = Reflect;
const KEY_OR_PRIMITIVE = /"(?:[^"\\]|\\.)*"(\s*:)?|[^\s,:[\]{}]+/g;

// `source` has the shape of `original`, with texts for its primitives. Neither is ever changed.
function revive(holder, key, reviver, original, source, parsed) {
  const value = holder[key];
  const isObject = Object(value) === value;
  if (isObject) {
    const names = Array.isArray(value) ? Array.from(value, (_, index) => `${index}`) : Object.keys(value);
    for (const name of names) {
      const known = parsed.has(value) && core.hasOwn(Object(source), name);
      const made = revive(value, name, reviver, known && original[name], known && source[name], parsed);
      if (made === undefined) deleteProperty(value, name);
      else defineProperty(value, name, { value: made, writable: true, enumerable: true, configurable: true });
    }
  }
  const untouched = !isObject && typeof source === 'string' && Object.is(value, original);
  return apply(reviver, holder, [key, value, untouched ? { source } : {}]);
}

core.replace(JSON, 'parse', (parse) => (input, reviver) => {
  const text = core.textOf(input);
  if (typeof reviver !== 'function') return parse(text);
  const parsed = new Set();
  const value = parse(text, (_, item) => (parsed.add(item), item));
  const quoted = text.replace(KEY_OR_PRIMITIVE, (token, colon) => (colon ? token : JSON.stringify(token)));
  return revive({ '': value }, '', reviver, parse(text), parse(quoted), parsed);
});
