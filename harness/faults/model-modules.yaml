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
    - reference/node/entry.c
    - 'node_fact(node, LO_FACT_MODULE_ENTRY)'
    - 'LIKE_A_SCRIPT'
  module-runs-inside-poll:
    - reference/node/entry.c
    - 'node_fact(node, LO_FACT_MODULE_ENTRY)'
    - 'IN_POLL'

top-level-await:
  unsettled-await-exits-with-zero: [oracle/host/loader/esm-entry.js, 'UNSETTLED = 13', 'UNSETTLED = 0']

import-settles-later:
  import-waits-for-an-immediate:
    - oracle/host/loader/esm-import.js
    - 'function whenLoaded(root, graph, done) {'
    - 'function whenLoaded(root, graph, then) { const done = () =>
      load(''loop/timers'').setImmediate(then);'
