/*---
claim: A throwing microtask is reported at once, and the checkpoint goes on.
rule: error-does-not-end-the-page
source: HTML, queueMicrotask
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
profile: browser
features: [timers, queue-microtask]
expect: [error boom, microtask, timer]
forbid: [error boom, timer, microtask]
---*/
addEventListener('error', ({ error }) => console.log(`error ${error.message}`));
setTimeout(() => console.log('timer'), 0);
queueMicrotask(() => {
  throw new Error('boom');
});
queueMicrotask(() => console.log('microtask'));
