/*---
claim: A timer that falls due during a long script waits for its end.
rule: script-runs-to-completion
source: HTML, event loop processing model
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [timers, clock]
expect: [script, timer]
forbid: [timer, script]
---*/
setTimeout(() => console.log('timer'), 1);
const until = Date.now() + 20;
while (Date.now() < until);
console.log('script');
