// Places where Node's library, on its own account, reaches for something that is not modelled or is
// slow.
const core = load('loop/core');
const library = load('library/modules');

const { process } = library;
const { apply, get } = Reflect;

// It takes a RegExp and call sites from a new context, only so that no program can tamper with
// them.
const callSites = () => load('language/stacks').sitesOf(native.frames(100));
library.adapt('internal/util', {
  requires: {
    vm: { runInNewContext: (code) => (code === 'this' ? library.primordials : callSites) },
  },
});

// An import of a built-in module reads every member, as does a require on older Nodes.
const untouchable = (what) => new Proxy({}, new Proxy({}, { get: () => core.undecided(what) }));
const UNREAD = {
  __proto__: null,
  stdin: untouchable('standard input'),
  rootCertificates: untouchable('TLS'),
};
library.adapt('internal/bootstrap/realm', {
  primordials: { ReflectGet: (target, key, self) => UNREAD[key] ?? get(target, key, self) },
});

// A failed assert.ok quotes the source at a position that only V8 knows.
library.adapt('internal/errors/error_source', {
  after(exports) {
    exports.getErrorSourceExpression = () => native.opaque('the text of an assertion');
  },
});

// On older Nodes, node:test finds the running test by the ids of resources, which are all the same
// here. So a test is its own id, and each resource notes the test that made it.
const TEST = native.privateSymbol('test');
const currentTest = () => library.require('async_hooks').executionAsyncResource()[TEST];
library.adapt('internal/test_runner/harness', {
  requires: {
    async_hooks: {
      executionAsyncId: currentTest,
      createHook: ({ init }) => library.require('async_hooks').createHook({
        init(_id, type, _trigger, resource) {
          resource[TEST] = type === 'Test' ? resource : currentTest();
          if (type === 'Test') init(resource, type, undefined, resource);
        },
      }),
    },
  },
});

// Loading it starts V8's serializer, for the child processes that it runs.
library.adapt('internal/test_runner/runner', {
  instead: () => ({ run: () => core.undecided('test.run') }),
});

// console.time picks a unit by the size of the time, and each unit would be an outcome of its own.
const measured = () => native.opaque('the time that console.time measured');
const TIMING = ['internal/console/constructor', 'internal/util/debuglog'];
for (const id of core.settings.real ? [] : TIMING) {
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
