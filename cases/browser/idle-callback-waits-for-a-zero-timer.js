/*---
claim: A zero timer counts as a ready task, so it runs before an idle callback that was requested
  first.
rule: idle-callbacks-wait-for-ready-tasks
source: Chromium 156 and Firefox 157
level: observed
profile: browser
features: [timers, idle-callback]
expect: [timer, idle]
forbid: [idle, timer]
---*/
requestIdleCallback(() => console.log('idle'));
setTimeout(() => console.log('timer'), 0);
