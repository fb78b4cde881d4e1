/*---
claim: Each promise file call resumes within poll, so its immediate beats its overdue timer.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, promises, async-await, clock, fs, fs-promises]
expect: [access immediate, readdir immediate, readFile immediate]
forbid: [access immediate, readdir immediate, readFile timer]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const paths = { access: __filename, readdir: __dirname, readFile: __filename };
(async () => {
  for (const [name, path] of Object.entries(paths)) {
    await fs.promises[name](path);
    const first = new Promise((resolve) => {
      setTimeout(resolve, 1, 'timer');
      setImmediate(resolve, 'immediate');
    });
    block(2);
    console.log(name, await first);
  }
})();
