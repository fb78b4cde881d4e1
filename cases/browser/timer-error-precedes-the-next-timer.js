/*---
claim: The error event of a timer fires before the next timer, which still runs.
rule: error-does-not-end-the-page
source: HTML, timer initialization steps
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
profile: browser
features: [timers]
expect: [error boom, second]
forbid: [second, error boom]
---*/
addEventListener('error', ({ error }) => console.log(`error ${error.message}`));
setTimeout(() => {
  throw new Error('boom');
}, 0);
setTimeout(() => console.log('second'), 0);
