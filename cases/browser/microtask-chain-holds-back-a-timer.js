/*---
claim: A chain of a thousand microtasks ends before a waiting timer runs.
rule: microtasks-run-until-empty
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
profile: browser
features: [timers, queue-microtask]
expect: [chain done, timer]
forbid: [timer, chain done]
---*/
setTimeout(() => console.log('timer'), 0);
let left = 1000;
queueMicrotask(function link() {
  if (--left > 0) queueMicrotask(link);
  else console.log('chain done');
});
