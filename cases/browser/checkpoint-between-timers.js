/*---
claim: A promise job queued by a timer runs before the next timer of the same delay.
rule: checkpoint-after-each-callback
source: HTML, event loop processing model
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [timers, promises]
expect: [first, promise, second]
forbid: [first, second, promise]
---*/
setTimeout(() => {
  console.log('first');
  Promise.resolve().then(() => console.log('promise'));
}, 0);
setTimeout(() => console.log('second'), 0);
