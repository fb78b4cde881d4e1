/*---
claim: A finished file job wakes a poll that is waiting for a far timer.
rule: poll-waits-for-next-timer
source: libuv, uv__backend_timeout in src/unix/core.c
level: observed
features: [timers, fs]
expect: [read]
forbid: [timer, read]
---*/
const fs = require('fs');

const timer = setTimeout(() => console.log('timer'), 5000);
fs.readFile(__filename, () => {
  console.log('read');
  clearTimeout(timer);
});
