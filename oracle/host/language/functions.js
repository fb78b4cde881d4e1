// The members that V8 gives a function, and their order.
const core = load('loop/core');

const { defineProperty } = Object;
const FIRST = ['length', 'name', 'arguments', 'caller', 'prototype'];
const OF_SLOPPY = ['arguments', 'caller'];

// They tell of the calls in progress, of which V8 knows more than we do.
for (const name of OF_SLOPPY) {
  defineProperty(Function.prototype, name, {
    get() {
      if (native.isSloppy(this)) core.undecided(`a function's ${name}`);
      throw core.engineError(TypeError);
    },
  });
}

// A sloppy function has its own in older V8. It gets them only when its members are listed.
function complete(fn) {
  if (core.facts.CALLER_IS_INHERITED || !native.isSloppy(fn)) return;
  for (const name of OF_SLOPPY) {
    const added = Reflect.defineProperty(fn, name, { value: null });
    if (!added && native.caller() === native.AUTHOR.PROGRAM) core.undecided("listing a frozen function's members");
  }
}

const isClass = (fn) => native.hasSource(fn) && `${fn}`.startsWith('class');

function inOrder(keys) {
  const rank = (key) => (FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length);
  return core.sort(keys, (a, b) => rank(a) - rank(b));
}

const listing = (list) => (object) => {
  if (object === globalThis && native.caller() === native.AUTHOR.PROGRAM) {
    return core.standIn('the order of the globals', list(object), list(object).reverse());
  }
  if (typeof object !== 'function' || !native.running()) return list(object);
  if (!core.facts.CLASS_NAME_IS_EARLY && native.caller() === native.AUTHOR.PROGRAM && isClass(object)) {
    core.undecided("listing a class's members on this Node");
  }
  complete(object);
  return inOrder(list(object));
};

core.replace(Object, 'getOwnPropertyNames', listing);
core.replace(Reflect, 'ownKeys', listing);
core.replace(Object, 'getOwnPropertyDescriptors', (describe) => (object) => {
  if (typeof object !== 'function' || !native.hasSource(object)) return describe(object);
  const keys = Reflect.ownKeys(object);
  const members = describe(object);
  return core.fromEntries(keys.map((key) => [key, members[key]]));
});
