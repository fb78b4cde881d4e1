# Faults in ES modules and for await: rule, name, and [file, old text, new text].

for-await-awaits-return:
  for-await-does-not-await-return:
    - oracle/host/language/rewrite-iterate.js
    - 'this.closing = apply(method, this.#iterator, []);'
    - 'return void apply(method, this.#iterator, []);'
  for-await-does-not-call-return:
    - oracle/host/language/rewrite-iterate.js
    - 'if (!this.#left) return false;'
    - 'return false;'

module-entry-timing:
  module-runs-like-a-script:
    - oracle/host/loader/entry.js
    - 'Module.runMain(file);'
    - 'if (!file.endsWith(".mjs")) Module.runMain(file);
      else try { Module._load(file, null, false); } catch (error) {
      if (error?.code === "ERR_REQUIRE_ASYNC_MODULE") Module.runMain(file); else throw error; }'
  module-runs-inside-poll:
    - oracle/host/loader/entry.js
    - 'Module.runMain(file);'
    - 'file.endsWith(".mjs") ? core.work(native.JOB.FILE, () => Module.runMain(file)) : Module.runMain(file);'

top-level-await:
  unsettled-await-exits-with-zero: [oracle/host/loop/lifetime.js, 'UNSETTLED_AWAIT = 13', 'UNSETTLED_AWAIT = 0']

import-settles-later:
  import-waits-for-an-immediate:
    - oracle/host/loader/referrers.js
    - 'function importWith(callback,'
    - 'const late = (real) => (...args) => new Promise((go) => setImmediate(go)).then(() => real(...args));
      function importWith(callback, binding) { importLate(late(callback), binding); }
      function importLate(callback,'
