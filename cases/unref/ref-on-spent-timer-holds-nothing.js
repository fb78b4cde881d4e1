/*---
claim: Calling unref and ref on a timer that has fired does not hold the loop.
rule: unref-does-not-hold-the-loop
source: https://github.com/oven-sh/bun/pull/30069
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, immediate, unref]
expect: [fired, toggled]
forbid: [fired, toggled, leak]
---*/
const spent = setTimeout(() => {
  console.log('fired');
  setImmediate(() => {
    spent.unref().ref();
    console.log('toggled');
    setTimeout(() => {
      console.log('leak');
      spent.unref();
    }, 1500).unref();
  });
}, 1);
