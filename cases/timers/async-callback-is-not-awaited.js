/*---
claim: The next timer does not wait for the promise that an async timer callback returns.
rule: timer-waits-its-delay
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers, promises, async-await]
expect: [start, start]
forbid: [start]
---*/
async function neverEnds() {
  console.log('start');
  await new Promise(() => {});
}
setTimeout(neverEnds, 1);
setTimeout(neverEnds, 1);
