/*---
claim: A cancelled idle callback runs neither when the page is idle nor when its timeout passes.
rule: idle-callbacks-wait-for-ready-tasks
source: requestIdleCallback, processing
level: spec
link:
  - https://w3c.github.io/requestidlecallback/#the-requestidlecallback-method
  - https://w3c.github.io/requestidlecallback/#processing
profile: browser
features: [timers, idle-callback]
expect: [timer]
forbid: [idle, timer]
---*/
cancelIdleCallback(requestIdleCallback(() => console.log('idle'), { timeout: 1 }));
setTimeout(() => console.log('timer'), 30);
