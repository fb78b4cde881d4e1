/*---
claim: An overdue timer is still due after unref and ref.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
features: [timers, immediate, unref, clock]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const timer = setTimeout(() => console.log('timer'), 10);
setImmediate(() => console.log('immediate'));
block(13);
timer.unref();
timer.ref();
