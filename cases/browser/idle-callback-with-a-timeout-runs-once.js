/*---
claim: An idle callback runs once, whether the idle period or its timeout comes first.
rule: idle-callbacks-wait-for-ready-tasks
source: requestIdleCallback, processing
level: spec
link:
  - https://w3c.github.io/requestidlecallback/#the-requestidlecallback-method
  - https://w3c.github.io/requestidlecallback/#processing
profile: browser
features: [timers, idle-callback]
expect: [calls 1]
forbid: [calls 2]
---*/
let calls = 0;
function idle() {
  if (++calls === 1) setTimeout(() => console.log('calls', calls), 60);
}
requestIdleCallback(idle, { timeout: 20 });
