// qjs --std has its timers in the module os, and passes no arguments to their callbacks.
globalThis.setTimeout = (callback, ms, ...args) =>
  os.setTimeout(args.length ? () => callback(...args) : callback, ms);
globalThis.clearTimeout = (timer) => os.clearTimeout(timer);
