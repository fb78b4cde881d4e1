/*---
claim: A listener's exception is reported before the next listener, and dispatchEvent does not throw.
rule: error-does-not-end-the-page
source: DOM, inner invoke
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
profile: browser
features: [event-target]
expect: [error boom, second, script]
forbid: [second, script, error boom]
---*/
addEventListener('error', ({ error }) => console.log(`error ${error.message}`));
const target = new EventTarget();
target.addEventListener('ping', () => {
  throw new Error('boom');
});
target.addEventListener('ping', () => console.log('second'));
target.dispatchEvent(new Event('ping'));
console.log('script');
