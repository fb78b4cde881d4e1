/*---
claim: The script ends, then its promise jobs run, then a zero timer that was set before them.
rule: checkpoint-after-each-callback
source: HTML, event loop processing model
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [timers, promises]
expect: [script, promise, timer]
forbid: [script, timer, promise]
---*/
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('script');
