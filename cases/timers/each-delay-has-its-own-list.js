/*---
claim: 'Every whole delay from 1 to 12 ms has a list of its own: none is rounded to a neighbour.'
rule: timer-list-runs-as-a-batch
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12]
forbid: [1 2 1 2 3 4 3 4 5 6 5 6 7 8 7 8 9 10 9 10 11 12 11 12]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const fired = [];
for (let lap = 0; lap < 2; lap++) {
  for (let delay = 1; delay <= 12; delay++) setTimeout(() => fired.push(delay), delay);
}
block(14);
setImmediate(() => console.log(...fired));
