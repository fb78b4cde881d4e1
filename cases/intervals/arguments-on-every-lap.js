/*---
claim: An interval passes its extra arguments on every lap.
rule: interval-repeats
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
features: [timers]
expect: [a b c d, a b c d]
forbid: [a b c d, undefined]
---*/
let laps = 0;
const beat = setInterval(
  (...args) => {
    console.log(...args);
    if (++laps === 2) clearInterval(beat);
  },
  1,
  'a',
  'b',
  'c',
  'd',
);
