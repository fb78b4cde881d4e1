/*---
claim: 'A 9 ms timer runs before a 10 ms timer: delays are not compared as text.'
rule: earliest-list-first
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [9 ms, 10 ms]
forbid: [10 ms, 9 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('9 ms'), 9);
setTimeout(() => console.log('10 ms'), 10);
block(13);
