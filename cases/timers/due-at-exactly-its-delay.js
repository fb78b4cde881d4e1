/*---
claim: A 3 ms timer is due after a block of just 3 ms, in each of ten rounds.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, immediate, clock]
expect: [on time 10]
forbid: [on time 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let onTime = 0;
function round(left) {
  if (left === 0) return console.log('on time', onTime);
  let fired = false;
  setTimeout(() => (fired = true), 3);
  block(3);
  setImmediate(() => {
    if (fired) onTime++;
    round(left - 1);
  });
}
setImmediate(round, 10);
