/*---
claim: The error event of a script fires before the script's promise jobs.
rule: error-does-not-end-the-page
source: HTML, run a classic script
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
profile: browser
features: [promises]
expect: [error boom, promise]
forbid: [promise, error boom]
---*/
addEventListener('error', ({ error }) => console.log(`error ${error.message}`));
Promise.resolve().then(() => console.log('promise'));
throw new Error('boom');
