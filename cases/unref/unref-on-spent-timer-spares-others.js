/*---
claim: Calling unref on a timer that has fired does not release the loop from another.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeoutunref
features: [timers, immediate, unref]
expect: [fired, kept]
forbid: [fired]
---*/
const spent = setTimeout(() => {
  console.log('fired');
  setImmediate(() => {
    setTimeout(() => console.log('kept'), 8);
    spent.unref();
  });
}, 1);
