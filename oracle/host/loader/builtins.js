// The built-in modules of real Node, by the first major version that has each. It tells a module
// that we lack (undecided) from one that the profile's Node lacks (an error).
const core = load('loop/core');

const SINCE = {
  0: 'assert async_hooks buffer child_process cluster console constants crypto dgram dns domain ' +
    'events fs http http2 https inspector module net os path perf_hooks process punycode ' +
    'querystring readline repl stream string_decoder sys timers tls trace_events tty url util ' +
    'v8 vm zlib',
  12: 'worker_threads',
  14: 'fs/promises',
  15: 'assert/strict diagnostics_channel dns/promises path/posix path/win32 stream/promises ' +
    'timers/promises util/types',
  16: 'stream/consumers stream/web',
  17: 'readline/promises',
  18: 'wasi',
  19: 'inspector/promises',
};

const sinceOf = (name) =>
  Object.keys(SINCE).find((major) => SINCE[major].split(' ').includes(name));

// The name of the built-in module that a specifier means on this profile, or undefined when it
// surely means none. `prefixes` is whether this way of loading understands "node:".
function nameOf(specifier, prefixes) {
  const name = specifier.replace(/^node:/, '');
  if (name !== specifier && !prefixes) return undefined;
  const since = sinceOf(name);
  const kind = name === specifier ? 'package' : 'module';
  if (since === undefined) core.undecided(`the ${kind} ${specifier}`);
  return core.atLeast(Number(since), 0) ? name : undefined;
}

module.exports = { nameOf };
