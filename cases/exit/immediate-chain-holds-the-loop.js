/*---
claim: Each link of a chain of immediates keeps the loop alive for the next.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link:
  - https://nodejs.org/api/timers.html#class-immediate
  - https://nodejs.org/api/process.html#event-beforeexit
features: [immediate, process-events]
expect: [link 1, link 2, link 3, beforeExit]
forbid: [link 1, beforeExit, link 2, link 3]
---*/
process.once('beforeExit', () => console.log('beforeExit'));
function link(n) {
  console.log('link', n);
  if (n < 3) setImmediate(link, n + 1);
}
setImmediate(link, 1);
