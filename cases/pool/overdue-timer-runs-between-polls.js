/*---
claim: A timer that is overdue when a pool callback returns beats the job that callback started.
rule: pool-batch-is-a-snapshot
source: libuv, src/threadpool.c
level: observed
features: [timers, clock, fs]
expect: [timer, inner]
forbid: [inner, timer]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('inner'));
  setTimeout(() => console.log('timer'), 1);
  block(15);
});
