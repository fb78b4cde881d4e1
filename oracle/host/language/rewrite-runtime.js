// What rewritten programs call, as the hidden global that rewrite.js names.
const core = load('loop/core');
const { RUNTIME } = load('language/rewrite');

const lazily = (name, member) => (...args) => load(name)[member](...args);

Object.defineProperty(globalThis, RUNTIME, {
  value: {
    awaitable: lazily('language/rewrite-iterate', 'awaitable'),
    loop: () => new (load('language/rewrite-iterate').AsyncLoop)(),
    adopt: lazily('language/rewrite-generator', 'adopt'),
    wait: lazily('language/rewrite-generator', 'wait'),
    delegate: lazily('language/rewrite-generator', 'delegate'),
    end: lazily('language/rewrite-generator', 'end'),
    resumed: (value) => value,
    plain: lazily('language/rewrite-skip', 'plain'),
    skip: lazily('language/rewrite-skip', 'skip'),
    importer: lazily('loader/esm-import', 'importer'),
    meta: lazily('loader/esm', 'meta'),
    exportOf: lazily('loader/esm-facade', 'exportOf'),
    evaluated: lazily('language/rewrite-eval', 'checked'),
  },
});

const { toString } = Function.prototype;
Function.prototype.toString = {
  toString() {
    const text = Reflect.apply(toString, this, []);
    if (text.includes(RUNTIME)) core.undecided('the text of a function that the oracle rewrote');
    return text;
  },
}.toString;
