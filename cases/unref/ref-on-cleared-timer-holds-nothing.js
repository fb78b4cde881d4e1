/*---
claim: Calling ref on a cleared timer neither holds the loop nor revives it.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [script]
forbid: [script, leak]
---*/
const timer = setTimeout(() => console.log('cleared'), 1).unref();
clearTimeout(timer);
timer.ref();
setTimeout(() => {
  console.log('leak');
  timer.unref();
}, 1500).unref();
console.log('script');
