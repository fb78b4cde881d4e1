/*---
claim: ref and unref return the Timeout or Immediate that they were called on.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link:
  - https://nodejs.org/api/timers.html#class-timeout
  - https://nodejs.org/api/timers.html#class-immediate
features: [timers, immediate, unref]
expect: [true true, true true]
forbid: [false false, false false]
---*/
for (const handle of [setTimeout(() => {}, 1), setImmediate(() => {})])
  console.log(handle.unref() === handle, handle.ref() === handle);
