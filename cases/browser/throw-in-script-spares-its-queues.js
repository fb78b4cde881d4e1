/*---
claim: What a script queued before it threw still runs.
rule: error-does-not-end-the-page
source: HTML, run a classic script
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
profile: browser
features: [timers, promises]
expect: [promise, timer]
forbid: ['<exit 1>']
---*/
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
throw new Error('boom');
