/*---
claim: Each lap that blocks for a period leaves the next one due at once, on the fourth lap as on
  the second.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [lap, lap, immediate, lap, immediate, lap, immediate]
forbid: [lap, lap, immediate, immediate, lap, immediate, lap]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let laps = 0;
const beat = setInterval(() => {
  console.log('lap');
  if (++laps === 4) return clearInterval(beat);
  setImmediate(() => setImmediate(() => console.log('immediate')));
  block(5);
}, 3);
