"""What a program is given when it mentions a name."""

# Declared at the top of a program that mentions the name.
MODULE_NAMES = {
    "assert": "assert",
    "asyncHooks": "async_hooks",
    "crypto": "crypto",
    "dgram": "dgram",
    "diagnostics": "diagnostics_channel",
    "dns": "dns",
    "EventEmitter": "events",
    "fs": "fs",
    "http": "http",
    "later": "timers/promises",
    "net": "net",
    "os": "os",
    "path": "path",
    "readline": "readline",
    "stream": "stream",
    "stringDecoder": "string_decoder",
    "util": "util",
    "zlib": "zlib",
}
DECLARATIONS = {
    "timer": "let timer;",
    "immediate": "let immediate;",
    "rejected": "let rejected;",
    "signals": "const signals = [];",
    "refreshes": "let refreshes = 0;",
    "emitter": "const emitter = new EventEmitter();",
    "controller": "const controller = new AbortController();",
    "storage": "const storage = new asyncHooks.AsyncLocalStorage();",
    "sink": "const sink = (answer) => "
    "new stream.Writable({ write: (chunk, encoding, done) => answer(done) });",
    "addressOf": "const addressOf = (server) => "
    "({ host: '127.0.0.1', port: server.address().port, agent: false });",
    "pair": "async function* pair() { yield 1; yield 2; }",
    "sleep": "const sleep = (ms) => "
    "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);",
    "spin": "function spin(ms) { for (const start = Date.now(); Date.now() - start < ms; ); }",
}

# Written beside a program that mentions the name.
HELPERS = {
    "_fuzz-module.mjs": "console.log('module');\n"
    "process.nextTick(() => console.log('module tick'));\n"
    "Promise.resolve().then(() => console.log('module then'));\n",
    "_fuzz-awaits.mjs": "await null;\nconsole.log('module resumed');\n",
    "_fuzz-sleeps.mjs": "await new Promise(setImmediate);\nconsole.log('module woke');\n",
    "_fuzz-script.js": "console.log('script');\n"
    "process.nextTick(() => console.log('script tick'));\n",
}
