// What a page takes from Node's library. This must be loaded while Node's globals are there.
const { incomplete, errorText } = load('web/interfaces');

const FUNCTIONS = 'URL URLSearchParams TextEncoder TextDecoder atob btoa structuredClone';
const PRINTING = `log info debug dir table group groupCollapsed groupEnd count countReset time
  timeLog timeEnd`;
const SILENT = 'error warn trace assert clear'; // Only stdout is part of an outcome.

const stdout = { write: (text) => native.write(text) };
const printer = new console.Console({ stdout, ignoreErrors: false, colorMode: false });
const methods = {};
for (const name of PRINTING.split(/\s+/)) methods[name] = printer[name];
for (const name of SILENT.split(' ')) methods[name] = () => {};

const globals = {
  DOMException,
  console: { __proto__: incomplete('console'), ...methods },
  performance: { __proto__: incomplete('Performance'), now: performance.now.bind(performance) },
};

// Node's functions throw what a browser's do, but in their own words.
function reworded(call, ...args) {
  try {
    return call(...args);
  } catch (error) {
    if (error instanceof DOMException) throw new DOMException(errorText(), error.name);
    throw /^ERR_/.test(error?.code) ? new globalThis[error.name](errorText()) : error;
  }
}

for (const name of FUNCTIONS.split(' ')) {
  globals[name] = new Proxy(globalThis[name], {
    apply: (...args) => reworded(Reflect.apply, ...args),
    construct: (...args) => reworded(Reflect.construct, ...args),
  });
}

module.exports = { globals };
