// Web interfaces that are modelled only in part. Whatever else a program asks of one is undecided.
const core = load('loop/core');
const { INSPECT } = load('bindings/common');

const PROBED = /^(then|handleEvent|[_$].*)$/; // No interface of ours has such a member.

const accessor = (object, name, get, set) =>
  void Object.defineProperty(object, name, { get, set, configurable: true });

// A prototype that inherits from `parent`, and refuses every name that is not found there.
function incomplete(name, parent = Object.prototype) {
  const shown = () => native.opaque(`how a browser shows ${name}`);
  const printable = { __proto__: parent };
  for (const key of [INSPECT, 'toString']) core.define(printable, key, shown);
  const checked = (trap) => (target, key, ...rest) => {
    const absent = typeof key === 'symbol' ? key !== Symbol.iterator : PROBED.test(key);
    if (!absent && !(key in target)) core.undecided(`${name}.${String(key)}`);
    return trap(target, key, ...rest);
  };
  return new Proxy(printable, {
    get: checked(Reflect.get),
    set: checked(Reflect.set),
    has: checked(Reflect.has),
    ownKeys: () => core.undecided(`listing the members of ${name}`),
  });
}

function leaveIncomplete(Class) {
  const { name, prototype } = Class;
  Object.setPrototypeOf(prototype, incomplete(name, Object.getPrototypeOf(prototype)));
  core.define(prototype, Symbol.toStringTag, name);
}

// Private state for the objects of one interface. `of(object)` refuses any other object.
function slots(what) {
  const states = new WeakMap();
  states.of = (object) => states.get(object) ?? core.undecided(`another value in place of ${what}`);
  return states;
}

const errorText = () => native.opaque("a browser's error text");

function expectFunction(callback) {
  if (typeof callback !== 'function') throw new TypeError(errorText());
  return callback;
}

// For work that runs none of the program's code. An exception from it is not one of a browser's.
function attempt(what, work) {
  try {
    return work();
  } catch {
    return core.undecided(what);
  }
}

// Whether this run follows a browser where it leaves the standard. A run keeps to its choice.
const departures = {};
const departs = (name) => (departures[name] ??= core.choose(2) === 1);

module.exports =
  { accessor, incomplete, leaveIncomplete, slots, errorText, expectFunction, attempt, departs };
