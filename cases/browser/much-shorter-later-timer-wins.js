/*---
claim: A timer set second runs first when its delay is far shorter.
rule: earlier-shorter-timer-first
source: HTML, run steps after a timeout
level: observed
profile: browser
features: [timers]
expect: [short, long]
forbid: [long, short]
---*/
setTimeout(() => console.log('long'), 450);
setTimeout(() => console.log('short'), 0);
