// Places where Node's library, on its own account, reaches for something that is not modelled or is slow.
const core = load('loop/core');
const library = load('library/modules');

const { process } = library;
const { apply, get } = Reflect;

// It takes a RegExp and call sites from a new context, only so that no program can tamper with them.
library.adapt('internal/util', {
  requires: {
    vm: {
      runInNewContext: (code) =>
        (code === 'this' ? library.primordials : () => load('language/stacks').sitesOf(native.frames(100))),
    },
  },
});

// An import of node:process reads every member, and so would open standard input.
const refuse = () => core.undecided('standard input');
const UNOPENED = new Proxy({}, new Proxy({}, { get: refuse }));
library.adapt('internal/bootstrap/realm', {
  primordials: {
    ReflectGet: (target, key, self) => (target === process && key === 'stdin' ? UNOPENED : get(target, key, self)),
  },
});

// Loading it starts V8's serializer, for the child processes that it runs.
library.adapt('internal/test_runner/runner', {
  instead: () => ({ run: () => core.undecided('test.run') }),
});

// console.time picks a unit by the size of the time, and each unit would be an outcome of its own.
const measured = () => native.opaque('the time that console.time measured');
for (const id of core.settings.real ? [] : ['internal/console/constructor', 'internal/util/debuglog']) {
  const stopped = { __proto__: process };
  library.adapt(id, {
    scope: { process: stopped },
    primordials: { Number: measured },
    after: ({ formatTime }) => formatTime && (stopped.hrtime = () => [0, 0]),
  });
}

// The loaders resolve thousands of paths, and Node's own loop over the characters is slow here.
const NEEDS_WORK = /\/\.{0,2}(?:\/|$)/;
const [{ exec }, { slice }] = [RegExp.prototype, String.prototype];
const isNormal = (path) => path[0] === '/' && apply(exec, NEEDS_WORK, [path]) === null;

library.adapt('path', {
  after: (path) => core.replace(path, 'resolve', (resolve) => (...parts) => {
    const { length, 0: first, [length - 1]: last } = parts;
    if (typeof first === 'string' && typeof last === 'string' && length <= 2) {
      const rest = last[0] === '.' && last[1] === '/' ? apply(slice, last, [2]) : last;
      const joined = length === 1 || last[0] === '/' ? last : `${first}/${rest}`;
      if (first !== '' && isNormal(joined)) return joined;
    }
    return apply(resolve, path, parts);
  }),
});
